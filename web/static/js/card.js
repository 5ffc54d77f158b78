// A card of Up and Down: drawn, put into words, and entered by tapping coloured moles.
import { Refusal } from "./api.js";
import { fill, h } from "./dom.js";
import { announce, hush } from "./live.js";
import { COLOURS, icon, picture, pieceName } from "./pictures.js";
import { sheet } from "./sheet.js";
import { listed, t } from "./words.js";

// What a card can ask of one colour, in the order that the buttons step through. Null is "any number".
const COUNTS = [0, null, 1, 2, 3, 4];
const SHOVELS = [1, 2, 3, 4];

export const times = (count, draw) => Array.from({ length: count }, (_, index) => draw(index));
const named = (card) => COLOURS.filter((colour) => colour in card.moles);
const moleWords = (colour, count) => t(`moles-${colour}`, { count });

export function cardWords(card) {
  const moles = listed(named(card).map((colour) => moleWords(colour, card.moles[colour])));
  return t("page-card", { moles, shovels: t("page-shovels", { count: card.shovels }) });
}

function moleRow(colour, count) {
  const none = h("span", { class: "crossed" }, picture(colour), icon("no"));
  return [h("b", {}, count), count ? times(count, () => picture(colour)) : none];
}

/** `card` is {shovels, moles}. A child counts the moles; a screen reader gets the words. */
export function cardFace(card) {
  return h(
    "span",
    { class: "card-face", role: "img", "aria-label": cardWords(card) },
    named(card).map((colour) => h("span", { class: "card-line" }, moleRow(colour, card.moles[colour]))),
    h(
      "span",
      { class: "card-worth" },
      times(card.shovels, () => picture("shovel")),
    ),
  );
}

function colourRow(colour, moles, changed) {
  const shown = h("span", { class: "card-line", role: "img" });
  const words = () =>
    colour in moles ? moleWords(colour, moles[colour]) : t("page-card-any", { colour: pieceName(colour) });
  const show = () => {
    shown.setAttribute("aria-label", words());
    fill(shown, colour in moles ? moleRow(colour, moles[colour]) : null);
  };
  const step = (by) => () => {
    const count = COUNTS[COUNTS.indexOf(moles[colour] ?? null) + by];
    if (count === null) delete moles[colour];
    else if (count !== undefined) moles[colour] = count;
    show();
    changed(words());
  };
  const button = (code, by, ...content) =>
    h(
      "button",
      {
        type: "button",
        "aria-label": t(code, { colour: pieceName(colour) }),
        onclick: step(by),
        "data-repeats": true,
      },
      content,
    );
  show();
  const more = button("page-card-more", 1, picture(colour), icon("plus"));
  return h("div", { class: "card-entry" }, more, shown, button("page-card-fewer", -1, icon("minus")));
}

/**
 * Gives {shovels, moles}, or undefined. `check(card)` may send it and throw a Refusal, whose reason is
 * then shown while the card stays as it was entered.
 */
export async function editCard(title, card = { shovels: 1, moles: {} }, check = () => {}) {
  const moles = { ...card.moles };
  const trouble = h("p", { class: "note bad" });
  const changed = (words) => {
    fill(trouble);
    announce(words, true);
  };
  const worth = (count) =>
    h(
      "label",
      {},
      h("input", {
        type: "radio",
        name: "shovels",
        value: count,
        checked: count === card.shovels,
        "aria-label": t("page-shovels", { count }),
      }),
      count,
    );
  let sending = false;
  const submit = (close) => async (event) => {
    event.preventDefault();
    if (sending) return;
    const entered = { shovels: Number(new FormData(event.target).get("shovels")), moles: { ...moles } };
    sending = true;
    try {
      if (!named(entered).length) throw new Refusal(400, "card-blank", t("page-card-blank"));
      if (!entered.shovels) throw new Refusal(400, "card-shovels", t("page-card-worthless"));
      await check(entered);
      close(entered);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(trouble, error.message).scrollIntoView({ block: "center" });
      announce(error.message);
    } finally {
      sending = false;
    }
  };
  const entered = await sheet(title, (close) =>
    h(
      "form",
      { class: "stack card-form", onsubmit: submit(close) },
      h("p", {}, t("page-card-how")),
      COLOURS.map((colour) => colourRow(colour, moles, changed)),
      h(
        "fieldset",
        { class: "chips" },
        h("legend", {}, picture("shovel"), t("page-card-worth")),
        SHOVELS.map(worth),
      ),
      trouble,
      h("button", { class: "primary big" }, icon("yes"), t("page-card-done")),
    ),
  );
  hush();
  return entered;
}
