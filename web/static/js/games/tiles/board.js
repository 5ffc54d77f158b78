// The tiles, as they lie.
import { h, redraw, set } from "../../dom.js";
import { picture, piece, pieceName } from "../../pictures.js";
import { placeGrid } from "../../table/grid.js";
import { avatar } from "../../table/state.js";
import { present } from "../../util.js";
import { t } from "../../words.js";
import { openSlots, strayFace } from "./pieces.js";

/** @param {Tiles.View} view @param {string} slot @param {Hint | null} hint */
function factsOf(view, slot, hint) {
  const { tiles } = view;
  const team = tiles.pawns.indexOf(slot);
  return {
    face: tiles.face_up[slot] ?? strayFace(view, slot) ?? "back",
    astray: Boolean(strayFace(view, slot)),
    step: view.path.indexOf(slot) + 1,
    open: openSlots(view).includes(slot),
    pawn: team >= 0,
    owner: team >= 0 && tiles.mode === "race" ? view.players[team].name : null,
    hinted: hint?.place ? slot === hint.place : slot[0] === hint?.row,
  };
}

/** @param {string} slot @param {ReturnType<typeof factsOf>} it @param {string} phase */
function label(slot, it, phase) {
  return present([
    t("page-tile", { place: slot, piece: pieceName(it.face) }),
    it.step > 0 && t("page-is-step", { count: it.step }),
    it.astray && t("page-is-astray"),
    it.pawn && (it.owner ? t("page-is-start-of", { player: it.owner }) : t("page-is-start")),
    it.open && t(phase === "move-pawn" ? "page-is-free-start" : "page-is-open"),
    it.hinted && t("page-is-hinted"),
  ]).join(", ");
}

/** @type {TablePart<Tiles.View>["board"]} */
export function board({ tiles }, tap) {
  const { element, buttons } = placeGrid(tiles, t("page-tiles"), tap);
  return {
    element,
    paint(view, { asked, hint, boxRead }) {
      for (const [slot, button] of buttons) {
        const it = factsOf(view, slot, hint);
        set(button, "aria-label", label(slot, it, view.tiles.phase));
        set(button, "aria-current", asked.includes(slot) || null);
        set(button, "data-open", it.open);
        set(button, "data-astray", it.astray);
        set(button, "data-hinted", it.hinted);
        redraw(button, [it.face, it.step, it.pawn, it.owner, boxRead], () => [
          piece(it.face),
          it.face === "back" && h("span", { class: "tag" }, slot),
          it.step > 0 && h("span", { class: "done" }, it.step),
          it.pawn && h("span", { class: "pawn" }, it.owner ? avatar(view, it.owner) : picture("pawn")),
        ]);
      }
    },
  };
}
