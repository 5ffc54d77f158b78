// Sheets that ask for one picture, or for yes or no.
import { action, get } from "./api.js";
import { button } from "./button.js";
import { h } from "./dom.js";
import { icon, pieceButton } from "./pictures.js";
import { sheet } from "./sheet.js";
import { alike } from "./util.js";
import { t } from "./words.js";

/**
 * The label for a typed name: that of a picture in the box or among `known`, however it was spelt.
 * @param {string} name @param {string[]} known
 */
export async function labelFor(name, known) {
  /** @type {{label: string}} */
  const { label } = await get(`/api/picture?${new URLSearchParams({ name })}`);
  return known.find((id) => id === label) ?? known.find((id) => alike(id, label)) ?? label;
}

/** Asks for a picture that is not among those offered. @type {(known: string[]) => Promise<string | undefined>} */
export function nameAnother(known) {
  const input = h("input", {
    required: true,
    maxlength: 60,
    pattern: ".*\\S.*",
    autofocus: true,
    autocomplete: "off",
  });
  return sheet(t("page-another"), (close) => {
    const onsubmit = action(async () => close(await labelFor(input.value, known)));
    const field = h("label", { class: "field" }, t("page-another-name"), input);
    const add = h("button", { class: "primary" }, icon("yes"), t("page-another-add"));
    return h("form", { class: "stack", onsubmit }, field, add);
  });
}

/**
 * With `another`, a picture that is not listed can be named. `marked` is the one that a hint gave.
 * @param {string} title @param {string[]} ids
 * @param {{another?: boolean, marked?: string | null, layout?: string}} options
 * @returns {Promise<string | undefined>}
 */
export function pickPiece(title, ids, { another = false, marked = null, layout = "pictures" } = {}) {
  return sheet(title, (close) => {
    const other = async () => {
      const name = await nameAnother(ids);
      if (name) close(name);
    };
    return h(
      "div",
      { class: layout },
      ids.map((id) => pieceButton(id, { onclick: () => close(id), "data-hinted": id === marked })),
      another && button(icon("plus"), t("page-another"), other, { class: "pick other" }),
    );
  });
}

/** @type {(title: string, mark: Element) => Promise<boolean | undefined>} */
export function yesOrNo(title, mark) {
  return sheet(title, (close) =>
    h(
      "div",
      { class: "either" },
      mark,
      button(icon("yes"), t("page-yes"), () => close(true), { class: "primary big" }),
      button(icon("no"), t("page-no"), () => close(false), { class: "big" }),
    ),
  );
}
