// The buttons beside the board: only those that make sense now, always in the same order.
import { post } from "../api.js";
import { button } from "../button.js";
import { byId, redraw } from "../dom.js";
import { icon } from "../pictures.js";
import { present } from "../util.js";
import { t } from "../words.js";

const resume = () => post("/api/game/pause", { paused: false });

/** @param {Action} action */
function draw({ mark, words, work, primary, key = words }) {
  return button(mark, words, work, { class: primary && "primary", "data-key": key });
}

/** @param {Table} table @returns {Component} */
export const actions = (table) => ({
  paint() {
    const { view, game } = table;
    const paused = view.stage === "paused";
    const offered = present(game?.part.actions(table, view) ?? []);
    redraw(byId("actions"), [view.id, paused, offered], () => [
      paused && button(icon("play"), t("page-resume"), resume, { class: "primary big" }),
      offered.map(draw),
    ]);
  },
});
