// Which way round this device draws the meadow.
import { recall, remember } from "../memory.js";
import { now, onChange, repaint } from "./state.js";

const byCamera = ({ sensing, devices }) => sensing && devices.camera?.state === "ok";
let heard = null;

function ownTurns() {
  const { game, turns } = recall("bearing", {});
  return game === now.view.id ? turns : 0;
}

const turnBy = (quarters) => remember("bearing", { game: now.view.id, turns: (ownTurns() + quarters) % 4 });

/** With no camera to see the box turn, it is taken to go clockwise at each card won, as the set-up asks. */
export function quarterTurns(view) {
  const { variants, hands, turns } = view.moles;
  const won = Object.values(hands).flatMap((hand) => hand.won).length;
  return (variants.includes("tourni-taupes") && !byCamera(view) ? won : turns) + ownTurns();
}

/** For a player on another side of the table. */
export function turnMap() {
  turnBy(1);
  repaint();
}

// The table may tell the box that it went another way.
onChange((view) => {
  if (view.notices === heard || byCamera(view)) return;
  heard = view.notices;
  for (const { code, values } of heard) if (code === "box-turned") turnBy(values.quarters - 1);
});
