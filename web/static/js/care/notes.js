// What the screen says of work that takes a while.
import { byId } from "../dom.js";
import { announce } from "../live.js";

export const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

/** Unlike a toast, it stays until it is replaced. No text hides it. */
export function note(id, text, tone = "") {
  Object.assign(byId(id), { textContent: text, hidden: !text, className: `note ${tone}` });
  announce(text);
}

/** A refusal is left on the screen, since it may have come long after the tap. */
export async function noting(id, work) {
  try {
    await work();
  } catch (error) {
    if (error.status === undefined) throw error;
    note(id, error.message, "bad");
  }
}
