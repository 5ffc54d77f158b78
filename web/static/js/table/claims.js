// The real cards: a player says which one they hold, by picking it or by tapping its moles the first time.
import { action } from "../api.js";
import { button } from "../button.js";
import { cardFace, cardWords, editCard } from "../card.js";
import { h } from "../dom.js";
import { icon } from "../pictures.js";
import { sheet } from "../sheet.js";
import { t } from "../words.js";
import { send } from "./moves.js";
import { holdSeat } from "./seats.js";
import { now, readBox } from "./state.js";

async function sayCard(player, title) {
  // Others may have played on meanwhile, so a card is never late.
  const tell = ({ shovels, moles }) => send({ card: { shovels, moles }, player }, null);
  // No worth is offered beforehand: one left unchanged would be a wrong score.
  const enter = () => editCard(title, { shovels: null, moles: {} }, tell);
  await readBox(now.view.game);
  const real = new Map(now.box.deck.filter((card) => !card.stand_in).map((card) => [cardWords(card), card]));
  if (!real.size) return enter();
  const pick = (close) => (card) =>
    h(
      "button",
      { type: "button", class: "quiet", onclick: action(async () => close(await tell(card))) },
      cardFace(card),
    );
  return sheet(title, (close) => [
    button(icon("plus"), t("page-card-other"), async () => (await enter()) && close()),
    h("div", { class: "cards" }, [...real.values()].map(pick(close))),
  ]);
}

/** After a turn that ended with the card unknown. The hub checks it against the board as that turn left it. */
export const claim = (player) => sayCard(player, t("page-claim-title", { player }));

/** In secret, so that the hub can judge each turn unasked, and give hints. */
export async function noteCard(player) {
  await holdSeat(player);
  return sayCard(player, t("page-note-title", { player }));
}
