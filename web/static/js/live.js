// The page's one live region, and the banner that shows the same words to the eye.
import { all, byId, h } from "./dom.js";
import { icon } from "./pictures.js";
import { pause } from "./util.js";

// Milliseconds. A message stands long enough to be picked up. The region is then empty for a moment, or a
// screen reader would skip a phrase that is repeated.
const STANDS = 200;
const BLANK = 80;
const BANNER = { good: 3500, bad: 8000 };
const region = byId("live");
/** @type {{text: string, secret: boolean}[]} */
let waiting = [];
let secretStands = false;
let busy = false;
let silent = () => false;

/** Keeps the region empty for as long as `when()` is true. @param {() => boolean} when */
export function silence(when) {
  silent = when;
}

async function speak() {
  busy = true;
  while (waiting.length) {
    region.textContent = "";
    await pause(BLANK);
    region.textContent = waiting.map(({ text }) => text).join(" ");
    secretStands = waiting.some(({ secret }) => secret);
    waiting = [];
    await pause(STANDS);
  }
  busy = false;
}

/**
 * Words that come together are read as one message, so that none cuts another short.
 * @param {string | Falsy} text
 */
export function announce(text, secret = false) {
  if (!text || silent()) return;
  waiting.push({ text, secret });
  if (!busy) speak();
}

/** Takes back the secrets, once they are hidden from the eye too. */
export function hush() {
  waiting = waiting.filter(({ secret }) => !secret);
  if (secretStands) region.textContent = "";
}

/** A refusal is out of date once something has worked. */
export function clearRefusal() {
  for (const banner of all(".toast.bad")) banner.remove();
}

/**
 * Shows and announces a short message.
 * @param {string} text @param {"good" | "bad"} tone
 */
export function toast(text, tone = "good") {
  for (const older of all(".toast")) older.remove();
  const mark = icon(tone === "bad" ? "warning" : "yes");
  const banner = h("p", { class: `toast note ${tone}`, "aria-hidden": true }, mark, h("span", {}, text));
  document.body.append(banner);
  setTimeout(() => banner.remove(), BANNER[tone]);
  announce(text);
}
