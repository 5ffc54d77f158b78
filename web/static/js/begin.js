import { get, post } from "./api.js";
import { isHost } from "./key.js";
import { remember } from "./memory.js";

const phoneEach = (view) => Boolean(view.moles) && !view.moles.by_hand && !view.shared_phone;
const free = ({ name }) => post("/api/seats/free", { player: name });

async function takeAllSeats(players) {
  for (const player of players.filter(({ mine }) => !mine)) {
    if (player.taken && !isHost()) continue;
    if (player.taken) await free(player);
    await post("/api/seats/take", { player: player.name });
  }
}

/** Starts a game from this device, which then shows how to lay the table, and is the shared phone if any is. */
export async function begin(line) {
  const before = await get("/api/game");
  remember("laying", (await post("/api/games", line)).id);
  const view = await get("/api/game");
  const held = view.players.filter(({ mine }) => mine);
  if (view.shared_phone) await takeAllSeats(view.players);
  // Seats outlast a game, so a phone that was everybody's has to let the others sit.
  else if (phoneEach(view) && !phoneEach(before) && held.length > 1) await Promise.all(held.map(free));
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
