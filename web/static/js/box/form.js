// A form in a sheet. A refusal is shown in it, and nothing that was entered is lost.
import { action, Refusal } from "../api.js";
import { fill, h } from "../dom.js";
import { announce } from "../live.js";
import { icon } from "../pictures.js";
import { sheet } from "../sheet.js";
import { t } from "../words.js";
import { button, row } from "./parts.js";

/** `save` gets the form's data, and what it returns closes the sheet. `drop`, if given, removes the thing. */
export function formSheet(title, fields, save, drop = null) {
  const trouble = h("p", { class: "note bad" });
  const attempt = async (close, work) => {
    try {
      close(await work());
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(trouble, error.message);
      announce(error.message);
    }
  };
  return sheet(title, (close) =>
    h(
      "form",
      { class: "stack", onsubmit: action(({ target }) => attempt(close, () => save(new FormData(target)))) },
      fields,
      trouble,
      row(
        h("button", { class: "primary" }, icon("yes"), t("box-save")),
        drop && button("delete", t("box-remove"), () => attempt(close, drop)),
      ),
    ),
  );
}

export function field(label, attributes) {
  return h("label", { class: "field" }, label, h("input", { autocomplete: "off", ...attributes }));
}
