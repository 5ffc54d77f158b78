// Starting a game from this device.
import { getView, post } from "./api.js";
import { loadGame } from "./games.js";
import { isHost } from "./key.js";
import { remember } from "./storage.js";

/** @param {PlayerView} player */
const free = ({ name }) => post("/api/seats/free", { player: name });

/** @param {TableView} view */
async function needsPhoneEach(view) {
  return view.game && !view.shared_phone && (await loadGame(view.game)).dealsSecrets?.(view);
}

/** @param {PlayerView[]} players */
async function takeAllSeats(players) {
  for (const player of players.filter(({ mine }) => !mine)) {
    if (player.taken && !isHost()) continue;
    if (player.taken) await free(player);
    await post("/api/seats/take", { player: player.name });
  }
}

/** This device then shows how to lay the table, and is the shared phone if any is. @param {Line} line */
export async function begin(line) {
  const before = await getView();
  /** @type {{id: number}} */
  const started = await post("/api/games", line);
  remember("setup", started.id);
  const view = await getView();
  const held = view.players.filter(({ mine }) => mine);
  if (view.shared_phone) await takeAllSeats(view.players);
  // Seats outlast a game, so a phone that was everybody's has to let the others sit.
  else if (held.length > 1 && (await needsPhoneEach(view)) && !(await needsPhoneEach(before)))
    await Promise.all(held.map(free));
}

/** The options of a start line that come from its players. @param {(NewPlayer | PlayerView)[]} players */
export function playerOptions(players) {
  return {
    hints: players.filter(({ hints }) => hints).map(({ name }) => name),
    animals: Object.fromEntries(
      players.filter(({ animal }) => animal).map(({ name, animal }) => [name, animal]),
    ),
  };
}
