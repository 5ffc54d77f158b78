// The tiles and easels of Chien Bleu.
import { action } from "../api.js";
import { h } from "../dom.js";
import { picture, piece, pieceButton, pieceName } from "../pictures.js";
import { language, listed, t } from "../words.js";
import { field, formSheet } from "./form.js";
import { button, panel, ROLES, row } from "./parts.js";

const GRIDS = { together: 20, race: 25 };
const MODES = Object.keys(GRIDS);
const LANGUAGES = language === "fr" ? ["fr", "en"] : ["en", "fr"];
const NEW_TILE = { names: {}, role: "picture", count: 1, sits_out: {} };
const standIn = () => h("span", { class: "stand-in" }, t("box-stand-in"));

export function tilesPanel(box, change, restoreButton) {
  const tileButton = (tile) => {
    const opener = pieceButton(tile.id, { onclick: action(() => editTile(tile, change)) });
    opener.append(h("span", { class: "soft" }, t("box-tile-times", tile)), tile.stand_in ? standIn() : "");
    return opener;
  };
  const laid = (mode) => t("box-tiles-laid", { mode: t(`box-mode-${mode}`), laid: box.laid[mode], needed: GRIDS[mode] });
  return panel(
    t("box-tiles"),
    box.stand_in.includes("tiles") && h("p", {}, t("box-tiles-stand-in")),
    h("div", { class: "palette" }, box.tiles.map(tileButton)),
    h("ul", { class: "plain" }, MODES.map((mode) => h("li", {}, laid(mode)))),
    MODES.some((mode) => box.laid[mode] !== GRIDS[mode]) && h("p", { class: "note" }, t("box-tiles-laid-odd")),
    row(button("plus", t("box-tile-add"), () => editTile(NEW_TILE, change)), !box.taught && restoreButton("tiles")),
  );
}

function editTile(tile, change) {
  const was = tile.id;
  const number = (label, name, value, min) => field(t(label), { type: "number", name, value, min, max: 36, required: true });
  const name = (each) => {
    const placeholder = each === language ? tile.name : null;
    return field(t(`box-tile-name-${each}`), { name: each, lang: each, value: tile.names[each], placeholder, maxlength: 60 });
  };
  const role = (id) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name: "role", value: id, checked: id === tile.role }),
      id === "picture" ? t("box-tile-role-picture") : [picture(id), t(`piece-${id}`)],
    );
  const fields = [
    tile.thumbnail && h("img", { class: "close-up", src: tile.thumbnail, alt: "" }),
    LANGUAGES.map(name),
    h("p", { class: "soft" }, t("box-tile-names-about")),
    number("box-tile-count", "count", tile.count, 1),
    MODES.map((mode) => number(`box-tile-out-${mode}`, mode, tile.sits_out[mode] ?? 0, 0)),
    h("fieldset", { class: "chips" }, h("legend", {}, t("box-tile-role")), ["picture", ...ROLES].map(role)),
  ];
  const save = (form) => {
    const names = Object.fromEntries(LANGUAGES.map((each) => [each, form.get(each)]));
    const sits_out = Object.fromEntries(MODES.map((mode) => [mode, Number(form.get(mode))]));
    return change("tiles", { was, tile: { names, sits_out, role: form.get("role"), count: Number(form.get("count")) } });
  };
  return formSheet(tile.name ?? t("box-tile-add"), fields, save, was && (() => change("tiles", { was }, "box-removed")));
}

export function easelsPanel(box, change, restoreButton) {
  const ours = box.stand_in.includes("easels");
  const easelButton = (easel) =>
    h(
      "button",
      { type: "button", "data-key": easel.join(), onclick: action(() => editEasel(box, easel, change)) },
      easel.map(piece),
      h("span", { class: "unseen" }, listed(easel.map(pieceName))),
      ours && standIn(),
    );
  return panel(
    t("box-easels"),
    h("p", {}, t("box-easels-about")),
    box.easels.length > 0 && h("div", { class: "box-easels" }, box.easels.map(easelButton)),
    row(button("plus", t("box-easel-add"), () => editEasel(box, null, change)), !box.taught && restoreButton("easels")),
  );
}

function editEasel(box, was, change) {
  const chosen = new Set(was);
  const toggle = (id) => (event) => {
    if (!chosen.delete(id)) chosen.add(id);
    event.currentTarget.setAttribute("aria-pressed", chosen.has(id));
  };
  const choices = box.tiles
    .filter((tile) => tile.role === "picture")
    .map(({ id }) => pieceButton(id, { "aria-pressed": chosen.has(id), onclick: toggle(id) }));
  return formSheet(
    t(was ? "box-easel" : "box-easel-add"),
    [h("p", {}, t("box-easel-how")), h("div", { class: "palette" }, choices)],
    () => change("easels", { pictures: [...chosen], was }),
    was && (() => change("easels", { was }, "box-removed")),
  );
}
