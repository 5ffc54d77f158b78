// What of Up and Down can carry a sticker.
import { picture } from "../../pictures.js";
import { t } from "../../words.js";
import { editCard } from "./card-form.js";

/** @type {StickersPart} */
export default {
  mole: { picture: ([colour]) => picture(colour) },
  card: {
    unlisted: {
      sentence: "stickers-another-card",
      async ask(_rows, check) {
        const card = await editCard(t("stickers-card-title"), (entered) => check({ card: entered }));
        return card && { card };
      },
    },
  },
};
