// The deck of Up and Down: the owner's cards, and the stand-ins that fill it up.
import { action } from "../api.js";
import { cardFace, editCard } from "../card.js";
import { h } from "../dom.js";
import { sheet } from "../sheet.js";
import { t } from "../words.js";
import { button, panel, row } from "./parts.js";

const WHOLE_DECK = 30;
let standInsOpen = false;

export function cardsPanel(box, change, restoreButton) {
  const own = box.deck.filter((card) => !card.stand_in);
  const ours = box.deck.filter((card) => card.stand_in);
  const cards = (list) => h("ul", { class: "plain box-cards" }, list.map((card) => h("li", {}, cardButton(card, change))));
  const add = () => editCard(t("box-card-add"), undefined, (card) => change("cards", { card }));
  const ontoggle = (event) => (standInsOpen = event.target.open);
  return panel(
    t("box-cards"),
    ours.length > 0 && h("p", {}, t("box-cards-stand-in")),
    own.length > 0 && [h("p", {}, t("box-cards-own", { count: own.length, all: box.deck.length })), cards(own)],
    ours.length > 0 &&
      h("details", { open: standInsOpen, ontoggle }, h("summary", {}, t("box-cards-ours", { count: ours.length })), cards(ours)),
    row(button("plus", t("box-card-add"), add), (own.length > 0 || ours.length < WHOLE_DECK) && restoreButton("deck")),
  );
}

function cardButton({ shovels, moles, stand_in }, change) {
  const was = { shovels, moles };
  const open = async () => {
    const choice = await sheet(t("box-card"), (close) => [
      h("p", {}, cardFace(was)),
      row(button("edit", t("box-change"), () => close("change")), button("delete", t("box-remove"), () => close("remove"))),
    ]);
    if (choice === "change") await editCard(t("box-card"), was, (card) => change("cards", { card, was }));
    if (choice === "remove") await change("cards", { was }, "box-removed");
  };
  const attributes = { type: "button", "data-key": JSON.stringify(was), onclick: action(open) };
  return h("button", attributes, cardFace(was), stand_in && h("span", { class: "stand-in" }, t("box-stand-in")));
}
