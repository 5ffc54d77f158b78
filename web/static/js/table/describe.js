// The present, in words: all that a sighted player can see now, and nothing that they would have to remember.
import { COLOURS, pieceName } from "../pictures.js";
import { listed, t } from "../words.js";
import { slotsOf } from "./grid.js";
import { HOLES } from "./meadow.js";

const MOST_NAMED = 4;
const sentences = (...parts) => parts.flat().filter(Boolean).join(" ");

export const holeWords = (hole, colour) => t("page-hole-shows", { place: hole, piece: pieceName(colour) });
const tileWords = (slot, face) => t("page-tile-is", { place: slot, piece: pieceName(face) });

/** What has to happen next. */
export function nextStep(view) {
  if (view.stage !== "playing") return t(`page-stage-${view.stage}`);
  if (view.moles) return t("page-flips-left", { count: view.moles.flips_left });
  const { phase, legal, pawns, team } = view.tiles;
  if (phase === "move-pawn") return t("page-next-pawn");
  if (phase === "free") return t("page-next-free");
  if (phase === "jump") return t("page-next-any");
  if (!pawns[team]) return t("page-next-border");
  return legal.length > MOST_NAMED
    ? t("page-next-marked")
    : t("page-next-among", { count: legal.length, places: legal });
}

export function outcomeWords(view) {
  if (view.tiles?.mode === "together") return t("page-all-win");
  return t("page-winners", { count: view.winners.length, players: view.winners });
}

export function turnWords(view) {
  if (view.over) return outcomeWords(view);
  return sentences(view.stage === "playing" && t("page-turn-is", { player: view.next }), nextStep(view));
}

export function boardWords(view) {
  if (view.moles) {
    const { board } = view.moles;
    return sentences(HOLES.map((hole) => board[hole] && holeWords(hole, board[hole]))) || nextStep(view);
  }
  const { face_up: faces, pawns, team } = view.tiles;
  const up = [...new Set([...view.path, ...Object.keys(faces)])].map((slot) => tileWords(slot, faces[slot]));
  const start = pawns[team] && t("page-pawn-at", { place: pawns[team] });
  return sentences(up.length ? [t("page-face-up"), ...up] : t("page-all-down"), start);
}

/** All five, always in one order: asking about one colour would give a card away. */
export function countWords({ moles }) {
  const count = (colour) => Object.values(moles.board).filter((shows) => shows === colour).length;
  return `${listed(COLOURS.map((colour) => t(`moles-${colour}`, { count: count(colour) })))}.`;
}

export function colourWords({ moles }) {
  return sentences(
    COLOURS.map((colour) => {
      const places = HOLES.filter((hole) => moles.board[hole] === colour);
      return t("page-colour-at", { piece: pieceName(colour), count: places.length, places });
    }),
  );
}

export function rowWords({ tiles }, row) {
  const slots = slotsOf(tiles).filter((slot) => slot[0] === row);
  return sentences(slots.map((slot) => tileWords(slot, tiles.face_up[slot] ?? "back")));
}

export function easelWords({ tiles }) {
  return t("page-missing", { count: tiles.missing.length, pieces: tiles.missing.map(pieceName) });
}

export function scoreWords(view) {
  const score = ({ name }) =>
    t("page-score", { player: name, shovels: t("page-shovels", { count: view.scores[name] }) });
  return sentences(view.players.map(score), t("page-pile", { count: view.moles.pile }));
}
