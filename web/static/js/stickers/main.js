// Stick, tap, and say what it is. The next untagged piece is offered, so most stickers take one press.
import { action, get, put, remove } from "../api.js";
import { byId, h, redraw } from "../dom.js";
import { announce } from "../live.js";
import { icon } from "../pictures.js";
import { recall, remember } from "../storage.js";
import { DEMO } from "../util.js";
import { t } from "../words.js";
import { isTodo, keyOf, loadKinds, pieceOptions } from "./kinds.js";
import { stickerList } from "./list.js";
import { saveSticker } from "./save.js";
import { tellChange } from "./undo.js";

const POLL = 400; // milliseconds
/** @type {StickersPart} */
let kinds = {};
/** Until the hub answers, nothing is drawn from it or polled. @type {StickersView} */
let view = { pad: true, listening: false, tap: null, missing: 0, rows: [] };
/** The number of the last tap that was dealt with. @type {number | null} */
let settled = null;
let requests = 0;

const openTap = () => (view.tap?.number === settled ? null : view.tap);

/** The list is followed from the last sticker saved. @returns {StickerRow | undefined} */
function nextRow() {
  const savedUid = recall("last-sticker", "");
  const from = Math.max(
    view.rows.findIndex((row) => row.uids.includes(savedUid)),
    0,
  );
  const todo = [...view.rows.slice(from), ...view.rows.slice(0, from)].filter(isTodo);
  return todo.find((row) => row.piece.kind === view.rows[from].piece.kind) ?? todo[0];
}

function waitingWords() {
  const next = nextRow();
  return next ? t("stickers-waiting-for", { next: next.text }) : t("stickers-waiting");
}

/** @param {PadTap} tap */
const tapWords = (tap) => (tap.text ? t("stickers-known", { text: tap.text }) : t("stickers-new"));

/** @param {{ask: boolean}} [options] */
async function refresh(options) {
  const request = ++requests;
  /** @type {StickersView} */
  const fresh = await get("/api/stickers", options);
  if (request !== requests) return;
  const before = view;
  view = fresh;
  const tap = openTap();
  redraw(byId("tapping"), [view.pad, view.listening, tap, nextRow()?.text], tapping);
  redraw(byId("list"), view.rows, () => {
    const { rows } = view;
    return stickerList(view, kinds, () => changed("stickers-forgotten", rows));
  });
  if (tap && tap.number !== before.tap?.number) announce(tapWords(tap));
  if (before.listening && !view.listening) announce(t("stickers-idle"));
}

/** @param {string} code @param {StickerRow[]} before */
async function changed(code, before) {
  /** Not the view's, since a poll may overtake this refresh. @type {StickersView} */
  const { rows } = await get("/api/stickers");
  await refresh();
  tellChange(t(code), before, rows, refresh);
}

/** @param {PadTap} tap @param {string} code @param {StickerRow[]} before */
async function done(tap, code, before) {
  settled = tap.number;
  await changed(code, before);
  announce(waitingWords());
}

/** @param {PadTap} tap */
function tapForm(tap) {
  const likely = view.rows.find((row) => row.uids.includes(tap.uid)) ?? nextRow();
  const blank = !likely && h("option", { value: "" }, t("stickers-choose"));
  const select = h(
    "select",
    { required: true, "data-key": "what" },
    blank,
    pieceOptions(kinds, view.rows, likely && keyOf(likely)),
  );
  const onsubmit = action(async () => {
    /** @type {StickerPiece} */
    const chosen = JSON.parse(select.value);
    const { rows } = view;
    if (!(await saveSticker(tap.uid, chosen, kinds[chosen.kind], rows))) return;
    remember("last-sticker", tap.uid);
    await done(tap, "stickers-saved", rows);
  });
  const forget = action(async () => {
    const { rows } = view;
    await remove(`/api/stickers/${tap.uid}`);
    await done(tap, "stickers-forgotten", rows);
  });
  return h(
    "form",
    { class: "stack", onsubmit },
    h("p", { class: "note" }, tapWords(tap)),
    h("label", { class: "field" }, t("stickers-what"), select),
    h("button", { class: "primary big", "data-key": "save" }, icon("yes"), t("stickers-save")),
    tap.text && h("button", { type: "button", onclick: forget }, icon("delete"), t("stickers-forget-this")),
  );
}

/** @param {boolean} listening what it switches to */
function listenButton(listening) {
  const onclick = action(async () => {
    await put("/api/enrolment", { listening });
    await refresh();
    if (view.listening) announce(waitingWords());
  });
  const attributes = { type: "button", class: listening && "primary big", "data-key": "listen", onclick };
  return h("button", attributes, t(listening ? "stickers-start" : "stickers-stop"));
}

function tapping() {
  const noPad = !view.pad && [
    h("p", { class: "note bad" }, t("stickers-no-pad")),
    h("a", { class: "button", href: "/devices" }, icon("devices"), t("stickers-check")),
  ];
  if (!view.listening) return noPad || [h("p", {}, t("stickers-idle")), listenButton(true)];
  const tap = openTap();
  return [noPad || (tap ? tapForm(tap) : h("p", { class: "note" }, waitingWords())), listenButton(false)];
}

/** A hidden page stops asking, so the pad goes back to the game by itself. */
async function poll() {
  if ((view.listening || !view.pad) && !document.hidden) await refresh({ ask: false }).catch(() => {});
  setTimeout(poll, POLL);
}

const open = action(async () => {
  kinds = await loadKinds();
  /** @type {StickersView} */
  const { tap } = await get("/api/stickers");
  if (tap?.text && tap.uid === recall("last-sticker", "")) settled = tap.number; // it was saved before a reload
  await refresh();
});

redraw(byId("tapping"), null, () =>
  h("button", { type: "button", onclick: open }, icon("key"), t("stickers-open")),
);
if (DEMO) import("../demo/rig.js").then(({ mountRig }) => mountRig(byId("rig")));
open().then(poll);
