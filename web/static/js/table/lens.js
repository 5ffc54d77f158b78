// The demo camera's picture: a film while something moves, a still otherwise.
import { get } from "../api.js";
import { byId } from "../dom.js";
import { pause } from "./moves.js";
import { now, onChange } from "./state.js";

// Milliseconds.
const FILM = 100;
const STILL = 1500;
const MOVING = 3500;
const calm = matchMedia("(prefers-reduced-motion: reduce)");
let stirred = 0;

export const stir = () => (stirred = performance.now());
const lookAway = () => Boolean(now.view?.tiles?.look_away);

async function showFrame() {
  const frame = byId("frame");
  const before = frame.src;
  frame.src = URL.createObjectURL(await get("/api/camera.jpg"));
  await frame.decode();
  frame.hidden = lookAway();
  URL.revokeObjectURL(before);
}

export async function watchCamera() {
  onChange(() => {
    stir();
    byId("blind").hidden = !lookAway();
    if (lookAway()) byId("frame").hidden = true;
  });
  for (let shown = -Infinity; ; await pause(FILM)) {
    const moving = performance.now() - stirred < MOVING && !calm.matches;
    if (!now.view || document.hidden || lookAway() || (!moving && performance.now() - shown < STILL))
      continue;
    shown = performance.now();
    // A frame that fails is followed by another.
    await showFrame().catch(() => pause(STILL));
  }
}
