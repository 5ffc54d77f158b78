// What is needed now and then: undo, hearing the table, and the rest behind one button.
import { post } from "../api.js";
import { button } from "../button.js";
import { byId, fill, h, redraw } from "../dom.js";
import { announce } from "../live.js";
import { icon } from "../pictures.js";
import { sheet } from "../sheet.js";
import { DEMO, present } from "../util.js";
import { t } from "../words.js";
import { boardWords, turnWords } from "./describe.js";
import { newsWords } from "./news.js";
import { setupSteps } from "./setup.js";
import { correctOne, undoable, undoLast } from "./undo.js";
import { invitation } from "./welcome.js";

/** @param {Table} table */
function tellMe(table) {
  /** @type {Query[]} */
  const queries = [
    { label: t("page-tell-again"), answer: () => newsWords(table) || turnWords(table) },
    { label: t("page-tell-turn"), answer: () => turnWords(table) },
    { label: t("page-tell-board"), answer: () => boardWords(table) },
    ...(table.game?.part.describe.queries?.(table.view) ?? []),
  ];
  const shown = h("p", { class: "note" });
  const buttons = queries.map(({ label, answer }) =>
    button(null, label, () => announce(fill(shown, answer(table.view)).textContent)),
  );
  return sheet(t("page-tell"), () => [h("div", { class: "actions" }, buttons), shown]);
}

/** @type {(icon: string, title: string, draw: () => Child) => Tool} */
const inSheet = (icon, title, draw) => ({ icon, words: title, work: () => sheet(title, draw) });

/** @param {Table} table */
function more(table) {
  const { view, game } = table;
  const pause = () => post("/api/game/pause", { paused: true });
  const offered = present([
    view.stage === "playing" && { icon: "pause", words: t("page-pause"), work: pause },
    undoable(view).length > 0 && {
      icon: "edit",
      words: t("page-correct-title"),
      work: () => correctOne(table),
    },
    ...(game?.part.tools?.(table, view) ?? []),
    !DEMO && inSheet("box", t("page-laying"), () => setupSteps(table)),
    !DEMO && inSheet("phone", t("page-invite"), invitation),
  ]);
  return sheet(t("page-more"), (close) => [
    offered.map((tool) =>
      button(icon(tool.icon), tool.words, () => {
        close();
        return tool.work();
      }),
    ),
    h("a", { class: "button", href: "/new" }, icon("plus"), t("page-new-game")),
  ]);
}

/** @param {Table} table @returns {Component} */
export const tools = (table) => ({
  paint() {
    const { view, game } = table;
    const canUndo = undoable(view).length > 0;
    const draw = () => [
      button(icon("undo"), t("page-undo"), () => undoLast(table), { "aria-disabled": !canUndo }),
      button(icon("voice"), t("page-tell"), () => tellMe(table)),
      button(icon("more"), t("page-more"), () => more(table)),
    ];
    redraw(byId("tools"), [view.id, canUndo], () => game && draw());
  },
});
