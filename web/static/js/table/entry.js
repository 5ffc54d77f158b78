// A move entered by hand: the place is tapped, then what it showed.
import { action, post } from "../api.js";
import { toast } from "../live.js";
import { pickPiece, yesOrNo } from "../picker.js";
import { COLOURS, piece, pieceName } from "../pictures.js";
import { t } from "../words.js";
import { nextStep } from "./describe.js";
import { openTo } from "./grid.js";
import { caughtUp, send } from "./moves.js";
import { now } from "./state.js";

const SPECIALS = ["shortcut", "flip-two", "swap", "dead-end"];
const SITS_OUT = { together: ["swap", "dead-end"], race: ["flip-two"] };

// The board is free for the next tap at once; that tap then waits for this move's verdict.
const submit = (line, after) => void action(send)(line, after);

export const picturesIn = (tiles) => tiles.pictures.filter((id) => !SITS_OUT[tiles.mode].includes(id));

export function pickColour(hole, but) {
  const others = COLOURS.filter((colour) => colour !== but);
  return pickPiece(t("page-shows-now", { place: hole }), others, { kind: "colours" });
}

export function pickFace(slot, tiles) {
  return pickPiece(t("page-tile-shows", { place: slot }), picturesIn(tiles), { another: true });
}

export function wasNamed(slot, shows) {
  return yesOrNo(t("page-was-named", { place: slot, piece: pieceName(shows) }), piece(shows));
}

/** Fixes the name of the next tile at the hub, before anyone sees its face. */
export async function nameTile(title, tiles) {
  const guess = await pickPiece(title, picturesIn(tiles), { marked: now.hint?.piece });
  if (guess) await post("/api/game/guess", { guess });
  return guess;
}

async function flip(hole, view) {
  if (view.moles.flipped.includes(hole)) return toast(t("page-flipped-already", { place: hole }), "bad");
  const shows = await pickColour(hole, view.moles.board[hole]);
  return shows && submit({ flip: hole, shows }, view.moves);
}

/** Playing on means that the name was right; but these tiles act at once, and cannot wait for that. */
function needsJudging(shows, view) {
  const { phase, missing, house_rules: rules } = view.tiles;
  if (phase === "free" || (SPECIALS.includes(shows) && rules.includes("specials-on-sight"))) return false;
  return shows === "house"
    ? view.path.length > 0 && !missing.length
    : shows === "swap" || shows === "flip-two";
}

async function turn(slot, view) {
  const { tiles } = view;
  const strict = view.predictions === "entered" && tiles.phase !== "free";
  const guess = tiles.guess ?? (strict ? await nameTile(t("page-name-it", { place: slot }), tiles) : null);
  if (guess === undefined) return;
  const shows = await pickFace(slot, tiles);
  if (!shows) return;
  const named = guess ? guess === shows : !needsJudging(shows, view) || (await wasNamed(slot, shows));
  if (named === undefined) return;
  const acts = named || tiles.house_rules.includes("specials-on-sight");
  const optional =
    shows === "swap" && acts && tiles.phase !== "free" && tiles.house_rules.includes("swap-optional");
  const swaps = !optional || (await yesOrNo(t("page-takes-swap"), piece("swap")));
  if (swaps === undefined) return;
  submit({ turn: slot, shows, guess, missed: !guess && !named, declined: !swaps }, view.moves);
}

export async function enterAt(place) {
  const view = await caughtUp();
  if (view.stage !== "playing") return toast(nextStep(view), "bad");
  if (view.moles) return flip(place, view);
  if (!openTo(view).includes(place))
    return toast(`${t("page-not-there", { place })} ${nextStep(view)}`, "bad");
  return view.tiles.phase === "move-pawn" ? submit({ pawn: place }, view.moves) : turn(place, view);
}
