// Misreadings that were put right in play. The owner sees each picture before the camera learns from it.
import { get, post, remove } from "../api.js";
import { h } from "../dom.js";
import { toast } from "../live.js";
import { t } from "../words.js";
import { BOX, button, paint, panel, row } from "./parts.js";

const PATH = `${BOX}/corrections`;

export async function fetchCorrections() {
  const { corrections } = await get(PATH, { ask: false });
  const pictured = async (each) => {
    const canvas = h("canvas", { class: "close-up", role: "img", "aria-label": t("box-correction-picture", each) });
    return { ...each, canvas: await paint(canvas, await get(`${PATH}/${each.id}`, { ask: false })) };
  };
  return Promise.all(corrections.map(pictured));
}

export function correctionsPanel(corrections, reload) {
  const settle = (send, id, done) => async () => {
    try {
      await send(`${PATH}/${id}`);
      toast(t(done));
    } finally {
      await reload();
    }
  };
  return panel(
    t("box-corrections"),
    h("p", {}, t("box-corrections-about")),
    corrections.map(({ id, name, canvas }) =>
      row(
        canvas,
        button("yes", t("box-correction-keep", { name }), settle(post, id, "box-correction-kept")),
        button("no", t("box-correction-drop"), settle(remove, id, "box-removed")),
      ),
    ),
  );
}
