// A device that has failed, with its remedy. One that was never fitted is no trouble.
import { byId, h, redraw } from "../dom.js";
import { icon } from "../pictures.js";
import { t } from "../words.js";

/** @param {[string, TableView["devices"][string]]} device */
function note([id, { name, text }]) {
  const screen = id === "storage" ? "care" : "devices";
  const link = h("a", { href: `/${screen}` }, t(`page-door-${screen}`));
  return h("p", { class: "note bad" }, icon("warning"), " ", h("strong", {}, `${name}.`), ` ${text} `, link);
}

/** @param {Table} table @returns {Component} */
export const trouble = (table) => ({
  paint() {
    const troubled = Object.entries(table.view.devices).filter(
      ([id, { state, text }]) => text && (state === "faulty" || id === "storage"),
    );
    redraw(byId("trouble"), troubled, () => troubled.map(note));
  },
});
