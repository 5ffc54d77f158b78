// A card, drawn and put into words.
import { h } from "../../dom.js";
import { icon, picture } from "../../pictures.js";
import { times } from "../../util.js";
import { listed, t } from "../../words.js";
import { COLOURS } from "./pieces.js";

/** @param {Moles.Card} card */
export const coloursOn = (card) => COLOURS.filter((colour) => colour in card.moles);
/** @param {string} colour @param {number} count */
export const moleWords = (colour, count) => t(`moles-${colour}`, { count });
/** @param {number} count */
export const shovelWords = (count) => t("page-shovels", { count });

/** @param {Moles.Card} card */
export function cardWords(card) {
  const moles = listed(coloursOn(card).map((colour) => moleWords(colour, card.moles[colour])));
  return t("page-card", { moles, shovels: shovelWords(card.shovels) });
}

/** @param {string} colour @param {number} count */
export function moleRow(colour, count) {
  const none = h("span", { class: "crossed" }, picture(colour), icon("no"));
  return [h("b", {}, count), count ? times(count, () => picture(colour)) : none];
}

/** A child counts the moles; a screen reader gets the words. @param {Moles.Card} card */
export function cardFace(card) {
  const shovels = times(card.shovels, () => picture("shovel"));
  return h(
    "span",
    { class: "card-face", role: "img", "aria-label": cardWords(card) },
    coloursOn(card).map((colour) => h("span", { class: "card-line" }, moleRow(colour, card.moles[colour]))),
    h("span", { class: "card-worth" }, shovels),
  );
}
