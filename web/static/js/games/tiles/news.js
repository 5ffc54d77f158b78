// The verdicts of Chien Bleu, and what a listener needs besides.
import { pieceName } from "../../pictures.js";
import { t } from "../../words.js";
import { describe, easelWords } from "./describe.js";

// After these, a listener can no longer work out which tiles are face up.
const RESHAPING = ["game-started", "undone", "corrected", "table-accepted", "resumed"];

/** @type {(tone: VerdictTone, codes: string[]) => Record<string, VerdictTone>} */
const toned = (tone, codes) => Object.fromEntries(codes.map((code) => [code, tone]));

/** @type {News<Tiles.View>} */
export const news = {
  verdicts: {
    ...toned("good", ["right", "advanced", "home", "placed"]),
    ...toned("over", ["wrong", "too-early", "stuck", "passed", "dead-end", "swap"]),
    ...toned("refused", [
      "not-start",
      "not-adjacent",
      "face-up",
      "bad-start",
      "move-pawn-first",
      "pawn-is-fixed",
    ]),
    ...toned("plain", ["free", "peeked", "move-pawn"]),
  },

  unsaid(view, before, notices) {
    const { guess, team } = view.tiles;
    const reshaped = notices.some(({ code }) => RESHAPING.includes(code));
    return [
      reshaped && describe.board(view),
      (reshaped || team !== before?.tiles.team) && !view.over && easelWords(view),
      (reshaped || view.moves !== before?.moves) && view.stage === "playing" && describe.nextStep(view),
      guess && guess !== before?.tiles.guess && t("page-guess-is", { piece: pieceName(guess) }),
    ];
  },
};
