// Whose turn it is, and how far it has got: the flips left, or the easel.
import { times } from "../card.js";
import { byId, h, redraw } from "../dom.js";
import { icon, picture, piece, pieceName } from "../pictures.js";
import { t } from "../words.js";
import { avatar, now } from "./state.js";

const FLIPS = 3;

function flips(left) {
  const mound = (index) =>
    index < FLIPS - left ? h("span", { class: "done" }, icon("yes")) : picture("molehill");
  return h(
    "span",
    { class: "flips", role: "img", "aria-label": t("page-flips-left", { count: left }) },
    times(FLIPS, mound),
  );
}

function guessed(guess) {
  return h(
    "span",
    { class: "guess", role: "img", "aria-label": t("page-guess-is", { piece: pieceName(guess) }) },
    piece(guess),
    "?",
  );
}

function banner(view) {
  if (!view.game || view.over) return null;
  if (view.stage !== "playing") {
    const mark = view.stage === "paused" ? icon("pause") : picture("molehill");
    return h("p", { class: "turn" }, mark, h("strong", {}, t(`page-title-${view.stage}`)));
  }
  const progress = view.moles ? flips(view.moles.flips_left) : view.tiles.guess && guessed(view.tiles.guess);
  return h(
    "p",
    { class: "turn" },
    avatar(view.next),
    h("strong", {}, t("page-your-turn", { player: view.next })),
    progress,
  );
}

/** The pictures to cross, ticked as they are, and then the house. */
export function easel(pictures, missing = pictures) {
  const item = (id) => {
    const found = !missing.includes(id);
    const words = t(found ? "page-easel-found" : "page-easel-wanted", { piece: pieceName(id) });
    return h(
      "li",
      {},
      piece(id),
      found && h("span", { class: "done" }, icon("yes")),
      h("span", { class: "unseen" }, words),
    );
  };
  const home = h(
    "li",
    { class: "home" },
    icon("play"),
    piece("house"),
    h("span", { class: "unseen" }, t("page-easel-house")),
  );
  return h("ul", { class: "easel", "aria-label": t("page-easel") }, pictures.map(item), home);
}

export function paintTurn(view) {
  const { tiles } = view;
  redraw(byId("turn"), [view.id, view.stage, view.next, view.moles?.flips_left, tiles?.guess], () =>
    banner(view),
  );
  const wanted = tiles?.easels[tiles.team];
  redraw(byId("easel"), [wanted, tiles?.missing, now.boxes], () => tiles && easel(wanted, tiles.missing));
}
