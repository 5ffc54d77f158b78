// The page's one live region, and the banner that shows the same words to the eye.
import { byId, h } from "./dom.js";
import { icon } from "./pictures.js";

// Milliseconds. A message stands long enough to be picked up. The region is then empty for a moment, or a
// screen reader would skip a phrase that is repeated.
const STANDS = 200;
const BLANK = 80;
const BANNER = { good: 3500, bad: 8000 };
const region = byId("live");
let waiting = [];
let standing = [];
let busy = false;
let banner = null;
let silent = () => false;

const pause = (delay) => new Promise((resolve) => setTimeout(resolve, delay));

/** Keeps the region empty for as long as `when()` is true. */
export const silence = (when) => (silent = when);

async function speak() {
  busy = true;
  while (waiting.length) {
    region.textContent = "";
    await pause(BLANK);
    [standing, waiting] = [waiting, []];
    region.textContent = standing.map(({ text }) => text).join(" ");
    await pause(STANDS);
  }
  busy = false;
}

/** Words that come together are read as one message, so that none cuts another short. */
export function announce(text, secret = false) {
  if (!text || silent()) return;
  waiting.push({ text, secret });
  if (!busy) speak();
}

/** Takes back the secrets, once they are hidden from the eye too. */
export function hush() {
  waiting = waiting.filter(({ secret }) => !secret);
  if (standing.some(({ secret }) => secret)) region.textContent = "";
}

/** Shows and announces a short message. `tone` is "good" or "bad". */
export function toast(text, tone = "good") {
  banner?.remove();
  const mark = icon(tone === "bad" ? "warning" : "yes");
  const shown = h("p", { class: `toast note ${tone}`, "aria-hidden": true }, mark, h("span", {}, text));
  document.body.append((banner = shown));
  setTimeout(() => shown.remove(), BANNER[tone]);
  announce(text);
}
