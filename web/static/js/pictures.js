// Our drawings, and the owner's own tiles once they are taught. All are decorative: put the name beside one.
import { h } from "./dom.js";
import { knows, t } from "./words.js";

export const COLOURS = ["red", "green", "blue", "yellow", "black"];
export const ANIMALS = ["fox", "rabbit", "owl", "frog", "cat", "bear"];
const SVG = "http://www.w3.org/2000/svg";
const owned = new Map();

function drawing(kind, id) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", kind);
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#${id}`);
  return svg;
}

export const icon = (id) => drawing("icon", `i-${id}`);
export const picture = (id) => drawing("picture", `p-${id}`);

/** Each is {id, name, thumbnail}; either of the last two may be missing. */
export function usePieces(pieces) {
  for (const each of pieces) owned.set(each.id, each);
}

export function pieceName(id) {
  return owned.get(id)?.name || (knows(`piece-${id}`) ? t(`piece-${id}`) : id);
}

/** A mole of a colour, or a tile: its photo, else our drawing, else the start of its name. */
export function piece(id) {
  const thumbnail = !COLOURS.includes(id) && owned.get(id)?.thumbnail;
  if (thumbnail) return h("img", { class: "picture", src: thumbnail, alt: "" });
  if (document.getElementById(`p-${id}`)) return picture(id);
  const svg = drawing("picture", "p-blank");
  svg.setAttribute("viewBox", "0 0 100 100");
  const text = svg.appendChild(document.createElementNS(SVG, "text"));
  const layout = { x: 50, y: 62, "font-size": 34, "text-anchor": "middle", fill: "#2b1d14" };
  for (const [name, value] of Object.entries(layout)) text.setAttribute(name, value);
  text.textContent = [...pieceName(id)].slice(0, 4).join("");
  return svg;
}

/** A button with a piece above its name. */
export function pieceButton(id, attributes = {}) {
  return h(
    "button",
    { type: "button", class: "pick", "data-key": id, ...attributes },
    piece(id),
    pieceName(id),
  );
}
