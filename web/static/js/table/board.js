// Puts the right board on the page, and keeps it up to date.
import { action, post } from "../api.js";
import { byId, fill } from "../dom.js";
import { quarterTurns } from "./bearing.js";
import { grid } from "./grid.js";
import { meadow } from "./meadow.js";
import { send } from "./moves.js";
import { boardEntry, entersOpening } from "./opening.js";
import { now } from "./state.js";

function hinted(place) {
  const { hint, view } = now;
  if (!hint) return false;
  if (hint.place) return place === hint.place;
  return view.moles
    ? view.moles.board[place] === hint.piece && !view.moles.flipped.includes(place)
    : place[0] === hint.row;
}

const MOST_POINTED = 4;

/** The places that may be tapped to answer the open question. */
function answers({ question }) {
  const byPlace = question?.kind === "place" && !question.private && !question.at_box;
  return byPlace ? question.choices.map(({ id }) => id).filter((id) => !id.startsWith("answer-")) : [];
}

/** A private question's place is as private as its words. */
function pointedAt(view) {
  if (!view.question || view.question.private) return [];
  return [view.question.place, ...(answers(view).length <= MOST_POINTED ? answers(view) : [])];
}

/** Gives the painter. `onTap(place)` enters a move, or in the demo moves the simulated hand. */
export function boardPainter(onTap) {
  const tap = action((place) => {
    if (!answers(now.view).includes(place)) return onTap(place);
    return post("/api/game/answer", { question: now.view.question.id, choice: place });
  });
  let made = null;
  let board = null;

  function make(view) {
    const holder = byId("board");
    const focused = holder.contains(document.activeElement);
    if (entersOpening(view))
      board = { element: boardEntry(view.moles, (entered) => send({ board: entered }, null)) };
    else board = view.moles ? meadow(tap) : grid(view.tiles, tap);
    fill(holder, board.element);
    if (focused) holder.querySelector("button").focus({ preventScroll: true });
  }

  return (view) => {
    byId("field").hidden = !view.game;
    if (!view.game) return;
    const kind = `${view.id} ${entersOpening(view)}`;
    if (kind !== made) make(view);
    made = kind;
    const asked = pointedAt(view);
    board.show?.(view.moles ? { ...view.moles, turns: quarterTurns(view) } : view, { asked, hinted });
  };
}
