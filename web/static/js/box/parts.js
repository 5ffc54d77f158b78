// The controls and panels that My box and its teaching screen are made of.
import { action } from "../api.js";
import { button } from "../button.js";
import { h, set } from "../dom.js";
import { icon } from "../pictures.js";
import { t } from "../words.js";

/**
 * @type {(mark: string, words: string, work: () => unknown, attributes?: Attributes) => HTMLButtonElement}
 */
export const iconButton = (mark, words, work, attributes) => button(icon(mark), words, work, attributes);

/** @param {string} mark @param {string} words @param {string} href */
export function iconLink(mark, words, href, kind = "") {
  return h("a", { class: `button ${kind}`, href, "data-key": words }, icon(mark), words);
}

/**
 * A button that asks for a file, and gives it to `work`.
 * @param {string} mark @param {string} words @param {string} accept
 * @param {(file: File) => unknown} work @param {Attributes} [attributes]
 */
export function fileButton(mark, words, accept, work, attributes) {
  const input = h("input", { type: "file", accept, hidden: true });
  const opener = iconButton(mark, words, () => input.click(), attributes);
  input.onchange = action(async () => {
    const file = input.files?.[0];
    set(opener, "aria-disabled", true);
    try {
      if (file) await work(file);
    } finally {
      input.value = ""; // or choosing the same file again would do nothing
      set(opener, "aria-disabled", null);
    }
  });
  return [opener, input];
}

/** @param {string} title @param {Child[]} content */
export const panel = (title, ...content) =>
  h("section", { class: "panel stack" }, h("h2", {}, title), content);
/** @param {Child[]} content */
export const row = (...content) => h("div", { class: "row" }, content);
export const standInBadge = () => h("span", { class: "stand-in" }, t("box-stand-in"));
