// The cards that each player has won, and the pile.
import { h } from "../../dom.js";
import { sentences, t } from "../../words.js";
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

  footnote({ over, moles: { pile, stop_at } }) {
    const words = sentences([
      t("page-pile", { count: pile }),
      stop_at !== null && t("page-stops-at", { count: stop_at }),
    ]);
    return !over && { picture: "cards", words };
  },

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
