// A board is one stop for the Tab key. Arrows move across it as it is drawn; a digit or a letter jumps.
import { announce } from "../live.js";
import { t } from "../words.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
let sound = null;

function centre(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

/** The nearest place that lies more in that direction than beside it. */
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

/** A hole by its number (0 is ten); a tile's row by its letter, or its column by its digit. */
function named(from, key, places) {
  const here = from.dataset.place;
  const names = /^\d+$/.test(here)
    ? [key === "0" ? "10" : key]
    : [key.toUpperCase() + here.slice(1), here[0] + key];
  return places.find((place) => names.includes(place.dataset.place));
}

function bump() {
  announce(t("page-edge"));
  sound ??= new AudioContext();
  const tone = new OscillatorNode(sound, { frequency: 180 });
  tone.connect(new GainNode(sound, { gain: 0.15 })).connect(sound.destination);
  tone.start();
  tone.stop(sound.currentTime + 0.07);
}

export function steer(board, places) {
  const stopAt = (chosen) => places.forEach((place) => (place.tabIndex = place === chosen ? 0 : -1));
  stopAt(places[0]);
  board.addEventListener("focusin", ({ target }) => places.includes(target) && stopAt(target));
  board.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || !places.includes(event.target)) return;
    const arrow = ARROWS[event.key];
    const ends = { Home: places[0], End: places.at(-1) };
    const next = arrow
      ? towards(event.target, arrow, places)
      : (ends[event.key] ?? named(event.target, event.key, places));
    if (next) next.focus();
    else if (arrow) bump();
    if (next || arrow) event.preventDefault();
  });
}
