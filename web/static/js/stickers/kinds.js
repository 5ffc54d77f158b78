// The kinds of piece that a sticker can be on: each game's, then those that any game uses.
import { getBox } from "../api.js";
import { h } from "../dom.js";
import { GAME_IDS, loadGame } from "../games.js";
import { usePieces } from "../pictures.js";
import { t } from "../words.js";
import { askNames } from "./names.js";

function askPlayer() {
  const name = h("input", { required: true, autofocus: true, maxlength: 60, autocomplete: "off" });
  const field = h("label", { class: "field" }, t("stickers-player-title"), name);
  return askNames(t("stickers-kind-player"), field, () => [name.value]);
}

/** @type {StickersPart} */
const COMMON = {
  player: { unlisted: { sentence: "stickers-another-player", ask: askPlayer } },
  game: {},
  button: {},
  other: { unlisted: { sentence: "stickers-nothing", ask: async () => ({}) } },
};

/** @param {string} id */
async function loadOwn(id) {
  const game = await loadGame(id);
  const kinds = await game.stickers?.();
  return { kinds, pieces: (kinds && game.pieces?.(await getBox(id))) ?? [] };
}

/** @returns {Promise<StickersPart>} */
export async function loadKinds() {
  const games = await Promise.all(GAME_IDS.map(loadOwn));
  usePieces(games.flatMap(({ pieces }) => pieces));
  return Object.assign({}, ...games.map(({ kinds }) => kinds), COMMON);
}

/** A bare kind stands for a piece that has yet to be entered. @param {StickerPiece} piece */
export const isBare = (piece) => Object.keys(piece).length === 1;
/** @param {StickerRow} row */
export const isTodo = (row) => row.uids.length < row.wanted;
/** @param {StickerRow} row */
export const keyOf = (row) => JSON.stringify(row.piece);

/**
 * The groups of a <select>, whose values are pieces as JSON.
 * @param {StickersPart} kinds @param {StickerRow[]} rows @param {string} [chosen]
 */
export function pieceOptions(kinds, rows, chosen) {
  /** @param {string} value @param {string} text */
  const option = (value, text) => h("option", { value, selected: value === chosen }, text);
  return Object.entries(kinds).map(([kind, { unlisted }]) =>
    h(
      "optgroup",
      { label: t(`stickers-kind-${kind}`) },
      rows.map((row) => row.piece.kind === kind && !isBare(row.piece) && option(keyOf(row), row.text)),
      unlisted && option(JSON.stringify({ kind }), t(unlisted.sentence)),
    ),
  );
}
