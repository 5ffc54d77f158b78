import { action } from "./api.js";
import { h } from "./dom.js";

/** A button with a picture before its words. A refusal of its work is shown, and it keeps focus by its words. */
export function button(mark, words, work, attributes = {}) {
  return h(
    "button",
    { type: "button", "data-key": words, onclick: action(work), ...attributes },
    mark,
    h("span", {}, words),
  );
}
