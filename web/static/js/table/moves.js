// Sends moves. Each has a key, so that sending it again is harmless, and says what its sender saw.
import { action, asRefusal, post } from "../api.js";
import { pause } from "../util.js";

const TRIES = 3;
// Milliseconds.
const BETWEEN_TRIES = 600;
export const STREAM_LAG = 3000;

// Plain http has no crypto.randomUUID.
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** The query by which the hub refuses what comes too late. @param {TableView} seen */
export const asSeen = ({ id, moves, revision }) => `?game=${id}&after=${moves}&revision=${revision}`;

/** @param {string} path @param {Line} line @returns {Promise<Judged>} */
async function deliver(path, line) {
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
 * `seen` is the view when the player began to enter this move; null for one that its game cannot outrun.
 * @param {Table} table @param {Line} line @param {TableView | null} seen
 */
export function send(table, line, seen) {
  const { id, moves, stage } = table.view;
  const delivered = deliver(`/api/game/moves${seen ? asSeen(seen) : `?game=${id}`}`, line);
  const shown = () => table.until((view) => view.moves !== moves || view.stage !== stage, STREAM_LAG);
  table.sending = delivered.then(shown, () => {});
  return delivered;
}

/**
 * Leaves the board free for the next tap at once; that tap then waits for this move's verdict.
 * @param {Table} table @param {Line} line @param {TableView} seen
 */
export function sendWithoutWaiting(table, line, seen) {
  action(send)(table, line, seen);
}

/**
 * The view once it shows this device's last move, so that a quick player's next one is not taken as late.
 * @param {Table} table
 */
export async function caughtUp(table) {
  await table.sending;
  return table.view;
}
