// The cards that each player has won, and the pile.
import { h } from "../../dom.js";
import { t } from "../../words.js";
import { cardFace, shovelWords } from "./card.js";
import { noteCard } from "./claims.js";
import { cardInSheet } from "./secret-card.js";

/** @type {Scores<Moles.View>} */
export const scores = {
  tally({ moles }, player) {
    const won = moles.hands[player]?.won.length ?? 0;
    const goal = moles.stop_at;
    return {
      picture: "card",
      won,
      goal,
      words: goal !== null && t("page-cards-of", { count: won, total: goal }),
    };
  },

  footnote: ({ over, moles }) => !over && { picture: "cards", words: t("page-pile", { count: moles.pile }) },

  playerSheet(table, { over, moles }, { name, mine, taken }) {
    const hand = moles.hands[name];
    const held = hand?.shovels || null;
    const see = { icon: "eye", words: t("page-see-card"), work: () => cardInSheet(table, name) };
    const note = { icon: "edit", words: t("page-note-card"), work: () => noteCard(table, name) };
    return {
      about: !over && held !== null && t("page-holds", { shovels: shovelWords(held) }),
      tools: [mine && held !== null && see, moles.by_hand && (mine || !taken) && note],
      below: hand && [
        h("h3", {}, t("page-cards-won", { count: hand.won.length })),
        h("div", { class: "cards" }, hand.won.map(cardFace)),
      ],
    };
  },
};
