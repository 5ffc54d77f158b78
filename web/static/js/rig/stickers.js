// Stick, tap, and say what it is. The next untagged piece is offered, so most stickers take one press.
import { action, get, put, Refusal, remove } from "../api.js";
import { byId, h, redraw } from "../dom.js";
import { announce, toast } from "../live.js";
import { icon, piece, usePieces } from "../pictures.js";
import { confirmed, sheet } from "../sheet.js";
import { t } from "../words.js";
import { completed, isTodo, KINDS, pieceOptions, valueOf } from "./pieces.js";

const POLL = 400; // milliseconds
const CLASHES = { "sticker-taken": [["add", "move"]], "piece-tagged": [["replace", "replace"], ["add", "add"]] };
const opened = new Set();
let view = null;
let saved = null; // the last sticker saved, from which the list is followed
let settled = null; // the number of the last tap that was dealt with
let asked = 0;

const openTap = () => (view.tap?.number === settled ? null : view.tap);

function nextRow() {
  const from = Math.max(view.rows.findIndex((row) => row.uids.includes(saved)), 0);
  const todo = [...view.rows.slice(from), ...view.rows.slice(0, from)].filter(isTodo);
  return todo.find((row) => row.piece.kind === view.rows[from].piece.kind) ?? todo[0];
}

function waitingWords() {
  const next = nextRow();
  return next ? t("stickers-waiting-for", { next: next.text }) : t("stickers-waiting");
}

const tapWords = (tap) => (tap.text ? t("stickers-known", { text: tap.text }) : t("stickers-new"));

async function refresh(options) {
  const turn = ++asked;
  const fresh = await get("/api/stickers", options);
  if (turn !== asked) return;
  const before = view;
  view = fresh;
  redraw(byId("tapping"), [view.pad, view.listening, openTap(), nextRow()?.text], tapping);
  redraw(byId("list"), view.rows, list);
  if (openTap() && view.tap.number !== before?.tap?.number) announce(tapWords(view.tap));
  if (before?.listening && !view.listening) announce(t("stickers-idle"));
}

const listen = (listening) =>
  action(async () => {
    await put("/api/enrolment", { listening });
    await refresh();
    if (view.listening) announce(waitingWords());
  });

function askClash(refusal) {
  const choice = (close) => ([clash, words]) =>
    h("button", { type: "button", onclick: () => close(clash) }, t(`stickers-${words}`));
  return sheet(t("stickers-clash"), (close) => [h("p", {}, refusal.message), CLASHES[refusal.code].map(choice(close))]);
}

/** Whether it was saved. */
async function stick(uid, chosen) {
  const send = (body) => put(`/api/stickers/${uid}`, body);
  const isClash = (error) => error instanceof Refusal && error.code in CLASHES;
  const check = (entered) => send({ piece: entered }).catch((error) => isClash(error) || Promise.reject(error));
  const whole = await completed(chosen, view.rows, check);
  if (!whole) return false;
  try {
    await send({ piece: whole });
  } catch (error) {
    if (!isClash(error)) throw error;
    const clash = await askClash(error);
    if (!clash) return false;
    await send({ piece: whole, clash });
  }
  return true;
}

async function done(tap, code) {
  settled = tap.number;
  await refresh();
  toast(t(code));
  announce(waitingWords());
}

function tapForm(tap) {
  const likely = view.rows.find((row) => row.uids.includes(tap.uid)) ?? nextRow();
  const blank = !likely && h("option", { value: "" }, t("stickers-choose"));
  const select = h("select", { required: true, "data-key": "what" }, blank, pieceOptions(view.rows, likely && valueOf(likely)));
  const onsubmit = action(async () => {
    if (!(await stick(tap.uid, JSON.parse(select.value)))) return;
    saved = tap.uid;
    await done(tap, "stickers-saved");
  });
  const forget = action(async () => {
    await remove(`/api/stickers/${tap.uid}`);
    await done(tap, "stickers-forgotten");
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

function tapping() {
  const toggle = (listening, code, look) =>
    h("button", { type: "button", class: look, "data-key": "listen", onclick: listen(listening) }, t(code));
  const noPad = !view.pad && [
    h("p", { class: "note bad" }, t("stickers-no-pad")),
    h("a", { class: "button", href: "/devices" }, icon("devices"), t("stickers-check")),
  ];
  if (!view.listening) return noPad || [h("p", {}, t("stickers-idle")), toggle(true, "stickers-start", "primary big")];
  const tap = openTap();
  return [noPad || (tap ? tapForm(tap) : h("p", { class: "note" }, waitingWords())), toggle(false, "stickers-stop")];
}

function line(row) {
  const { length: count } = row.uids;
  const forget = action(async () => {
    if (!(await confirmed(t("stickers-forget-sure", { count }), t("stickers-forget"), row.text))) return;
    for (const uid of row.uids) await remove(`/api/stickers/${uid}`);
    await refresh();
    toast(t("stickers-forgotten"));
  });
  const partly = t("stickers-count", { done: count, wanted: row.wanted });
  const state = isTodo(row) ? (count || row.wanted > 1 ? partly : t("stickers-untagged")) : t("stickers-tagged");
  const label = t("stickers-forget-row", { text: row.text });
  return h(
    "li",
    {},
    ["mole", "tile", "picture"].includes(row.piece.kind) && piece(row.piece.names[0]),
    h("span", {}, row.text, h("small", {}, state)),
    count > 0 && h("button", { type: "button", "aria-label": label, "data-key": valueOf(row), onclick: forget }, icon("delete")),
  );
}

function group(kind) {
  const rows = view.rows.filter((row) => row.piece.kind === kind);
  const sum = (count) => rows.reduce((total, row) => total + count(row), 0);
  const done = sum((row) => row.uids.length);
  const wanted = sum((row) => Math.max(row.wanted, row.uids.length));
  const ontoggle = ({ target }) => (target.open ? opened.add(kind) : opened.delete(kind));
  const count = h("span", {}, `(${t("stickers-count", { done, wanted })})`);
  return (
    rows.length > 0 &&
    h(
      "details",
      { open: opened.has(kind), ontoggle },
      h("summary", { "data-key": kind }, t(`stickers-kind-${kind}`), " ", count),
      h("ul", { class: "stuck" }, rows.map(line)),
    )
  );
}

function list() {
  return [h("p", { class: "note" }, t("stickers-missing", { count: view.missing })), KINDS.map(group)];
}

// A hidden page stops asking, so the pad goes back to the game by itself.
async function poll() {
  if (view && (view.listening || !view.pad) && !document.hidden) await refresh({ ask: false }).catch(() => {});
  setTimeout(poll, POLL);
}

const open = action(async () => {
  usePieces((await get("/api/boxes/chien-bleu")).tiles);
  await refresh();
});
redraw(byId("tapping"), null, () => h("button", { type: "button", onclick: open }, icon("key"), t("stickers-open")));
if (byId("rig")) import("./demo.js").then(({ mountRig }) => mountRig(byId("rig")));
await open();
poll();
