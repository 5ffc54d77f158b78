import { get, post } from "./api.js";
import { remember } from "./memory.js";

/** Starts a game from this device, which then shows how to lay the table, and is the shared phone if any is. */
export async function begin(line) {
  const { id } = await post("/api/games", line);
  remember("laying", id);
  if (!line.options.shared_phone) return;
  const { players } = await get("/api/game");
  for (const { name, taken } of players) if (!taken) await post("/api/seats/take", { player: name });
}

/** The start line of another game like the one in a view. Cards and easels are dealt afresh. */
export function likeThis(view) {
  const { moles, tiles } = view;
  const options = {
    hints: view.players.filter((player) => player.hints).map((player) => player.name),
    animals: Object.fromEntries(
      view.players.filter((player) => player.animal).map((player) => [player.name, player.animal]),
    ),
    predictions: view.predictions,
    shared_phone: view.shared_phone,
  };
  const own = moles
    ? { by_hand: moles.by_hand, stop_at: moles.stop_at, variants: moles.variants }
    : { mode: tiles.mode, house_rules: tiles.house_rules, grid: `${tiles.rows}x${tiles.columns}` };
  return { game: view.game, players: view.players.map((player) => player.name), options, ...own };
}
