// Teaching in the demo, where no visitor can reach the pieces.
import { action, post } from "../api.js";
import { GAME } from "../box/address.js";
import { h } from "../dom.js";
import { DEMO } from "../util.js";
import { t } from "../words.js";

/** Has the simulated table laid for a step, and gives a note that says so. @param {string} step */
export function layInDemo(step) {
  if (!DEMO) return null;
  action(post)("/api/demo/lesson", { game: GAME, step });
  return h("p", { class: "note" }, t("page-demo-lesson"));
}
