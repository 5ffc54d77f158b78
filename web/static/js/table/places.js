// The buttons of any board. A board is one stop for the Tab key: arrows move across it as it is drawn, and
// a digit or a letter jumps.
import { all, h, set } from "../dom.js";
import { announce } from "../live.js";
import { last } from "../util.js";
import { t } from "../words.js";

/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {AudioContext | undefined} */
let sound;

/** @param {Element} element */
function centre(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

/**
 * The nearest place that lies more in that direction than beside it.
 * @param {HTMLElement} from @param {number[]} arrow @param {HTMLElement[]} places
 */
function towards(from, [dx, dy], places) {
  const [x, y] = centre(from);
  const ahead = places.flatMap((place) => {
    const [px, py] = centre(place);
    const along = (px - x) * dx + (py - y) * dy;
    const across = Math.abs((px - x) * dy + (py - y) * dx);
    return along > across ? [{ place, cost: along + 2 * across }] : [];
  });
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.place;
}

/**
 * A numbered place by its digit (0 is ten); in a grid, a row by its letter or a column by its digit.
 * @param {HTMLElement} from @param {string} key @param {HTMLElement[]} places
 */
function named(from, key, places) {
  const here = from.dataset.place ?? "";
  const names = /^\d+$/.test(here)
    ? [key === "0" ? "10" : key]
    : [key.toUpperCase() + here.slice(1), here[0] + key];
  return places.find((place) => names.includes(place.dataset.place ?? ""));
}

function bump() {
  announce(t("page-edge"));
  sound ??= new AudioContext();
  const tone = new OscillatorNode(sound, { frequency: 180 });
  tone.connect(new GainNode(sound, { gain: 0.15 })).connect(sound.destination);
  tone.start();
  tone.stop(sound.currentTime + 0.07);
}

/** @param {string} place @param {string} kind its class @param {(place: string) => void} tap */
export function placeButton(place, kind, tap) {
  return h("button", {
    type: "button",
    class: `place ${kind}`,
    "data-place": place,
    onclick: () => tap(place),
  });
}

/**
 * Labels an element that holds place buttons, and gives it the keys.
 * @param {HTMLElement} board @param {string} label
 */
export function boardGroup(board, label) {
  set(board, "role", "group");
  set(board, "aria-label", label);
  set(board, "aria-describedby", "board-keys");
  const places = all("[data-place]", board);
  /** @param {HTMLElement} chosen */
  function stopAt(chosen) {
    for (const place of places) place.tabIndex = place === chosen ? 0 : -1;
  }
  stopAt(places[0]);
  for (const place of places) {
    place.addEventListener("focus", () => stopAt(place));
    place.addEventListener("keydown", (event) => {
      const { key } = event;
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      const arrow = ARROWS[key];
      const end = key === "Home" ? places[0] : key === "End" && last(places);
      const next = arrow ? towards(place, arrow, places) : end || named(place, key, places);
      if (next) next.focus();
      else if (arrow) bump();
      if (next || arrow) event.preventDefault();
    });
  }
  return board;
}
