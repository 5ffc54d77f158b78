// Misreadings that were put right in play. The owner sees each picture before the camera learns from it.
import { get, post, remove } from "../api.js";
import { h } from "../dom.js";
import { toast } from "../live.js";
import { t } from "../words.js";
import { BOX_API } from "./address.js";
import { paintOn } from "./canvas.js";
import { iconButton, panel, row } from "./parts.js";

const PATH = `${BOX_API}/corrections`;

/** @typedef {Correction & {canvas: HTMLCanvasElement}} Pictured */

/** @returns {Promise<Pictured[]>} */
export async function fetchCorrections() {
  /** @type {{corrections: Correction[]}} */
  const { corrections } = await get(PATH, { ask: false });
  return Promise.all(
    corrections.map(async ({ id, name }) => {
      const canvas = h("canvas", {
        class: "close-up",
        role: "img",
        "aria-label": t("box-correction-picture", { name }),
      });
      return { id, name, canvas: await paintOn(canvas, await get(`${PATH}/${id}`, { ask: false })) };
    }),
  );
}

/** @param {Pictured[]} corrections @param {() => Promise<void>} reload */
export function correctionsPanel(corrections, reload) {
  /** @param {Promise<unknown>} sent @param {string} done */
  const settle = (sent, done) => sent.then(() => toast(t(done))).finally(reload);
  return panel(
    t("box-corrections"),
    h("p", {}, t("box-corrections-about")),
    corrections.map(({ id, name, canvas }) =>
      row(
        canvas,
        iconButton("yes", t("box-correction-keep", { name }), () =>
          settle(post(`${PATH}/${id}`), "box-correction-kept"),
        ),
        iconButton("no", t("box-correction-drop"), () => settle(remove(`${PATH}/${id}`), "box-removed")),
      ),
    ),
  );
}
