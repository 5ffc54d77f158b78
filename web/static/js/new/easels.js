// Copying the real easels by tapping their pictures.
import { button } from "../button.js";
import { byId, h, redraw } from "../dom.js";
import { toast } from "../live.js";
import { nameAnother } from "../picker.js";
import { icon, pieceButton } from "../pictures.js";
import { t } from "../words.js";

const SIZES = { together: 4, race: 5 };
const copied = new Map();
const typed = [];

/** `key` is the owner's animal in a race, and "together" for the one easel that all share. */
export function easelOf(key) {
  if (!copied.has(key)) copied.set(key, []);
  return copied.get(key);
}

function editor({ key, title }, pictures, size, repaint) {
  const easel = easelOf(key);
  function toggle(id) {
    if (easel.includes(id)) easel.splice(easel.indexOf(id), 1);
    else if (easel.length < size) easel.push(id);
    else toast(t("page-new-easel-full", { count: size }), "bad");
    repaint();
  }
  async function another() {
    const name = await nameAnother();
    if (!name) return;
    if (!pictures.includes(name)) typed.push(name);
    if (!easel.includes(name)) toggle(name);
  }
  const choice = (id) =>
    pieceButton(id, {
      "data-key": `${key} ${id}`,
      "aria-pressed": easel.includes(id),
      onclick: () => toggle(id),
    });
  const other = button(icon("plus"), t("page-another"), another, { class: "pick other", "data-key": key });
  const legend = h("legend", {}, t("page-new-easel-count", { title, count: easel.length, total: size }));
  return h("fieldset", {}, legend, h("div", { class: "pictures" }, pictures.map(choice), other));
}

/** `owners` are {key, title}; there are none when the easels are dealt. */
export function paintEasels(owners, box, mode) {
  const held = box.tiles.filter((tile) => tile.role === "picture" && tile.count > (tile.sits_out[mode] ?? 0));
  const pictures = [...held.map((tile) => tile.id), ...typed];
  const repaint = () => paintEasels(owners, box, mode);
  const facts = [owners, pictures, mode, owners.map(({ key }) => easelOf(key))];
  redraw(byId("easels"), facts, () => owners.map((owner) => editor(owner, pictures, SIZES[mode], repaint)));
}
