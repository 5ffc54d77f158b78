// Offering to put back the stickers that a change has forgotten or moved.
import { put, remove } from "../api.js";
import { toast } from "../live.js";
import { offerUndo, withdrawUndo } from "../undo-offer.js";
import { keyOf } from "./kinds.js";

/** @param {StickerRow[]} rows */
const byUid = (rows) => new Map(rows.flatMap((row) => row.uids.map((uid) => [uid, row])));

/**
 * @param {string} text @param {StickerRow[]} before @param {StickerRow[]} after
 * @param {() => Promise<void>} refresh
 */
export function tellChange(text, before, after, refresh) {
  const [was, now] = [byUid(before), byUid(after)];
  const lost = [...was].filter(
    ([uid, row]) => !after.some((it) => keyOf(it) === keyOf(row) && it.uids.includes(uid)),
  );
  withdrawUndo();
  if (!lost.length) return toast(text);
  offerUndo(text, async () => {
    for (const [uid, { piece }] of lost) await put(`/api/stickers/${uid}`, { piece, clash: "add" });
    for (const uid of now.keys()) if (!was.has(uid)) await remove(`/api/stickers/${uid}`);
    await refresh();
  });
}
