// How to lay the real table. It is shown on the device that started the game, until play begins.
import { button } from "../button.js";
import { byId, h, redraw } from "../dom.js";
import { recall, remember } from "../memory.js";
import { icon, picture, piece, pieceName } from "../pictures.js";
import { t } from "../words.js";
import { invitation } from "./invite.js";
import { DEMO, avatar, now, repaint } from "./state.js";

const step = (mark, ...content) => h("li", {}, mark, h("div", {}, content));

function moleSteps(view) {
  const { by_hand: byHand, variants } = view.moles;
  const pile = variants.includes("super-fouisseurs") ? "page-lay-pile-super" : "page-lay-pile";
  const cards = byHand
    ? [step(picture("cards"), t(pile)), step(picture("card"), t("page-lay-draw"))]
    : view.shared_phone
      ? step(picture("phone"), t("page-lay-shared"))
      : step(picture("phones"), t("page-lay-phones"), invitation());
  return [
    step(picture("up-and-down"), t("page-lay-pairs")),
    !view.sensing && step(picture("unknown"), t("page-lay-numbers")),
    cards,
    variants.includes("tourni-taupes") && step(picture("tourni-taupes"), t("page-lay-turning")),
  ];
}

/** Tiles are named only from the owner's own list: the stand-in's are not the ones in their box. */
function leavingOut({ mode, rows, columns }) {
  const { tiles, laid, stand_in: standIn } = now.box;
  const count = rows * columns;
  if (standIn.includes("tiles") || laid[mode] !== count) return t("page-lay-some", { count, mode });
  const out = tiles.flatMap((tile) => Array(tile.sits_out[mode] ?? 0).fill(tile.id));
  if (!out.length) return t("page-lay-all");
  return [t("page-lay-out", { pieces: out.map(pieceName) }), h("span", { class: "row" }, out.map(piece))];
}

function tileSteps({ tiles }) {
  return [
    step(piece("house"), leavingOut(tiles)),
    step(piece("back"), t("page-lay-grid", { rows: tiles.rows, columns: tiles.columns })),
    step(picture("pawn"), t(`page-lay-pawn-${tiles.mode}`)),
  ];
}

export function steps(view) {
  const [{ name }] = view.players;
  const first = step(avatar(name), t("page-lay-first", { player: name }));
  return h("ol", { class: "steps" }, view.moles ? moleSteps(view) : tileSteps(view), first);
}

function draw(view) {
  const ready = () => {
    remember("laying", null);
    repaint();
    byId("board").querySelector("[tabindex='0']").focus({ preventScroll: true });
    scrollTo(0, 0);
  };
  return h(
    "section",
    { class: "panel stack laying", "aria-labelledby": "laying-title" },
    h("h2", { id: "laying-title" }, t("page-laying")),
    steps(view),
    button(icon("yes"), t("page-laid"), ready, { class: "primary big" }),
  );
}

export function paintLaying(view) {
  const shown =
    view.game && !DEMO && !view.moves && now.box?.game === view.game && recall("laying") === view.id;
  redraw(byId("laying"), shown && [view.id, view.sensing], () => shown && draw(view));
}
