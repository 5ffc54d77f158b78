// Puts the right board on the page, and keeps it up to date.
import { action } from "../api.js";
import { byId, fill } from "../dom.js";
import { recall, remember } from "../memory.js";
import { grid } from "./grid.js";
import { meadow } from "./meadow.js";
import { send } from "./moves.js";
import { boardEntry, entersOpening } from "./opening.js";
import { now, repaint } from "./state.js";

function hinted(place) {
  const { hint, view } = now;
  if (!hint) return false;
  if (hint.place) return place === hint.place;
  return view.moles ? view.moles.board[place] === hint.piece && !view.moles.flipped.includes(place) : place[0] === hint.row;
}

/** With no camera to see the box turn, it is taken to go clockwise at each card won, as the set-up asks. */
function quarterTurns({ moles, sensing }) {
  const dizzy = !sensing && moles.variants.includes("tourni-taupes");
  const won = Object.values(moles.hands).flatMap((hand) => hand.won).length;
  return (dizzy ? won : moles.turns) + recall("turns", 0);
}

/** For a player on another side of the table. */
export function turnMap() {
  remember("turns", (recall("turns", 0) + 1) % 4);
  repaint();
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
    board.show?.(view.moles ? { ...view.moles, turns: quarterTurns(view) } : view, { asked, hinted });
  };
}
