// Saving which piece a sticker is on, and asking what to do if either is taken.
import { asRefusal, put } from "../api.js";
import { h } from "../dom.js";
import { sheet } from "../sheet.js";
import { t } from "../words.js";
import { isBare, keyOf } from "./kinds.js";

/**
 * For each refusal, what may be done about it, and the id of its words.
 * @type {Record<string, Record<string, string>>}
 */
const CLASHES = {
  "sticker-taken": { add: "stickers-move" },
  "piece-tagged": { replace: "stickers-replace", add: "stickers-add" },
};

/** For a `catch`: any other error is thrown on. @param {unknown} error */
function asClash(error) {
  const refusal = asRefusal(error);
  if (refusal.code in CLASHES) return refusal;
  throw refusal;
}

/** @param {{code: string, message: string}} clash @param {StickerRow} [row] */
function askAbout({ code, message }, row) {
  const copies = code === "piece-tagged" && row !== undefined && row.wanted > 1;
  const choices = Object.entries(CLASHES[code]).filter(([choice]) => !copies || choice !== "replace");
  return sheet(t("stickers-clash"), (close) => [
    h("p", {}, message),
    copies && h("p", {}, t("stickers-copies")),
    choices.map(([choice, words]) => h("button", { type: "button", onclick: () => close(choice) }, t(words))),
  ]);
}

/**
 * True once it is saved; false if a sheet was dismissed.
 * @param {string} uid @param {StickerPiece} chosen @param {StickerKind} kind @param {StickerRow[]} rows
 */
export async function saveSticker(uid, chosen, kind, rows) {
  /** @param {object} fields @param {unknown} [clash] */
  const send = (fields, clash) => put(`/api/stickers/${uid}`, { piece: { ...chosen, ...fields }, clash });
  const fields = isBare(chosen)
    ? await kind.unlisted?.ask(rows, (entered) => send(entered).catch(asClash))
    : {};
  if (!fields) return false;
  try {
    await send(fields);
  } catch (error) {
    const choice = await askAbout(
      asClash(error),
      rows.find((row) => keyOf(row) === JSON.stringify(chosen)),
    );
    if (!choice) return false;
    await send(fields, choice);
  }
  return true;
}
