// A panel over the page. It is no modal <dialog>, since that would silence the live region.
import { all, byId, h, set } from "./dom.js";
import { icon } from "./pictures.js";
import { last } from "./util.js";
import { t } from "./words.js";

const KNOWS_INERT = "inert" in HTMLElement.prototype;
/** @type {{backdrop: HTMLElement, heading: HTMLElement, close(): void}[]} */
const open = [];
let count = 0;

/** @param {HTMLElement} element @param {boolean} inert */
function setInert(element, inert) {
  set(element, "inert", inert);
  if (!KNOWS_INERT) set(element, "aria-hidden", inert || null);
}

/**
 * `draw(close)` returns the content. The promise gives what `close` was called with, or undefined if the
 * sheet was dismissed, and has that `close` as a property. The focus goes to [autofocus], else to the title.
 * @template T
 * @param {string} title @param {(close: (value?: T) => void) => Child} draw
 * @returns {Promise<T | undefined> & {close(): void}}
 */
export function sheet(title, draw) {
  const opener = document.activeElement;
  const beneath = last(open)?.backdrop ?? byId("page");
  /** @type {(value?: T) => void} */
  let settle;
  const closed = new Promise((resolve) => {
    settle = resolve;
  });

  /** @param {T} [value] */
  function close(value) {
    if (!open.includes(entry)) return;
    open[open.indexOf(entry) + 1]?.close();
    open.pop();
    backdrop.remove();
    setInert(beneath, false);
    (opener instanceof HTMLElement && opener.isConnected ? opener : byId("main")).focus({
      preventScroll: true,
    });
    settle(value);
  }

  const heading = h("h2", { id: `sheet-${++count}`, tabindex: -1 }, title);
  const dismiss = { type: "button", class: "quiet", "aria-label": t("page-close"), onclick: () => close() };
  const top = h("div", { class: "sheet-top" }, heading, h("button", dismiss, icon("no")));
  const panel = h(
    "div",
    { class: "sheet stack", role: "dialog", "aria-labelledby": heading.id },
    top,
    draw(close),
  );
  const backdrop = h("div", { class: "backdrop" }, panel);
  backdrop.addEventListener("click", (event) => event.target === backdrop && close());
  // The second half of a double tap must not press whatever has just appeared under the finger.
  let taps = 0;
  backdrop.addEventListener("click", (event) => !taps++ && event.detail > 1 && event.stopPropagation(), true);
  const entry = { backdrop, heading, close };
  open.push(entry);
  document.body.append(backdrop);
  setInert(beneath, true);
  (all("[autofocus]", panel)[0] ?? heading).focus();
  return Object.assign(closed, { close });
}

export const closeSheets = () => open[0]?.close();

/**
 * Asks before something that cannot be taken back. `yes` words the button that does it, and `no` the other.
 * @type {(question: string, yes: string, about?: string, no?: string) => Promise<boolean>}
 */
export async function confirmed(question, yes, about, no = t("page-cancel")) {
  const answer = await sheet(question, (close) => [
    about && h("p", {}, about),
    h(
      "div",
      { class: "row" },
      h("button", { type: "button", class: "primary", onclick: () => close(true) }, icon("yes"), yes),
      h("button", { type: "button", onclick: () => close(false) }, icon("no"), no),
    ),
  ]);
  return answer === true;
}

document.addEventListener("keydown", (event) => event.key === "Escape" && last(open)?.close());
// Before Safari 15.5, the Tab key would reach what lies beneath.
if (!KNOWS_INERT) {
  document.addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && target.closest("[inert]")) last(open)?.heading.focus();
  });
}
