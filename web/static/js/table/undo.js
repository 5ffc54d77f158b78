// Taking back or correcting a move of this turn or the last. What a move showed is never listed.
import { put, remove } from "../api.js";
import { button } from "../button.js";
import { h } from "../dom.js";
import { icon } from "../pictures.js";
import { confirmed, sheet } from "../sheet.js";
import { t } from "../words.js";
import { pickColour, pickFace, wasNamed } from "./entry.js";
import { caughtUp } from "./moves.js";

export const undoable = (view) => view.recent.filter((move) => !move.refused);

const KINDS = { turn: "tile", board: "table", face_up: "table" };
const kindOf = (move) => KINDS[move.kind] ?? move.kind;

const moveWords = (move) =>
  t(`page-move-${kindOf(move)}`, { player: move.player ?? "", place: move.place ?? "" });
const undo = (move) => remove(`/api/game/moves/${move.number}`);

export async function undoLast() {
  const view = await caughtUp();
  const move = undoable(view).at(-1);
  if (move && (await confirmed(t("page-undo-ask"), t("page-undo-yes"), moveWords(move))))
    await undo(move);
}

async function corrected(move, view) {
  const { place } = move;
  const shows = await (view.moles ? pickColour(place) : pickFace(place, view.tiles));
  if (!shows || view.moles) return shows && { flip: place, shows };
  const named = await wasNamed(place, shows);
  return named !== undefined && { turn: place, shows, missed: !named };
}

export async function correctOne() {
  const view = await caughtUp();
  const item = (close) => (move) => {
    const words = moveWords(move);
    const correct = async () => {
      const line = await corrected(move, view);
      if (line) close(await put(`/api/game/moves/${move.number}`, line));
    };
    return h(
      "li",
      {},
      h(
        "div",
        { class: "actions", role: "group", "aria-label": words },
        h("strong", {}, words),
        ["flip", "tile"].includes(kindOf(move)) && button(icon("edit"), t("page-correct"), correct),
        button(icon("undo"), t("page-undo-yes"), async () => close(await undo(move))),
      ),
    );
  };
  await sheet(t("page-correct-title"), (close) =>
    h("ul", { class: "plain stack moves" }, undoable(view).reverse().map(item(close))),
  );
}
