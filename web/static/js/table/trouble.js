// A device that has failed, with its remedy. One that was never fitted is no trouble.
import { byId, h, redraw } from "../dom.js";
import { icon } from "../pictures.js";
import { t } from "../words.js";

function note([name, { text }]) {
  const link = h("a", { href: name === "storage" ? "/care" : "/devices" }, t(name === "storage" ? "page-door-care" : "page-door-devices"));
  return h("p", { class: "note bad" }, icon("warning"), " ", text, " ", link);
}

export function paintTrouble(view) {
  const troubled = Object.entries(view.devices).filter(([name, { state, text }]) => text && (state === "faulty" || name === "storage"));
  redraw(byId("trouble"), troubled, () => troubled.map(note));
}
