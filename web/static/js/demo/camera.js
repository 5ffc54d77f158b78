// The demo camera's picture: a film while something moves, a still otherwise.
import { get } from "../api.js";
import { byId, typedById } from "../dom.js";
import { pause } from "../util.js";

// Milliseconds.
const FILM = 100;
const STILL = 1500;
const MOVING = 3500;

/**
 * `withheld()` is true while the players must not see the table.
 * @param {Table} table @param {() => boolean} withheld
 */
export function watchCamera(table, withheld) {
  const frame = typedById("frame", HTMLImageElement);
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  let movedAt = 0;

  async function showFrame() {
    const before = frame.src;
    frame.src = URL.createObjectURL(await get("/api/camera.jpg"));
    await frame.decode();
    frame.hidden = withheld();
    URL.revokeObjectURL(before);
  }

  async function loop() {
    for (let shownAt = -Infinity; ; await pause(FILM)) {
      const now = performance.now();
      const due = now - shownAt >= STILL || (now - movedAt < MOVING && !calm.matches);
      if (!due || !table.game || document.hidden || withheld()) continue;
      shownAt = now;
      // A frame that fails is followed by another.
      await showFrame().catch(() => pause(STILL));
    }
  }

  loop();
  return {
    moved() {
      movedAt = performance.now();
    },
    paint() {
      byId("look-away").hidden = !withheld();
      if (withheld()) frame.hidden = true;
    },
  };
}
