// Entering a card by tapping coloured moles.
import { action, asRefusal, Refusal } from "../../api.js";
import { fill, h } from "../../dom.js";
import { announce, hush } from "../../live.js";
import { icon, picture, pieceName } from "../../pictures.js";
import { sheet } from "../../sheet.js";
import { t } from "../../words.js";
import { coloursOn, moleRow, moleWords, shovelWords } from "./card.js";
import { COLOURS } from "./pieces.js";

// What a card can ask of one colour, in the order that the buttons step through. Null is "any number".
const COUNTS = [0, null, 1, 2, 3, 4];
const SHOVELS = [1, 2, 3, 4];

/**
 * `moles` is changed in place.
 * @param {string} colour @param {Moles.Card["moles"]} moles @param {(words: string) => void} changed
 */
function colourRow(colour, moles, changed) {
  const shown = h("span", { class: "card-line", role: "img" });
  const name = { colour: pieceName(colour) };
  const words = () => (colour in moles ? moleWords(colour, moles[colour]) : t("page-card-any", name));
  const show = () => {
    shown.setAttribute("aria-label", words());
    fill(shown, colour in moles && moleRow(colour, moles[colour]));
  };
  /** @param {string} code @param {number} by @param {Child[]} content */
  function stepper(code, by, ...content) {
    const onclick = () => {
      const count = COUNTS[COUNTS.indexOf(moles[colour] ?? null) + by];
      if (count === null) delete moles[colour];
      else if (count !== undefined) moles[colour] = count;
      show();
      changed(words());
    };
    return h(
      "button",
      { type: "button", "aria-label": t(code, name), onclick, "data-repeats": true },
      content,
    );
  }
  show();
  const more = stepper("page-card-more", 1, picture(colour), icon("plus"));
  return h("div", { class: "card-entry" }, more, shown, stepper("page-card-fewer", -1, icon("minus")));
}

/** @param {number} chosen */
function worthField(chosen) {
  const choices = SHOVELS.map((count) => {
    const radio = { type: "radio", name: "shovels", value: count, checked: count === chosen };
    return h("label", {}, h("input", { ...radio, "aria-label": shovelWords(count) }), count);
  });
  return h("fieldset", { class: "chips" }, h("legend", {}, picture("shovel"), t("page-card-worth")), choices);
}

/**
 * `check(card)` may send it and throw a Refusal, whose reason is then shown while the card stays as it was
 * entered. With 0 shovels, no worth is chosen beforehand.
 * @param {string} title @param {(card: Moles.Card) => unknown} check @param {Moles.Card} card
 */
export async function editCard(title, check, card = { shovels: 1, moles: {} }) {
  const moles = { ...card.moles };
  const trouble = h("p", { class: "note bad" });
  /** @param {string} words */
  const changed = (words) => {
    fill(trouble);
    announce(words, true);
  };
  const form = h(
    "form",
    { class: "stack card-form" },
    h("p", {}, t("page-card-how")),
    COLOURS.map((colour) => colourRow(colour, moles, changed)),
    worthField(card.shovels),
    trouble,
    h("button", { class: "primary big" }, icon("yes"), t("page-card-done")),
  );
  /** @param {(card: Moles.Card) => void} close */
  async function submit(close) {
    const entered = { shovels: Number(new FormData(form).get("shovels")), moles: { ...moles } };
    try {
      if (!coloursOn(entered).length) throw new Refusal(400, "card-blank", t("page-card-blank"));
      if (!entered.shovels) throw new Refusal(400, "card-shovels", t("page-card-worthless"));
      await check(entered);
      close(entered);
    } catch (error) {
      const { message } = asRefusal(error);
      fill(trouble, message).scrollIntoView({ block: "center" });
      announce(message);
    }
  }
  /** @type {Moles.Card | undefined} */
  const entered = await sheet(title, (close) => {
    form.onsubmit = action(() => submit(close));
    return form;
  });
  hush();
  return entered;
}
