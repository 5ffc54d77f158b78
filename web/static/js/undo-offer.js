// Says what has just been changed, and offers to undo it. It stays until it is closed or replaced.
import { button } from "./button.js";
import { byId, h } from "./dom.js";
import { announce, toast } from "./live.js";
import { icon } from "./pictures.js";
import { t } from "./words.js";

/** @type {HTMLElement | undefined} */
let offer;

export function withdrawUndo() {
  if (offer?.contains(document.activeElement)) byId("main").focus({ preventScroll: true });
  offer?.remove();
}

/** @param {string} text @param {() => Promise<unknown>} undo */
export function offerUndo(text, undo) {
  const take = async () => {
    await undo();
    withdrawUndo();
    toast(t("page-put-back-done"));
  };
  withdrawUndo();
  offer = h(
    "div",
    { class: "note undo-offer" },
    h("p", { tabindex: 0 }, text),
    button(icon("undo"), t("page-put-back"), take),
    h(
      "button",
      { type: "button", class: "quiet", "aria-label": t("page-close"), onclick: withdrawUndo },
      icon("no"),
    ),
  );
  byId("main").append(offer);
  announce(text);
}
