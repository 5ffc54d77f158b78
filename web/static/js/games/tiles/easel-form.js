// Copying the real easels by tapping their pictures.
import { button } from "../../button.js";
import { byId, h, redraw } from "../../dom.js";
import { toast } from "../../live.js";
import { nameAnother } from "../../picker.js";
import { icon, pieceButton } from "../../pictures.js";
import { t } from "../../words.js";
import { EASEL_SIZES } from "./pieces.js";

/**
 * `key` is the owner's animal in a race, and "together" for the one easel that all share.
 * @typedef {{key: string, title: string}} Owner
 */

/** @param {Tiles.Box} box */
export function easelForm(box) {
  /** @type {Record<string, string[]>} */
  const copied = {};
  /** @type {string[]} */
  const typed = [];

  /** @param {Owner} owner */
  function easelOf({ key }) {
    copied[key] ??= [];
    return copied[key];
  }

  /** @param {Owner} owner @param {string[]} pictures @param {number} size @param {() => void} repaint */
  function editor(owner, pictures, size, repaint) {
    const { key, title } = owner;
    const easel = easelOf(owner);
    /** @param {string} id */
    function toggle(id) {
      if (easel.includes(id)) easel.splice(easel.indexOf(id), 1);
      else if (easel.length < size) easel.push(id);
      else toast(t("page-new-easel-full", { count: size }), "bad");
      repaint();
    }
    async function another() {
      const name = await nameAnother(pictures);
      if (!name) return;
      if (!pictures.includes(name)) typed.push(name);
      if (!easel.includes(name)) toggle(name);
    }
    const choices = pictures.map((id) =>
      pieceButton(id, {
        "data-key": `${key} ${id}`,
        "aria-pressed": easel.includes(id),
        onclick: () => toggle(id),
      }),
    );
    const other = button(icon("plus"), t("page-another"), another, { class: "pick other", "data-key": key });
    const legend = h("legend", {}, t("page-new-easel-count", { title, count: easel.length, total: size }));
    return h("fieldset", {}, legend, h("div", { class: "pictures" }, choices, other));
  }

  /**
   * There are no owners when the easels are dealt.
   * @param {Owner[]} owners @param {Tiles.Mode} mode
   */
  function paint(owners, mode) {
    const held = box.tiles.filter(
      (tile) => tile.role === "picture" && tile.count > (tile.sits_out[mode] ?? 0),
    );
    const pictures = [...held.map((tile) => tile.id), ...typed];
    redraw(byId("easels"), [owners, pictures, mode, owners.map(easelOf)], () =>
      owners.map((owner) => editor(owner, pictures, EASEL_SIZES[mode], () => paint(owners, mode))),
    );
  }

  return { easelOf, paint };
}
