// A panel over the page. It is no modal <dialog>, since that would silence the live region.
import { byId, h } from "./dom.js";
import { icon } from "./pictures.js";
import { t } from "./words.js";

const open = [];
let count = 0;

/**
 * `draw(close)` returns the content. The promise gives what `close` was called with, or undefined if the
 * sheet was dismissed, and has that `close` as a property. The focus goes to [autofocus], else to the title.
 */
export function sheet(title, draw) {
  const opener = document.activeElement;
  const beneath = open.at(-1)?.veil ?? byId("page");
  let settle;
  const closed = new Promise((resolve) => (settle = resolve));

  function close(value) {
    if (!open.includes(entry)) return;
    while (open.at(-1) !== entry) open.at(-1).close();
    open.pop();
    veil.remove();
    beneath.inert = false;
    (opener.isConnected ? opener : byId("main")).focus({ preventScroll: true });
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
  const veil = h("div", { class: "veil", onclick: (event) => event.target === veil && close() }, panel);
  // The second half of a double tap must not press whatever has just appeared under the finger.
  let taps = 0;
  veil.addEventListener("click", (event) => !taps++ && event.detail > 1 && event.stopPropagation(), true);
  const entry = { veil, close };
  open.push(entry);
  document.body.append(veil);
  beneath.inert = true;
  (panel.querySelector("[autofocus]") ?? heading).focus();
  return Object.assign(closed, { close });
}

export const closeSheets = () => open[0]?.close();

/** Asks before something that cannot be taken back. `yes` words the button that does it. */
export async function confirmed(question, yes, about = null) {
  const answer = await sheet(question, (close) => [
    about && h("p", {}, about),
    h(
      "div",
      { class: "row" },
      h("button", { type: "button", class: "primary", onclick: () => close(true) }, icon("yes"), yes),
      h("button", { type: "button", onclick: () => close(false) }, icon("no"), t("page-cancel")),
    ),
  ]);
  return answer === true;
}

document.addEventListener("keydown", (event) => event.key === "Escape" && open.at(-1)?.close());
