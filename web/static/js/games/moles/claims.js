// The real cards: a player says which one they hold, by picking it or by tapping its moles the first time.
import { action, get, remove } from "../../api.js";
import { button } from "../../button.js";
import { h } from "../../dom.js";
import { announce } from "../../live.js";
import { icon } from "../../pictures.js";
import { sheet } from "../../sheet.js";
import { caughtUp, STREAM_LAG, send } from "../../table/moves.js";
import { holdsSeat } from "../../table/seats.js";
import { lookAway, showInSheet } from "../../table/secret.js";
import { pathOf, undoable } from "../../table/undo.js";
import { DEMO } from "../../util.js";
import { t } from "../../words.js";
import { cardFace, cardWords } from "./card.js";
import { editCard } from "./card-form.js";
import { mendBoard } from "./mend-board.js";
import { isMoles } from "./pieces.js";

/** @typedef {{card: Moles.Card, why?: string}} Told */

/** The owner's own cards, less those that have been won. @param {Table} table */
async function cardsLeft({ view }) {
  /** Read afresh, since it gains each card that is entered. @type {Moles.Box} */
  const box = await get(`/api/boxes/${view.game}`);
  const left = box.deck.filter((card) => !card.stand_in);
  for (const won of isMoles(view) ? Object.values(view.moles.hands).flatMap((hand) => hand?.won ?? []) : []) {
    const at = left.findIndex((card) => cardWords(card) === cardWords(won));
    if (at >= 0) left.splice(at, 1);
  }
  return [...new Map(left.map((card) => [cardWords(card), card])).values()];
}

/**
 * Gives what was sent, unless the sheet is dismissed.
 * @param {Table} table @param {string} player @param {string} title
 */
async function sayCard(table, player, title) {
  /** @type {Told | undefined} */
  let told;
  /** Others may have played on meanwhile, so a card is never late. @param {Moles.Card} card */
  async function tell({ shovels, moles }) {
    const card = { shovels, moles };
    told = { card, why: (await send(table, { card, player }, null)).why };
  }
  // No worth is offered beforehand: one left unchanged would be a wrong score.
  const enter = () => editCard(title, tell, { shovels: 0, moles: {} });
  /** @param {Moles.Card[]} cards */
  const pick = (cards) =>
    sheet(title, (close) => {
      /** @param {Moles.Card} card */
      const choice = (card) =>
        h(
          "button",
          { type: "button", class: "quiet", onclick: action(() => tell(card).then(close)) },
          cardFace(card),
        );
      return [
        button(icon("plus"), t("page-card-other"), async () => (await enter()) && close()),
        h("div", { class: "cards" }, cards.map(choice)),
      ];
    });
  const cards = await cardsLeft(table);
  await (cards.length ? pick(cards) : enter());
  return told;
}

/**
 * A card that missed is kept, and judged at each later turn: a slip in it must be seen now.
 * @param {Table} table @param {string} player @param {Moles.Card} card @param {string} why
 */
async function askWhatIsWrong(table, player, card, why) {
  let wrong = "";
  await showInSheet(table, player, (close) => {
    announce(`${cardWords(card)}. ${why}`, true);
    /** @param {string} what */
    const blame = (what) => () => {
      wrong = what;
      close();
    };
    return [
      h("div", { class: "secret large" }, cardFace(card)),
      h("p", {}, why),
      button(icon("edit"), t("page-claim-again"), blame("card")),
      !DEMO && table.view.stage === "playing" && button(icon("table"), t("page-claim-board"), blame("board")),
    ];
  });
  return wrong;
}

/**
 * After a turn that ended with the card unknown. The hub checks it against the board as that turn left it.
 * @param {Table} table @param {string} player
 */
export async function claim(table, player) {
  const told = await sayCard(table, player, t("page-claim-title", { player }));
  if (!told?.why) return;
  const entered = undoable(await caughtUp(table)).find(
    (move) => move.kind === "card" && move.player === player,
  );
  const wrong = await askWhatIsWrong(table, player, told.card, told.why);
  if (!wrong || !entered) return;
  const seen = table.view;
  await remove(pathOf(seen, entered));
  await table.until((view) => view.revision !== seen.revision, STREAM_LAG);
  if (wrong === "board" && !(await mendBoard(table, true))) return;
  await claim(table, player);
}

/**
 * In secret, so that the hub can judge each turn unasked, and give hints.
 * @param {Table} table @param {string} player
 */
export async function noteCard(table, player) {
  const alone = (await holdsSeat(table, player)) && (await lookAway(table, player));
  return alone && sayCard(table, player, t("page-note-title", { player }));
}
