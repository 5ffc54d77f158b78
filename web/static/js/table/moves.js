// Sends moves. Each has a key, so that sending it again is harmless, and says how many moves its sender saw.
import { action, asRefusal, post } from "../api.js";
import { pause } from "../util.js";

const TRIES = 3;
// Milliseconds.
const BETWEEN_TRIES = 600;
const STREAM_LAG = 3000;

// Plain http has no crypto.randomUUID.
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @param {Line} line @param {number | null} after */
async function deliver(line, after) {
  const path = after === null ? "/api/game/moves" : `/api/game/moves?after=${after}`;
  const headers = { "Idempotency-Key": newKey() };
  for (let tries = 1; ; tries++) {
    try {
      return await post(path, line, { headers });
    } catch (error) {
      if (asRefusal(error).status !== 0 || tries === TRIES) throw error;
      await pause(BETWEEN_TRIES);
    }
  }
}

/**
 * `after` is the count of moves when the player began to enter this one; null for a move that cannot be late.
 * @param {Table} table @param {Line} line @param {number | null} after
 */
export function send(table, line, after) {
  const delivered = deliver(line, after);
  const { moves } = table.view;
  const shown = () => after !== null && table.until((view) => view.moves !== moves, STREAM_LAG);
  table.sending = delivered.then(shown, () => {});
  return delivered;
}

/**
 * Leaves the board free for the next tap at once; that tap then waits for this move's verdict.
 * @param {Table} table @param {Line} line @param {number} after
 */
export function sendWithoutWaiting(table, line, after) {
  action(send)(table, line, after);
}

/**
 * The view once it shows this device's last move, so that a quick player's next one is not taken as late.
 * @param {Table} table
 */
export async function caughtUp(table) {
  await table.sending;
  return table.view;
}
