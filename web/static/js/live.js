// The page's one live region, and the banner that shows the same words to the eye.
import { byId, h } from "./dom.js";
import { icon } from "./pictures.js";

// Milliseconds. The region stays empty for a moment, or a screen reader skips a phrase that is repeated.
const BLANK = 80;
const BANNER = { good: 3500, bad: 8000 };
const region = byId("live");
let waiting = [];
let banner = null;

/** Words that come in the same moment are read as one message, so that none cuts another short. */
export function announce(text) {
  if (!text || waiting.push(text) > 1) return;
  region.textContent = "";
  setTimeout(() => {
    region.textContent = waiting.join(" ");
    waiting = [];
  }, BLANK);
}

/** Takes back what was last read out, when it was a secret. */
export function hush() {
  region.textContent = "";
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
