// The ten holes, as they lie. The buttons are made once and then only changed, so that nobody loses their place.
import { h, redraw, set } from "../dom.js";
import { icon, picture, pieceName } from "../pictures.js";
import { t } from "../words.js";
import { steer } from "./keys.js";

export const HOLES = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];
// Until a box is taught nobody knows where its holes are: rows of three, four and three.
const USUAL = [
  [1, 0],
  [3, 0],
  [5, 0],
  [0, 2],
  [2, 2],
  [4, 2],
  [6, 2],
  [1, 4],
  [3, 4],
  [5, 4],
];
// As parts of the board's longer side. The smallest still leaves 48 pixels on a narrow phone.
const LARGEST = 0.25;
const SMALLEST = 0.17;

/** Where each hole's button goes, from 0 to 1, so that the largest possible buttons do not overlap. */
function arrange(spots, turns) {
  for (let turn = 0; turn < turns % 4; turn++) spots = spots.map(([x, y]) => [-y, x]);
  const [xs, ys] = [0, 1].map((axis) => spots.map((spot) => spot[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const gaps = spots.flatMap(([x, y], index) =>
    spots.slice(0, index).map(([u, v]) => Math.max(Math.abs(x - u), Math.abs(y - v))),
  );
  const [across, down] = [Math.max(...xs) - left, Math.max(...ys) - top];
  const size = Math.min(...gaps, (Math.max(across, down) * LARGEST) / (1 - LARGEST));
  const [width, height] = [across + size, down + size];
  return {
    shape: width / height,
    size: size / width,
    crowded: !(size / Math.max(width, height) >= SMALLEST),
    corners: spots.map(([x, y]) => [(x - left) / width, (y - top) / height]),
  };
}

function arranged({ layout, turns }) {
  const taught =
    HOLES.every((hole) => hole in layout) &&
    arrange(
      HOLES.map((hole) => layout[hole]),
      turns,
    );
  return taught && !taught.crowded ? taught : arrange(USUAL, turns);
}

/** `show` takes the view's `moles`, and the holes that a question (`asked`) or a hint (`hinted`) points at. */
export function meadow(onTap) {
  const buttons = HOLES.map((hole) =>
    h("button", { type: "button", class: "place hole", "data-place": hole, onclick: () => onTap(hole) }),
  );
  const holes = h("div", { class: "holes" }, buttons);
  const group = {
    class: "meadow",
    role: "group",
    "aria-label": t("page-holes"),
    "aria-describedby": "board-keys",
  };
  const element = h("div", group, holes);
  steer(element, buttons);

  function show(moles, { asked, hinted = () => false }) {
    const { shape, size, corners } = arranged(moles);
    element.style.setProperty("--shape", shape);
    HOLES.forEach((hole, index) => {
      const button = buttons[index];
      const [left, top] = corners[index].map((part) => `${100 * part}%`);
      Object.assign(button.style, { left, top, width: `${100 * size}%` });
      const colour = moles.board[hole];
      const flipped = moles.flipped.includes(hole);
      const words = [
        t("page-hole", { place: hole, piece: colour ? pieceName(colour) : t("page-not-entered") }),
        flipped && t("page-is-flipped"),
        hinted(hole) && t("page-is-hinted"),
      ];
      set(button, "aria-label", words.filter(Boolean).join(", "));
      set(button, "aria-current", asked.includes(hole) || null);
      set(button, "data-empty", !colour);
      set(button, "data-hinted", hinted(hole));
      redraw(button, [colour, flipped], () => [
        picture(colour ?? "empty"),
        h("span", { class: "tag" }, hole),
        flipped && h("span", { class: "done" }, icon("yes")),
      ]);
    });
  }

  return { element, show, focus: (hole) => buttons[HOLES.indexOf(hole)].focus() };
}
