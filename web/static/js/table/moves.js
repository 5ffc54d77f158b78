// Sends moves. Each has a key, so that sending it again is harmless, and says how many moves its sender saw.
import { post } from "../api.js";
import { now, until } from "./state.js";

const TRIES = 3;
// Milliseconds.
const BETWEEN_TRIES = 600;
const STREAM_LAG = 3000;
let sending = Promise.resolve();

export const pause = (delay) => new Promise((resolve) => setTimeout(resolve, delay));
// Plain http has no crypto.randomUUID.
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

async function deliver(line, after) {
  const path = after === null ? "/api/game/moves" : `/api/game/moves?after=${after}`;
  const headers = { "Idempotency-Key": newKey() };
  for (let tries = 1; ; tries++) {
    try {
      return (await post(path, line, { headers })).verdict;
    } catch (error) {
      if (error.status !== 0 || tries === TRIES) throw error;
      await pause(BETWEEN_TRIES);
    }
  }
}

/** `after` is the count of moves when the player began to enter this one; null for a move that cannot be late. */
export function send(line, after) {
  const delivered = deliver(line, after);
  const { moves } = now.view;
  const shown = () => after !== null && until((view) => view.moves !== moves, STREAM_LAG);
  sending = delivered.then(shown, () => {});
  return delivered;
}

/** The view once it shows this device's last move, so that a quick player's next one is not taken as late. */
export async function caughtUp() {
  await sending;
  return now.view;
}
