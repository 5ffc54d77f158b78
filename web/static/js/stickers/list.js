// Every piece, by kind, with the stickers that it has.
import { action, remove } from "../api.js";
import { h } from "../dom.js";
import { icon } from "../pictures.js";
import { confirmed } from "../sheet.js";
import { t } from "../words.js";
import { isTodo, keyOf } from "./kinds.js";

/** @param {StickerRow} row @param {StickerKind} kind @param {() => Promise<void>} forgotten */
function line(row, kind, forgotten) {
  const count = row.uids.length;
  const forget = action(async () => {
    if (!(await confirmed(t("stickers-forget-sure", { count }), t("stickers-forget"), row.text))) return;
    for (const uid of row.uids) await remove(`/api/stickers/${uid}`);
    await forgotten();
  });
  const partly = t("stickers-count", { done: count, wanted: row.wanted });
  const state = isTodo(row)
    ? count || row.wanted > 1
      ? partly
      : t("stickers-untagged")
    : t("stickers-tagged");
  const label = t("stickers-forget-row", { text: row.text });
  return h(
    "li",
    {},
    row.piece.names && kind.picture?.(row.piece.names),
    h("span", {}, row.text, h("small", {}, state)),
    count > 0 &&
      h(
        "button",
        { type: "button", "aria-label": label, "data-key": keyOf(row), onclick: forget },
        icon("delete"),
      ),
  );
}

/** @param {StickersView} view @param {StickersPart} kinds @param {() => Promise<void>} forgotten */
export function stickerList(view, kinds, forgotten) {
  const groups = Object.entries(kinds).map(([name, kind]) => {
    const rows = view.rows.filter((row) => row.piece.kind === name);
    if (!rows.length) return null;
    const done = rows.reduce((sum, row) => sum + row.uids.length, 0);
    const wanted = rows.reduce((sum, row) => sum + Math.max(row.wanted, row.uids.length), 0);
    const count = h("span", {}, `(${t("stickers-count", { done, wanted })})`);
    return h(
      "details",
      // The group that this one replaces may have been open.
      { id: `kind-${name}`, open: Boolean(document.querySelector(`#kind-${name}[open]`)) },
      h("summary", { "data-key": name }, t(`stickers-kind-${name}`), " ", count),
      h(
        "ul",
        { class: "sticker-rows" },
        rows.map((row) => line(row, kind, forgotten)),
      ),
    );
  });
  return [h("p", { class: "note" }, t("stickers-missing", { count: view.missing })), groups];
}
