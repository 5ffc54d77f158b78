// Puts the right board on the page, and keeps it up to date.
import { action } from "../api.js";
import { byId, fill } from "../dom.js";
import { grid } from "./grid.js";
import { meadow } from "./meadow.js";
import { send } from "./moves.js";
import { boardEntry, entersOpening } from "./opening.js";
import { now } from "./state.js";

function hinted(place) {
  const { hint, view } = now;
  if (!hint) return false;
  if (hint.place) return place === hint.place;
  return view.moles ? view.moles.board[place] === hint.piece && !view.moles.flipped.includes(place) : place[0] === hint.row;
}

/** Gives the painter. `onTap(place)` enters a move, or in the demo moves the simulated hand. */
export function boardPainter(onTap) {
  const tap = action(onTap);
  let made = null;
  let board = null;

  function make(view) {
    const holder = byId("board");
    const focused = holder.contains(document.activeElement);
    if (entersOpening(view)) board = { element: boardEntry(view.moles, (entered) => send({ board: entered }, null)) };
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
    // A private question's place is as private as its words.
    const asked = view.question && !view.question.private && view.question.place;
    board.show?.(view.moles ?? view, { asked, hinted });
  };
}
