// Which way round this device draws the meadow.
import { recall, remember } from "../../storage.js";

/** @param {TableView} view */
const byCamera = ({ sensing, devices }) => sensing && devices.camera?.state === "ok";

/** @param {TableView} view */
function ownTurns(view) {
  const { game, turns } = recall("meadow-turns", { game: 0, turns: 0 });
  return game === view.id ? turns : 0;
}

/**
 * For a player on another side of the table.
 * @param {TableView} view @param {number} quarters
 */
export function turnBy(view, quarters) {
  remember("meadow-turns", { game: view.id, turns: (ownTurns(view) + quarters) % 4 });
}

/**
 * With no camera to see the box turn, it is taken to go clockwise at each card won, as the set-up asks.
 * @param {Moles.View} view
 */
export function quarterTurns(view) {
  const { variants, hands, turns } = view.moles;
  const won = Object.values(hands).flatMap((hand) => hand?.won ?? []).length;
  return (variants.includes("tourni-taupes") && !byCamera(view) ? won : turns) + ownTurns(view);
}

/** The table may tell the box that it went another way. @param {TableView} view */
export function followBoxTurns(view) {
  if (byCamera(view)) return;
  for (const notice of view.notices) {
    /** @type {Moles.NoticeValues} */
    const { quarters = 1 } = notice.values;
    if (notice.code === "box-turned") turnBy(view, quarters - 1);
  }
}
