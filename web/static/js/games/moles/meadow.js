// The ten holes, as they lie. The buttons are made once and then only changed, so that nobody loses
// their place.
import { h, redraw, set } from "../../dom.js";
import { picture, pieceName, tick } from "../../pictures.js";
import { boardGroup, placeButton } from "../../table/places.js";
import { present } from "../../util.js";
import { t } from "../../words.js";
import { HOLES } from "./pieces.js";

// Until a box is taught nobody knows where its holes are: rows of three, four and three.
const USUAL = [
  [1, 3, 5],
  [0, 2, 4, 6],
  [1, 3, 5],
].flatMap((row, index) => row.map((x) => [x, 2 * index]));
// As parts of the board's longer side. The smallest still leaves 48 pixels on a narrow phone.
const LARGEST = 0.25;
const SMALLEST = 0.17;

/**
 * Where each hole's button goes, from 0 to 1, so that the largest possible buttons do not overlap.
 * @param {number[][]} spots @param {number} turns
 */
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

/** @param {Moles.Part} moles */
function arranged({ layout, turns }) {
  const taught =
    HOLES.every((hole) => hole in layout) &&
    arrange(
      HOLES.map((hole) => layout[hole]),
      turns,
    );
  return taught && !taught.crowded ? taught : arrange(USUAL, turns);
}

/** @param {(hole: string) => void} tap */
export function meadow(tap) {
  const buttons = HOLES.map((hole) => placeButton(hole, "hole", tap));
  const element = boardGroup(
    h("div", { class: "board meadow" }, h("div", { class: "holes" }, buttons)),
    t("page-holes"),
  );

  /**
   * With the holes that a question or a hint points at.
   * @param {Moles.Part} moles @param {string[]} asked @param {string[]} hinted
   */
  function show(moles, asked, hinted = []) {
    const { shape, size, corners } = arranged(moles);
    element.style.setProperty("--shape", String(shape));
    HOLES.forEach((hole, index) => {
      const button = buttons[index];
      const [left, top] = corners[index].map((part) => `${100 * part}%`);
      Object.assign(button.style, { left, top, width: `${100 * size}%` });
      const colour = moles.board[hole];
      const flipped = moles.flipped.includes(hole);
      const words = [
        t("page-hole", { place: hole, piece: colour ? pieceName(colour) : t("page-not-entered") }),
        flipped && t("page-is-flipped"),
        hinted.includes(hole) && t("page-is-hinted"),
      ];
      set(button, "aria-label", present(words).join(", "));
      set(button, "aria-current", asked.includes(hole) || null);
      set(button, "data-empty", !colour);
      set(button, "data-hinted", hinted.includes(hole));
      redraw(button, [colour, flipped], () => [
        picture(colour ?? "empty"),
        h("span", { class: "tag" }, hole),
        flipped && tick(),
      ]);
    });
  }

  return { element, show };
}
