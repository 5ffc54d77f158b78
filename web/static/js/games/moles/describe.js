// The meadow and the scores, in words.
import { pieceName } from "../../pictures.js";
import { listed, sentences, t } from "../../words.js";
import { moleWords, shovelWords } from "./card.js";
import { COLOURS, HOLES } from "./pieces.js";

/** @param {string} hole @param {string} colour */
export const holeWords = (hole, colour) => t("page-hole-shows", { place: hole, piece: pieceName(colour) });

/** @param {Moles.View} view @param {string} colour */
const holesOf = ({ moles }, colour) => HOLES.filter((hole) => moles.board[hole] === colour);

/** All five, always in one order: asking about one colour would give a card away. @param {Moles.View} view */
const countWords = (view) =>
  `${listed(COLOURS.map((colour) => moleWords(colour, holesOf(view, colour).length)))}.`;

/** @param {Moles.View} view */
function colourWords(view) {
  return sentences(
    COLOURS.map((colour) => {
      const places = holesOf(view, colour);
      return t("page-colour-at", { piece: pieceName(colour), count: places.length, places });
    }),
  );
}

/** @param {Moles.View} view */
function scoreWords({ players, scores, moles }) {
  const each = players.map(({ name }) =>
    t("page-score", { player: name, shovels: shovelWords(scores?.[name] ?? 0) }),
  );
  return sentences([...each, t("page-pile", { count: moles.pile })]);
}

/** @type {Description<Moles.View>} */
export const describe = {
  nextStep: ({ moles }) => t("page-flips-left", { count: moles.flips_left }),
  board: ({ moles: { board } }) =>
    sentences(HOLES.map((hole) => board[hole] && holeWords(hole, board[hole]))),
  queries: () => [
    { label: t("page-tell-counts"), answer: countWords },
    { label: t("page-tell-colours"), answer: colourWords },
    { label: t("page-scores"), answer: scoreWords },
  ],
};
