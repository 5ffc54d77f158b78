// The deck in My box: the owner's cards, and the stand-ins that fill it up.
import { action } from "../../api.js";
import { iconButton, panel, row, standInBadge } from "../../box/parts.js";
import { h } from "../../dom.js";
import { sheet } from "../../sheet.js";
import { t } from "../../words.js";
import { cardFace } from "./card.js";
import { editCard } from "./card-form.js";

const WHOLE_DECK = 30;

/** @param {Moles.Box["deck"][number]} card @param {BoxEditor} editor */
function cardButton({ shovels, moles, stand_in: standIn }, { change }) {
  const was = { shovels, moles };
  const open = async () => {
    const choice = await sheet(t("box-card"), (close) => [
      h("p", {}, cardFace(was)),
      row(
        iconButton("edit", t("box-change"), () => close("change")),
        iconButton("delete", t("box-remove"), () => close("remove")),
      ),
    ]);
    if (choice === "change") await editCard(t("box-card"), (card) => change("cards", { card, was }), was);
    if (choice === "remove") await change("cards", { was }, "box-removed");
  };
  const attributes = { type: "button", "data-key": JSON.stringify(was), onclick: action(open) };
  return h("button", attributes, cardFace(was), standIn && standInBadge());
}

/** @type {BoxPart<Moles.Box>} */
export default {
  panels({ deck }, editor) {
    const own = deck.filter((card) => !card.stand_in);
    const ours = deck.filter((card) => card.stand_in);
    /** @param {Moles.Box["deck"]} cards */
    const list = (cards) =>
      h(
        "ul",
        { class: "plain box-cards" },
        cards.map((card) => h("li", {}, cardButton(card, editor))),
      );
    const add = () => editCard(t("box-card-add"), (card) => editor.change("cards", { card }));
    // The list that this one replaces may have been open.
    const folded = { id: "stand-in-cards", open: Boolean(document.querySelector("#stand-in-cards[open]")) };
    return panel(
      t("box-cards"),
      ours.length > 0 && h("p", {}, t("box-cards-stand-in")),
      own.length > 0 && [h("p", {}, t("box-cards-own", { count: own.length, all: deck.length })), list(own)],
      ours.length > 0 &&
        h("details", folded, h("summary", {}, t("box-cards-ours", { count: ours.length })), list(ours)),
      row(
        iconButton("plus", t("box-card-add"), add),
        (own.length > 0 || ours.length < WHOLE_DECK) && editor.restoreButton("deck"),
      ),
    );
  },
};
