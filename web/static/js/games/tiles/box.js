// The tiles and the easels in My box.
import { action } from "../../api.js";
import { field, formSheet } from "../../box/form.js";
import { iconButton, panel, row, standInBadge } from "../../box/parts.js";
import { h } from "../../dom.js";
import { picture, piece, pieceButton, pieceName } from "../../pictures.js";
import { language, listed, t } from "../../words.js";
import { easelChoices } from "./easel-choices.js";
import { ROLES } from "./pieces.js";

const GRIDS = { together: 20, race: 25 };
/** @type {Tiles.Mode[]} */
const MODES = ["together", "race"];
const LANGUAGES = language === "fr" ? ["fr", "en"] : ["en", "fr"];

/** @param {string} label @param {string} name @param {number} value @param {number} min */
const numberField = (label, name, value, min) =>
  field(t(label), { type: "number", name, value, min, max: 36, required: true });

/**
 * With no tile, it adds one.
 * @param {BoxEditor} editor @param {Tiles.Tile} [tile]
 */
function editTile({ change }, tile) {
  const was = tile?.id;
  const names = LANGUAGES.map((each) => {
    const placeholder = each === language && tile?.name;
    return field(t(`box-tile-name-${each}`), {
      name: each,
      lang: each,
      value: tile?.names[each],
      placeholder,
      maxlength: 60,
    });
  });
  const roles = ["picture", ...ROLES].map((id) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name: "role", value: id, checked: id === (tile?.role ?? "picture") }),
      id === "picture" ? t("box-tile-role-picture") : [picture(id), t(`piece-${id}`)],
    ),
  );
  const fields = [
    tile?.thumbnail && h("img", { class: "close-up", src: tile.thumbnail, alt: "" }),
    names,
    h("p", { class: "soft" }, t("box-tile-names-about")),
    numberField("box-tile-count", "count", tile?.count ?? 1, 1),
    MODES.map((mode) => numberField(`box-tile-out-${mode}`, mode, tile?.sits_out[mode] ?? 0, 0)),
    h("fieldset", { class: "chips" }, h("legend", {}, t("box-tile-role")), roles),
  ];
  /** @param {FormData} form */
  const save = (form) => {
    const entered = {
      names: Object.fromEntries(LANGUAGES.map((each) => [each, form.get(each)])),
      sits_out: Object.fromEntries(MODES.map((mode) => [mode, Number(form.get(mode))])),
      role: form.get("role"),
      count: Number(form.get("count")),
    };
    return change("tiles", { was, tile: entered });
  };
  return formSheet(
    tile?.name ?? t("box-tile-add"),
    fields,
    save,
    tile && (() => change("tiles", { was }, "box-removed")),
  );
}

/** @param {Tiles.Box} box @param {BoxEditor} editor */
function tilesPanel(box, editor) {
  const tiles = box.tiles.map((tile) => {
    const opener = pieceButton(tile.id, { onclick: action(() => editTile(editor, tile)) });
    opener.append(
      h("span", { class: "soft" }, t("box-tile-times", { count: tile.count })),
      tile.stand_in ? standInBadge() : "",
    );
    return opener;
  });
  const laid = MODES.map((mode) =>
    h(
      "li",
      {},
      t("box-tiles-laid", { mode: t(`box-mode-${mode}`), laid: box.laid[mode], needed: GRIDS[mode] }),
    ),
  );
  return panel(
    t("box-tiles"),
    box.stand_in.includes("tiles") && h("p", {}, t("box-tiles-stand-in")),
    h("div", { class: "palette" }, tiles),
    h("ul", { class: "plain" }, laid),
    MODES.some((mode) => box.laid[mode] !== GRIDS[mode]) &&
      h("p", { class: "note" }, t("box-tiles-laid-odd")),
    row(
      iconButton("plus", t("box-tile-add"), () => editTile(editor)),
      !box.taught && editor.restoreButton("tiles"),
    ),
  );
}

/** @param {Tiles.Box} box @param {BoxEditor} editor @param {string[] | null} was */
function editEasel(box, { change }, was) {
  const chosen = new Set(was);
  const held = box.tiles.filter(({ role }) => role === "picture").map(({ id }) => id);
  const pictures = [...new Set([...held, ...chosen])];
  return formSheet(
    t(was ? "box-easel" : "box-easel-add"),
    [h("p", {}, t("box-easel-how")), h("div", { class: "palette" }, easelChoices(pictures, chosen))],
    () => change("easels", { pictures: [...chosen], was }),
    was && (() => change("easels", { was }, "box-removed")),
  );
}

/** @param {Tiles.Box} box @param {BoxEditor} editor */
function easelsPanel(box, editor) {
  /** @param {string[]} easel */
  const opener = (easel) =>
    h(
      "button",
      { type: "button", "data-key": easel.join(), onclick: action(() => editEasel(box, editor, easel)) },
      easel.map(piece),
      h("span", { class: "unseen" }, listed(easel.map(pieceName))),
      box.stand_in_easels.some((ours) => ours.join() === easel.join()) && standInBadge(),
    );
  /** @param {string[][]} easels */
  const list = (easels) => h("div", { class: "box-easels" }, easels.map(opener));
  return panel(
    t("box-easels"),
    h("p", {}, t("box-easels-about")),
    box.easels.length > 0 && list(box.easels),
    box.lacking_easels.length > 0 && [
      h("p", { class: "note" }, t("box-easels-lacking")),
      list(box.lacking_easels),
    ],
    row(
      iconButton("plus", t("box-easel-add"), () => editEasel(box, editor, null)),
      !box.taught && editor.restoreButton("easels"),
    ),
  );
}

/** @type {BoxPart<Tiles.Box>} */
export default { panels: (box, editor) => [tilesPanel(box, editor), easelsPanel(box, editor)] };
