// What of Chien Bleu can carry a sticker.
import { h } from "../../dom.js";
import { piece } from "../../pictures.js";
import { confirmed } from "../../sheet.js";
import { askNames } from "../../stickers/names.js";
import { t } from "../../words.js";
import { easelChoices } from "./easel-choices.js";
import { EASEL_SIZES, ROLES } from "./pieces.js";

/** @param {StickerRow[]} rows */
async function askEasel(rows) {
  const tiles = rows.flatMap((row) => (row.piece.kind === "tile" && row.piece.names) || []);
  /** @type {Set<string>} */
  const chosen = new Set();
  const choices = easelChoices(
    tiles.filter((id) => !ROLES.includes(id)),
    chosen,
  );
  const fields = h("div", { class: "easel-choices" }, choices);
  for (;;) {
    const easel = await askNames(t("stickers-easel-title"), fields, () => [...chosen]);
    if (!easel || Object.values(EASEL_SIZES).includes(chosen.size)) return easel;
    if (await confirmed(t("stickers-clash"), t("stickers-save"), t("stickers-easel-odd"))) return easel;
  }
}

/** @type {StickersPart} */
export default {
  tile: { picture: ([id]) => piece(id) },
  picture: { picture: ([id]) => piece(id) },
  easel: { unlisted: { sentence: "stickers-another-easel", ask: askEasel } },
};
