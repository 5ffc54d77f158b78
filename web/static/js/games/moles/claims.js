// The real cards: a player says which one they hold, by picking it or by tapping its moles the first time.
import { action, get } from "../../api.js";
import { button } from "../../button.js";
import { h } from "../../dom.js";
import { icon } from "../../pictures.js";
import { sheet } from "../../sheet.js";
import { send } from "../../table/moves.js";
import { holdSeat } from "../../table/seats.js";
import { t } from "../../words.js";
import { cardFace, cardWords } from "./card.js";
import { editCard } from "./card-form.js";

/** @param {Table} table @param {string} player @param {string} title */
async function sayCard(table, player, title) {
  /** Others may have played on meanwhile, so a card is never late. @param {Moles.Card} card */
  const tell = ({ shovels, moles }) => send(table, { card: { shovels, moles }, player }, null);
  // No worth is offered beforehand: one left unchanged would be a wrong score.
  const enter = () => editCard(title, tell, { shovels: 0, moles: {} });
  /** Read afresh, since it gains each card that is entered. @type {Moles.Box} */
  const box = await get(`/api/boxes/${table.view.game}`);
  const real = new Map(box.deck.filter((card) => !card.stand_in).map((card) => [cardWords(card), card]));
  if (!real.size) return enter();
  return sheet(title, (close) => {
    const choices = [...real.values()].map((card) =>
      h(
        "button",
        { type: "button", class: "quiet", onclick: action(() => tell(card).then(close)) },
        cardFace(card),
      ),
    );
    return [
      button(icon("plus"), t("page-card-other"), async () => (await enter()) && close()),
      h("div", { class: "cards" }, choices),
    ];
  });
}

/**
 * After a turn that ended with the card unknown. The hub checks it against the board as that turn left it.
 * @param {Table} table @param {string} player
 */
export const claim = (table, player) => sayCard(table, player, t("page-claim-title", { player }));

/**
 * In secret, so that the hub can judge each turn unasked, and give hints.
 * @param {Table} table @param {string} player
 */
export async function noteCard(table, player) {
  await holdSeat(table, player);
  return sayCard(table, player, t("page-note-title", { player }));
}
