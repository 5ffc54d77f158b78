// What is needed now and then: undo, hearing the table, and the rest behind one button.
import { post } from "../api.js";
import { button } from "../button.js";
import { byId, fill, h, redraw } from "../dom.js";
import { announce } from "../live.js";
import { icon } from "../pictures.js";
import { sheet } from "../sheet.js";
import { t } from "../words.js";
import { turnMap } from "./bearing.js";
import * as words from "./describe.js";
import { slotsOf } from "./grid.js";
import { invitation } from "./invite.js";
import { steps } from "./laying.js";
import { send } from "./moves.js";
import { lastWords } from "./news.js";
import { boardEntry } from "./opening.js";
import { DEMO, now } from "./state.js";
import { correctOne, undoLast, undoable } from "./undo.js";

function queries({ moles, tiles }) {
  const always = [
    [t("page-tell-again"), (view) => lastWords() || words.turnWords(view)],
    [t("page-tell-turn"), words.turnWords],
    [t("page-tell-board"), words.boardWords],
  ];
  if (moles) {
    const counts = [t("page-tell-counts"), words.countWords];
    return [
      ...always,
      counts,
      [t("page-tell-colours"), words.colourWords],
      [t("page-scores"), words.scoreWords],
    ];
  }
  const rows = [...new Set(slotsOf(tiles).map((slot) => slot[0]))];
  const row = (letter) => [t("page-tell-row", { row: letter }), (view) => words.rowWords(view, letter)];
  return [...always, [t("page-easel"), words.easelWords], ...rows.map(row)];
}

function tellMe() {
  const answer = h("p", { class: "note" });
  const ask = ([label, describe]) =>
    button(null, label, () => {
      const text = describe(now.view);
      fill(answer, text);
      announce(text);
    });
  return sheet(t("page-tell"), () => [h("div", { class: "actions" }, queries(now.view).map(ask)), answer]);
}

function mendBoard() {
  const { moles, moves } = now.view;
  return sheet(t("page-mend-board"), (close) =>
    boardEntry(moles, async (board) => close(await send({ board }, moves))),
  );
}

function more() {
  const { view } = now;
  const playing = view.stage === "playing";
  return sheet(t("page-more"), (close) => {
    const item = (mark, code, work) =>
      button(icon(mark), t(code), () => {
        close();
        return work();
      });
    return [
      playing && item("pause", "page-pause", () => post("/api/game/pause", { paused: true })),
      undoable(view).length > 0 && item("edit", "page-correct-title", correctOne),
      playing && view.moles && !DEMO && item("table", "page-mend-board", mendBoard),
      playing && view.moles && item("again", "page-turn-map", turnMap),
      !DEMO && item("box", "page-laying", () => sheet(t("page-laying"), () => steps(view))),
      !DEMO && item("phone", "page-invite", () => sheet(t("page-invite"), invitation)),
      h("a", { class: "button", href: "/new" }, icon("plus"), t("page-new-game")),
    ];
  });
}

export function paintTools(view) {
  const canUndo = undoable(view).length > 0;
  redraw(
    byId("tools"),
    [view.id, canUndo],
    () =>
      view.game && [
        button(icon("undo"), t("page-undo"), undoLast, { "aria-disabled": !canUndo }),
        button(icon("voice"), t("page-tell"), tellMe),
        button(icon("more"), t("page-more"), more),
      ],
  );
}
