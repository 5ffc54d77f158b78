// The verdicts of Up and Down, and what a listener needs besides.
import { pieceName } from "../../pictures.js";
import { verdictPicture } from "../../table/news.js";
import { last } from "../../util.js";
import { t } from "../../words.js";
import { cardFace, cardWords } from "./card.js";
import { holeWords } from "./describe.js";

const THIRD_FLIPS = ["card-won", "card-missed", "turn-ended"];

/** @param {Moles.View} view @param {Notice} notice */
const cardWon = ({ moles }, { code, values }) =>
  code === "card-won" && last(moles.hands[values.player ?? ""]?.won ?? []);

/** @type {News<Moles.View>} */
export const news = {
  verdicts: {
    flipped: "plain",
    "card-won": "good",
    "card-missed": "over",
    "turn-ended": "over",
    "same-pair": "refused",
  },

  due: {
    "same-pair": ({ seen, moles }, { values: { place = "" } }) =>
      place in seen && seen[place] !== moles.board[place],
  },

  // A verdict on a third flip is about the card, so the flip itself is said before it.
  words({ code, text, values: { place, shows } }) {
    const unsaid = THIRD_FLIPS.includes(code) && place && shows && !text.includes(pieceName(shows));
    return unsaid ? `${holeWords(place, shows)} ${text}` : text;
  },

  picture(view, notice) {
    /** @type {Moles.NoticeValues} */
    const values = notice.values;
    const card = cardWon(view, notice);
    return card ? cardFace(card) : notice.code === "same-pair" && verdictPicture(values.was, "refused");
  },

  pictureWords(view, notice) {
    const card = cardWon(view, notice);
    return card && t("page-card-was", { card: cardWords(card) });
  },

  // Holes that changed with no flip to tell of it: the opening board, an undo, a correction.
  unsaid(view, before, notices) {
    const heard = { ...before?.moles.board };
    for (const { code, values } of notices) {
      const isFlip = code === "flipped" || THIRD_FLIPS.includes(code);
      if (isFlip && values.place && values.shows) heard[values.place] = values.shows;
    }
    return Object.entries(view.moles.board).map(
      ([hole, colour]) => heard[hole] !== colour && holeWords(hole, colour),
    );
  },
};
