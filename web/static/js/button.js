import { action } from "./api.js";
import { h } from "./dom.js";

/**
 * A button with a picture before its words. A refusal of its work is shown, and it keeps focus by its words.
 * @type {(mark: Child, words: string, work: () => unknown, attributes?: Attributes) => HTMLButtonElement}
 */
export function button(mark, words, work, attributes = {}) {
  const usual = { type: "button", "data-key": words, onclick: action(() => work()) };
  return h("button", { ...usual, ...attributes }, mark, h("span", {}, words));
}
