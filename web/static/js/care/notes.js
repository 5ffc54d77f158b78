// What the screen says of work that takes a while.
import { asRefusal } from "../api.js";
import { byId } from "../dom.js";
import { announce } from "../live.js";

/**
 * Unlike a toast, it stays until it is replaced. No text hides it.
 * @param {string} id @param {string} text
 */
export function note(id, text, tone = "") {
  Object.assign(byId(id), { textContent: text, hidden: !text, className: `note ${tone}` });
  announce(text);
}

/**
 * A refusal is left on the screen, since it may have come long after the tap.
 * @param {string} id @param {() => Promise<void>} work
 */
export async function notingRefusal(id, work) {
  try {
    await work();
  } catch (error) {
    note(id, asRefusal(error).message, "bad");
  }
}
