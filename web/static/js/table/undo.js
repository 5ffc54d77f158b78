// Taking back or correcting a move of this turn or the last. What a move showed is never listed.
import { put, remove } from "../api.js";
import { button } from "../button.js";
import { h } from "../dom.js";
import { icon } from "../pictures.js";
import { confirmed, sheet } from "../sheet.js";
import { last } from "../util.js";
import { t } from "../words.js";
import { caughtUp } from "./moves.js";

/** @param {TableView} view */
export const undoable = (view) => view.recent.filter((move) => !move.refused);

/** @param {MoveView} move */
const pathOf = (move) => `/api/game/moves/${move.number}`;

/** @param {Table} table @param {MoveView} move */
function moveWords({ game }, { kind, player, place }) {
  return t(game?.part.moves.sentences[kind] ?? kind, { player, place });
}

/** @param {Table} table */
export async function undoLast(table) {
  const move = last(undoable(await caughtUp(table)));
  if (move && (await confirmed(t("page-undo-ask"), t("page-undo-yes"), moveWords(table, move))))
    await remove(pathOf(move));
}

/** @param {Table} table @param {MoveView} move @param {() => void} close */
function item(table, move, close) {
  const words = moveWords(table, move);
  const correction = table.game?.part.moves.correction;
  async function correct() {
    const line = move.place && (await correction?.ask(table.view, move.place));
    if (line) await put(pathOf(move), line).then(close);
  }
  const buttons = h(
    "div",
    { class: "actions", role: "group", "aria-label": words },
    h("strong", {}, words),
    move.kind === correction?.kind && button(icon("edit"), t("page-correct"), correct),
    button(icon("undo"), t("page-undo-yes"), () => remove(pathOf(move)).then(close)),
  );
  return h("li", {}, buttons);
}

/** @param {Table} table */
export async function correctOne(table) {
  const moves = undoable(await caughtUp(table)).reverse();
  await sheet(t("page-correct-title"), (close) =>
    h(
      "ul",
      { class: "plain stack moves" },
      moves.map((move) => item(table, move, close)),
    ),
  );
}
