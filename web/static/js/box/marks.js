// The marks on one photo, and what a tap or a name does to them at each step of a lesson.
import { t } from "../words.js";
import { gridBetween, likelySize } from "./grid.js";
import { game, MOLES } from "./parts.js";

const HOLES = Array.from({ length: 10 }, (_, index) => String(index + 1));
const CORNERS = 4;
const MOST = 72;
// In these photos every piece is the same, so nothing is asked.
const ALL_ALIKE = { bare: "empty", backs: "back" };

/** Whether a photo needs no more taps. */
export function isComplete({ step, taps }) {
  const fewest = step === "more" ? 1 : game === MOLES ? HOLES.length : step === "backs" ? CORNERS : 1;
  return taps.length >= fewest && taps.every((tap) => tap.shows);
}

export class Marks {
  /** The photo's `taps` are changed in place. */
  constructor(photo) {
    this.photo = photo;
    this.taps = photo.taps;
    this.needsNames = !(photo.step in ALL_ALIKE);
    this.chosen = this.unnamed[0] ?? null;
    this.corners = null; // the four taps from which the backs were filled in, and the size of their grid
    this.size = null;
  }

  get unnamed() {
    return this.taps.filter((tap) => !tap.shows);
  }

  get freeHole() {
    return HOLES.find((slot) => !this.taps.some((tap) => tap.slot === slot));
  }

  get full() {
    return game === MOLES ? !this.freeHole : this.taps.length >= MOST;
  }

  get prompt() {
    const { step } = this.photo;
    const unnamed = this.unnamed.length;
    if (step === "bare") return this.full ? t("box-tap-holes-done") : t("box-tap-hole", { slot: this.freeHole });
    if (game === MOLES) {
      if (this.chosen) return t("box-tap-colour", this.chosen);
      return this.full ? t("box-tap-colours-done") : t("box-tap-mole", { slot: this.freeHole });
    }
    if (step === "backs") {
      const count = CORNERS - this.taps.length;
      return count > 0 ? t("box-tap-corner", { count }) : t("box-tap-backs-done");
    }
    if (unnamed) return t("box-tap-faces-name", { count: unnamed });
    return this.taps.length ? t("box-tap-faces-more", { count: this.taps.length }) : t("box-tap-faces");
  }

  /** With every hole marked, a tap can only mean the nearest. */
  tap(point) {
    if (!this.full) return this.add(point);
    const distance = ({ x, y }) => Math.hypot(x - point.x, y - point.y);
    this.chosen = this.taps.reduce((best, tap) => (distance(tap) < distance(best) ? tap : best));
  }

  add(point) {
    const slot = game === MOLES ? this.freeHole : null;
    this.chosen = { ...this.within(point), slot, shows: ALL_ALIKE[this.photo.step] ?? null };
    this.taps.push(this.chosen);
  }

  /** Once the fourth corner is in its place. True if that filled in the grid. */
  settle() {
    if (this.photo.step !== "backs" || this.taps.length !== CORNERS) return false;
    this.corners = [...this.taps];
    return this.fill(likelySize(this.corners));
  }

  fill(size) {
    const points = gridBetween(this.corners, size);
    if (!points) {
      this.corners = null;
      return false;
    }
    this.taps.splice(0, Infinity, ...points.map((point) => ({ ...point, slot: null, shows: "back" })));
    [this.size, this.chosen] = [size, null];
    return true;
  }

  /** A mole is named by itself. Tiles that were tapped together are named together. */
  name(shows) {
    const together = game !== MOLES && !this.chosen?.shows;
    for (const tap of together ? this.unnamed : [this.chosen].filter(Boolean)) tap.shows = shows;
    this.chosen = this.unnamed[0] ?? null;
  }

  move(across, down) {
    Object.assign(this.chosen, this.within({ x: this.chosen.x + across, y: this.chosen.y + down }));
  }

  remove() {
    this.taps.splice(this.taps.indexOf(this.chosen), 1);
    this.chosen = this.unnamed[0] ?? null;
  }

  clear() {
    this.taps.length = 0;
    this.chosen = this.corners = null;
  }

  within({ x, y }) {
    const clamp = (value, size) => Math.min(Math.max(Math.round(value), 0), size - 1);
    return { x: clamp(x, this.photo.width), y: clamp(y, this.photo.height) };
  }
}
