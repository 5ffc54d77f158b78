// Starting a game from this device.
import { getView, post } from "./api.js";
import { remember } from "./storage.js";

/** This device then shows how to lay the table, and is the shared phone if any is. @param {Line} line */
export async function begin(line) {
  /** @type {{id: number}} */
  const started = await post("/api/games", line);
  remember("setup", started.id);
  const view = await getView();
  for (const { name, taken } of view.shared_phone ? view.players : [])
    if (!taken) await post("/api/seats/take", { player: name });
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
