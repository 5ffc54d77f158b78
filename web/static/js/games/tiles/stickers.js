// What of Chien Bleu can carry a sticker.
import { h } from "../../dom.js";
import { piece } from "../../pictures.js";
import { askNames } from "../../stickers/names.js";
import { t } from "../../words.js";
import { easelChoices } from "./easel-choices.js";
import { ROLES } from "./pieces.js";

/** @param {StickerRow[]} rows */
function askEasel(rows) {
  const tiles = rows.flatMap((row) => (row.piece.kind === "tile" && row.piece.names) || []);
  /** @type {Set<string>} */
  const chosen = new Set();
  const choices = easelChoices(
    tiles.filter((id) => !ROLES.includes(id)),
    chosen,
  );
  return askNames(t("stickers-easel-title"), h("div", { class: "easel-choices" }, choices), () => [
    ...chosen,
  ]);
}

/** @type {StickersPart} */
export default {
  tile: { picture: ([id]) => piece(id) },
  picture: { picture: ([id]) => piece(id) },
  easel: { unlisted: { sentence: "stickers-another-easel", ask: askEasel } },
};
