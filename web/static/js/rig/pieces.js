// Saying what a sticker is on: one of the listed pieces, or a card, an easel or a player that is not listed.
import { editCard } from "../card.js";
import { h } from "../dom.js";
import { icon, pieceButton } from "../pictures.js";
import { sheet } from "../sheet.js";
import { t } from "../words.js";

const NOT_ON_EASELS = ["house", "shortcut", "flip-two", "swap", "dead-end"];
const UNLISTED = { card: "another-card", easel: "another-easel", player: "another-player", other: "nothing" };
export const KINDS = ["mole", "card", "tile", "picture", "easel", "player", "game", "button", "other"];

export const isTodo = (row) => row.uids.length < row.wanted;
// A bare kind stands for a piece that has yet to be entered.
export const valueOf = (row) => JSON.stringify(row.piece);

export function pieceOptions(rows, chosen) {
  const option = (value, text) => h("option", { value, selected: value === chosen }, text);
  return KINDS.map((kind) => {
    const listed = rows.filter((row) => row.piece.kind === kind && (row.piece.names || row.piece.card));
    return h(
      "optgroup",
      { label: t(`stickers-kind-${kind}`) },
      listed.map((row) => option(valueOf(row), row.text)),
      UNLISTED[kind] && option(JSON.stringify({ kind }), t(`stickers-${UNLISTED[kind]}`)),
    );
  });
}

const saveButton = () => h("button", { class: "primary" }, icon("yes"), t("stickers-save"));

function askNames(title, fields, read) {
  return sheet(t(title), (close) => {
    const onsubmit = (event) => {
      event.preventDefault();
      if (read().length) close(read());
    };
    return h("form", { class: "stack", onsubmit }, fields, saveButton());
  });
}

function askEasel(rows) {
  const pictures = rows.filter((row) => row.piece.kind === "tile").map((row) => row.piece.names[0]);
  const picked = new Set();
  const pick = (id) => (event) => {
    if (!picked.delete(id)) picked.add(id);
    event.currentTarget.setAttribute("aria-pressed", picked.has(id));
  };
  const buttons = pictures
    .filter((id) => !NOT_ON_EASELS.includes(id))
    .map((id) => pieceButton(id, { "aria-pressed": false, onclick: pick(id) }));
  return askNames("stickers-easel-title", h("div", { class: "picks" }, buttons), () => [...picked]);
}

function askPlayer() {
  const name = h("input", { required: true, autofocus: true, maxlength: 60, autocomplete: "off" });
  const field = h("label", { class: "field" }, t("stickers-player-title"), name);
  return askNames("stickers-kind-player", field, () => [name.value]);
}

/** The whole piece, or undefined if its sheet was dismissed. `check` may refuse a card while it is typed. */
export async function completed(piece, rows, check) {
  if (piece.names || piece.card || piece.kind === "other") return piece;
  if (piece.kind === "card") {
    const card = await editCard(t("stickers-card-title"), undefined, (entered) => check({ ...piece, card: entered }));
    return card && { ...piece, card };
  }
  const names = await (piece.kind === "easel" ? askEasel(rows) : askPlayer());
  return names && { ...piece, names };
}
