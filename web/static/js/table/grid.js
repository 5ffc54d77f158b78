// The tiles, as they lie. The buttons are made once and then only changed, so that nobody loses their place.
import { h, redraw, set } from "../dom.js";
import { picture, piece, pieceName } from "../pictures.js";
import { t } from "../words.js";
import { steer } from "./keys.js";
import { avatar, now } from "./state.js";

const NO_FACE = [undefined, "back", "unknown", "empty"];

export function slotsOf({ rows, columns }) {
  return [..."ABCDEF".slice(0, rows)].flatMap((row) =>
    Array.from({ length: columns }, (_, index) => row + (index + 1)),
  );
}

/** The picture of a tile that the camera sees face up, though the game has it face down. */
export function astray(view, slot) {
  return slot in view.tiles.face_up || NO_FACE.includes(view.seen[slot]) ? null : view.seen[slot];
}

/** Where the mover may tap: a tile to turn, or a start for the pawn. */
export const openTo = ({ tiles }) => (tiles.phase === "move-pawn" ? tiles.free_starts : tiles.legal);

function facts(view, slot, hinted) {
  const { tiles } = view;
  const team = tiles.pawns.indexOf(slot);
  return {
    face: tiles.face_up[slot] ?? astray(view, slot) ?? "back",
    astray: Boolean(astray(view, slot)),
    step: view.path.indexOf(slot) + 1,
    open: view.stage === "playing" && openTo(view).includes(slot),
    pawn: team >= 0,
    owner: team >= 0 && tiles.mode === "race" ? view.players[team].name : null,
    hinted: hinted(slot),
  };
}

function words(slot, it, phase) {
  return [
    t("page-tile", { place: slot, piece: pieceName(it.face) }),
    it.step && t("page-is-step", { count: it.step }),
    it.astray && t("page-is-astray"),
    it.pawn && (it.owner ? t("page-is-start-of", { player: it.owner }) : t("page-is-start")),
    it.open && t(phase === "move-pawn" ? "page-is-free-start" : "page-is-open"),
    it.hinted && t("page-is-hinted"),
  ]
    .filter(Boolean)
    .join(", ");
}

export function grid(size, onTap) {
  const slots = slotsOf(size);
  const buttons = slots.map((slot) =>
    h("button", { type: "button", class: "place tile", "data-place": slot, onclick: () => onTap(slot) }),
  );
  const group = {
    class: "tiles",
    role: "group",
    "aria-label": t("page-tiles"),
    "aria-describedby": "board-keys",
  };
  const element = h("div", group, buttons);
  element.style.setProperty("--columns", size.columns);
  element.style.setProperty("--shape", size.columns / size.rows);
  steer(element, buttons);

  function show(view, { asked, hinted }) {
    slots.forEach((slot, index) => {
      const button = buttons[index];
      const it = facts(view, slot, hinted);
      set(button, "aria-label", words(slot, it, view.tiles.phase));
      set(button, "aria-current", asked.includes(slot) || null);
      for (const name of ["open", "astray", "hinted"]) set(button, `data-${name}`, it[name]);
      redraw(button, [it.face, it.step, it.pawn, it.owner, now.boxes], () => [
        piece(it.face),
        it.face === "back" && h("span", { class: "tag" }, slot),
        it.step > 0 && h("span", { class: "done" }, it.step),
        it.pawn && h("span", { class: "pawn" }, it.owner ? avatar(it.owner) : picture("pawn")),
      ]);
    });
  }

  return { element, show, focus: (slot) => buttons[slots.indexOf(slot)].focus() };
}
