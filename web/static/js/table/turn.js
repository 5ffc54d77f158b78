// Above the board: whose turn it is, how far it has got, and what the mover is after.
import { byId, h, redraw } from "../dom.js";
import { icon, picture } from "../pictures.js";
import { t } from "../words.js";
import { avatar } from "./state.js";

/** @param {TableView} view @param {Drawing} [progress] */
function banner(view, progress) {
  if (!view.game || view.over) return null;
  if (view.stage !== "playing") {
    const mark = view.stage === "paused" ? icon("pause") : picture("molehill");
    return h("p", { class: "turn" }, mark, h("strong", {}, t(`page-title-${view.stage}`)));
  }
  const words = h("strong", {}, t("page-your-turn", { player: view.next }));
  return h("p", { class: "turn" }, avatar(view, view.next), words, progress?.draw());
}

/** @param {Table} table @returns {Component} */
export const turn = (table) => ({
  paint() {
    const { view, game, box } = table;
    const progress = game?.part.turnProgress?.(view);
    redraw(byId("turn"), [view.id, view.stage, view.next, progress?.facts], () => banner(view, progress));
    const goal = game?.part.goal?.(view);
    redraw(byId("goal"), [view.id, Boolean(box), goal?.facts], () => goal?.draw());
  },
});
