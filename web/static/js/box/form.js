// A form in a sheet. A refusal is shown in it, and nothing that was entered is lost.
import { action, asRefusal } from "../api.js";
import { button } from "../button.js";
import { fill, h } from "../dom.js";
import { announce } from "../live.js";
import { icon } from "../pictures.js";
import { sheet } from "../sheet.js";
import { t } from "../words.js";

/**
 * `save` gets the form's data, and what it returns closes the sheet. `drop`, if given, removes the thing.
 * @template T
 * @param {string} title @param {Child} fields
 * @param {(data: FormData) => T | Promise<T>} save @param {(() => Promise<T>) | Falsy} [drop]
 * @returns {Promise<T | undefined>}
 */
export function formSheet(title, fields, save, drop) {
  return sheet(title, (close) => {
    const trouble = h("p", { class: "note bad" });
    /** @param {() => T | Promise<T>} work */
    async function attempt(work) {
      try {
        close(await work());
      } catch (error) {
        const { message } = asRefusal(error);
        fill(trouble, message);
        announce(message);
      }
    }
    const buttons = h(
      "div",
      { class: "row" },
      h("button", { class: "primary" }, icon("yes"), t("box-save")),
      drop && button(icon("delete"), t("box-remove"), () => attempt(drop)),
    );
    const form = h("form", { class: "stack" }, fields, trouble, buttons);
    form.onsubmit = action(() => attempt(() => save(new FormData(form))));
    return form;
  });
}

/** @param {string} label @param {Attributes} attributes */
export function field(label, attributes) {
  return h("label", { class: "field" }, label, h("input", { autocomplete: "off", ...attributes }));
}
