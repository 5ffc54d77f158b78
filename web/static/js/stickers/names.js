// Asking for the names that make up a piece.
import { h } from "../dom.js";
import { icon } from "../pictures.js";
import { sheet } from "../sheet.js";
import { t } from "../words.js";

/**
 * It can be saved only once `read()` gives some names.
 * @type {(title: string, fields: Child, read: () => string[]) => Promise<{names: string[]} | undefined>}
 */
export function askNames(title, fields, read) {
  return sheet(title, (close) => {
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      if (read().length) close({ names: read() });
    };
    const save = h("button", { class: "primary" }, icon("yes"), t("stickers-save"));
    return h("form", { class: "stack", onsubmit }, fields, save);
  });
}
