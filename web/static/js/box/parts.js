// What the screens of My box share.
import { action } from "../api.js";
import { button as pictured } from "../button.js";
import { h } from "../dom.js";
import { icon } from "../pictures.js";

export const MOLES = "up-and-down";
export const TILES = "chien-bleu";
export const ROLES = ["house", "shortcut", "flip-two", "swap", "dead-end"];
export const asked = new URLSearchParams(location.search);
export const game = asked.get("game") === TILES ? TILES : MOLES;
export const BOX = `/api/boxes/${game}`;
export const HOME = `/box?game=${game}`;

export const button = (mark, ...rest) => pictured(mark && icon(mark), ...rest);

export function link(mark, text, href, kind = "") {
  return h("a", { class: `button ${kind}`, href, "data-key": text }, icon(mark), text);
}

/** A button that asks for a file, and gives it to `work`. */
export function fileButton(mark, text, accept, work, attributes = {}) {
  const onchange = action(async () => {
    const [file] = input.files;
    opener.ariaDisabled = true;
    try {
      if (file) await work(file);
    } finally {
      input.value = ""; // or choosing the same file again would do nothing
      opener.ariaDisabled = null;
    }
  });
  const input = h("input", { type: "file", accept, hidden: true, onchange });
  const opener = button(mark, text, () => input.click(), attributes);
  return [opener, input];
}

export const panel = (title, ...content) => h("section", { class: "panel stack" }, h("h2", {}, title), content);
export const row = (...content) => h("div", { class: "row" }, content);

/** Draws a picture that the hub sent on a canvas, which needs no address and so none to be given back. */
export async function paint(canvas, blob) {
  const bitmap = await createImageBitmap(blob);
  Object.assign(canvas, { width: bitmap.width, height: bitmap.height });
  canvas.getContext("2d").drawImage(bitmap, 0, 0);
  bitmap.close();
  return canvas;
}

/** Puts an element at a point of a picture, at whatever size that is shown. */
export function place(element, { x, y }, { width, height }) {
  Object.assign(element.style, { left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` });
  return element;
}

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
