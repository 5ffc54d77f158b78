// What has just happened, for the eye and for the live region. Nothing is kept once the next thing happens.
import { cardFace, cardWords } from "../card.js";
import { byId, h, redraw } from "../dom.js";
import { announce } from "../live.js";
import { icon, picture, piece, pieceName } from "../pictures.js";
import { t } from "../words.js";
import { boardWords, easelWords, holeWords, nextStep, turnWords } from "./describe.js";
import { entersOpening } from "./opening.js";

const GOOD = ["card-won", "right", "advanced", "home", "placed"];
const OVER = ["card-missed", "turn-ended", "wrong", "too-early", "stuck", "passed", "dead-end", "swap"];
const REFUSED = [
  "same-pair",
  "not-start",
  "not-adjacent",
  "face-up",
  "bad-start",
  "move-pawn-first",
  "pawn-is-fixed",
];
const VERDICTS = [...GOOD, ...OVER, ...REFUSED, "flipped", "free", "peeked", "move-pawn"];
const THIRD_FLIPS = ["card-won", "card-missed", "turn-ended"];
// After these, a listener can no longer work out which tiles are face up.
const RESHAPING = ["game-started", "undone", "corrected", "table-accepted", "resumed"];

let latest = [];
let told = null;

/** A hint, or a missed tile, is out of date once another move has been judged. */
export function sinceLastVerdict(notices) {
  return notices.slice(
    Math.max(
      notices.findLastIndex(({ code }) => VERDICTS.includes(code)),
      0,
    ),
  );
}

const lastWon = (view, player) => view.moles?.hands[player]?.won.at(-1);

/** A verdict on a third flip is about the card, so the flip itself is said before it. */
function wordsOf({ code, text, values }) {
  const unsaid = THIRD_FLIPS.includes(code) && values.place && !text.includes(pieceName(values.shows));
  return unsaid ? `${holeWords(values.place, values.shows)} ${text}` : text;
}

/** Holes that changed with no flip to tell of it: the opening board, an undo, a correction. */
function unsaidHoles(view, notices) {
  const heard = { ...(told?.id === view.id && told.moles?.board) };
  for (const { code, values } of notices) {
    if (values.place && (code === "flipped" || THIRD_FLIPS.includes(code)))
      heard[values.place] = values.shows;
  }
  const changed = Object.entries(view.moles.board).filter(([hole, colour]) => heard[hole] !== colour);
  return changed.map(([hole, colour]) => holeWords(hole, colour));
}

function unsaidTiles(view, notices) {
  const { guess, team } = view.tiles;
  const reshaped = notices.some(({ code }) => RESHAPING.includes(code));
  const moved = reshaped || view.moves !== told?.moves;
  return [
    reshaped && boardWords(view),
    (reshaped || team !== told?.tiles?.team) && !view.over && easelWords(view),
    moved && view.stage === "playing" && nextStep(view),
    guess && guess !== told?.tiles?.guess && t("page-guess-is", { piece: pieceName(guess) }),
  ];
}

function spoken(view, notices) {
  const won = ({ code, values }) => code === "card-won" && lastWon(view, values.player);
  const said = notices.flatMap((notice) => [
    wordsOf(notice),
    won(notice) && t("page-card-was", { card: cardWords(won(notice)) }),
  ]);
  if (!view.game) return said;
  return [...said, ...(view.moles ? unsaidHoles(view, notices) : unsaidTiles(view, notices))];
}

/** Takes the public notices of a new view. After a break, only the present is announced. */
export function hear(view, notices, fresh) {
  const changed = view.id !== told?.id || view.moves !== told.moves || view.stage !== told.stage;
  // Whose turn it is has its own place on the screen.
  const shown = notices.filter(({ code }) => code !== "your-turn");
  if (shown.length || changed) latest = sinceLastVerdict(shown);
  const present = () =>
    view.game && changed ? [turnWords(view), view.stage === "playing" && boardWords(view)] : [];
  announce((fresh ? present() : spoken(view, notices)).filter(Boolean).join(" "));
  told = view;
}

export const lastWords = () => latest.map(wordsOf).join(" ");

function marks({ code, values }, view) {
  const card = code === "card-won" && lastWon(view, values.player);
  if (card) return cardFace(card);
  const sign = GOOD.includes(code) ? "yes" : REFUSED.includes(code) ? "undo" : OVER.includes(code) && "pass";
  const shows = code === "same-pair" ? values.was : values.shows;
  const subject = shows ? piece(shows) : picture("molehill");
  return h("span", { class: "mark" }, subject, sign && h("span", { class: "done" }, icon(sign)));
}

const guides = (view) => view.game && !view.over && !view.question && !entersOpening(view);

function draw(view) {
  if (!latest.length) {
    return guides(view) && h("div", { class: "news" }, picture("molehill"), h("p", {}, nextStep(view)));
  }
  const [first] = latest;
  const tone = GOOD.includes(first.code) ? "good" : REFUSED.includes(first.code) ? "bad" : "";
  return h(
    "div",
    { class: `news ${tone}`, "data-code": first.code },
    marks(first, view),
    h("p", {}, lastWords()),
  );
}

export function paintNews(view) {
  redraw(byId("news"), [latest, guides(view) && nextStep(view)], () => draw(view));
}
