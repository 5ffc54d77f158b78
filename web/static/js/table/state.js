// What this page knows: the table's latest view, and the box of the game that is on.
import { get } from "../api.js";
import { ANIMALS, picture, usePieces } from "../pictures.js";

export const DEMO = "demo" in document.documentElement.dataset;
/** `hint` is the hint on show, at which the board points. `boxes` counts the times that the box was read. */
export const now = { view: null, box: null, boxes: 0, hint: null };
const painters = [];

/** `paint(view)` is called after every change. */
export const onChange = (paint) => painters.push(paint);

export function repaint() {
  for (const paint of painters) paint(now.view);
}

const waiting = new Set();
onChange((view) => waiting.forEach((look) => look(view)));

/** Waits until the view passes a test, but never for longer than `patience` milliseconds. */
export function until(test, patience) {
  return new Promise((resolve) => {
    const done = () => resolve(waiting.delete(look));
    const look = (view) => test(view) && done();
    waiting.add(look);
    setTimeout(done, patience);
    look(now.view);
  });
}

export async function readBox(game) {
  now.box = await get(`/api/boxes/${game}`);
  now.boxes += 1;
  usePieces([{ id: "back", thumbnail: now.box.thumbnails.back }, ...now.box.tiles]);
}

export const playerNamed = (name) => now.view.players.find((player) => player.name === name);
export const mySeats = () => now.view.players.filter((player) => player.mine);

/** A player who chose no animal gets one that nobody else has, so that a child can tell whose turn it is. */
export function animalOf(name) {
  const { players } = now.view;
  const chose = (player) => ANIMALS.includes(player.animal);
  const player = playerNamed(name);
  if (player && chose(player)) return player.animal;
  const spare = ANIMALS.filter((animal) => !players.some((other) => other.animal === animal));
  return spare[players.filter((other) => !chose(other)).indexOf(player)] ?? "molehill";
}

export const avatar = (name) => picture(animalOf(name));
