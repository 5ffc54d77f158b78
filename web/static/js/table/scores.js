// The players and their shovels. Tapping one opens their cards won, their seat and their hints.
import { put } from "../api.js";
import { button } from "../button.js";
import { cardFace, times } from "../card.js";
import { byId, h, redraw } from "../dom.js";
import { icon, picture } from "../pictures.js";
import { sheet } from "../sheet.js";
import { t } from "../words.js";
import { noteCard } from "./claims.js";
import { freeSeat, takeSeat } from "./seats.js";
import { cardInSheet } from "./secret.js";
import { DEMO, avatar, now, playerNamed } from "./state.js";
import { easel } from "./turn.js";

function seatButtons(player, view, then) {
  const { name, mine, taken } = player;
  const known = view.moles && view.moles.hands[name]?.shovels;
  const others = view.players.filter((other) => other.hints && other !== player).map((other) => other.name);
  const switchHints = () => put("/api/game/options", { hints: player.hints ? others : [...others, name] });
  return [
    mine &&
      known &&
      button(
        icon("eye"),
        t("page-see-card"),
        then(() => cardInSheet(name)),
      ),
    view.moles?.by_hand &&
      (mine || !taken) &&
      button(
        icon("edit"),
        t("page-note-card"),
        then(() => noteCard(name)),
      ),
    button(picture("bulb"), t(player.hints ? "page-hints-stop" : "page-hints-give"), then(switchHints)),
    taken
      ? button(
          icon("phone"),
          t(mine ? "page-seat-leave" : "page-seat-free"),
          then(() => freeSeat(name)),
        )
      : button(
          icon("phone"),
          t("page-seat-take"),
          then(() => takeSeat(name)),
        ),
  ];
}

function openPlayer(name) {
  const { view } = now;
  const player = playerNamed(name);
  const hand = view.moles?.hands[name];
  const own = view.tiles?.mode === "race" && view.tiles.easels[view.players.indexOf(player)];
  sheet(name, (close) => {
    const then = (work) => () => {
      close();
      return work();
    };
    const seat = player.mine ? "page-seat-here" : player.taken ? "page-seat-elsewhere" : "page-seat-nowhere";
    const held = hand?.shovels && t("page-holds", { shovels: t("page-shovels", { count: hand.shovels }) });
    return [
      h("p", { class: "prompt" }, avatar(name), [t(seat), !view.over && held].filter(Boolean).join(" ")),
      own && easel(own),
      !view.over && seatButtons(player, view, then),
      hand && h("h3", {}, t("page-cards-won", { count: hand.won.length })),
      hand && h("div", { class: "cards" }, hand.won.map(cardFace)),
    ];
  });
}

function row(player, view) {
  const { name } = player;
  const score = view.scores?.[name];
  const won = view.moles?.hands[name]?.won.length ?? 0;
  const label = [
    name,
    score !== undefined && t("page-shovels", { count: score }),
    view.moles?.stop_at && t("page-cards-of", { count: won, total: view.moles.stop_at }),
    view.winners.includes(name) && t("page-is-winner"),
    player.hints && t("page-has-hints"),
    player.mine && t("page-is-mine"),
  ];
  const slot = (index) => (index < won ? picture("card") : h("i"));
  const attributes = {
    type: "button",
    "data-key": name,
    "aria-label": label.filter(Boolean).join(", "),
    "aria-current": name === view.next || null,
    onclick: () => openPlayer(name),
  };
  const badges = h(
    "span",
    { class: "badges" },
    h("span", { class: "slots" }, times(Math.min(view.moles?.stop_at ?? won, 8), slot)),
    view.winners.includes(name) && picture("cup"),
    player.hints && picture("bulb"),
    player.mine && !DEMO && picture("phone"),
  );
  const shovels = score !== undefined && h("span", { class: "score" }, h("b", {}, score), picture("shovel"));
  return h(
    "li",
    {},
    h("button", attributes, avatar(name), h("span", { class: "name" }, name), badges, shovels),
  );
}

function draw(view) {
  return h(
    "section",
    { class: "stack", "aria-labelledby": "scores-title" },
    h("h2", { id: "scores-title", class: "unseen" }, t(view.moles ? "page-scores" : "page-players")),
    h(
      "ul",
      { class: "scores plain" },
      view.players.map((player) => row(player, view)),
    ),
    view.moles &&
      !view.over &&
      h("p", { class: "pile soft" }, picture("cards"), t("page-pile", { count: view.moles.pile })),
  );
}

export function paintScores(view) {
  const facts = [view.id, view.players, view.next, view.scores, view.winners, view.moles?.pile];
  redraw(byId("scores"), facts, () => view.game && draw(view));
}
