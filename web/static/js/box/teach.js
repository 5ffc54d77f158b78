// Teaching, step by step: aim, take a photo, mark its pieces, and see the box read back.
import { action, get, Refusal } from "../api.js";
import { byId, fill, h, redraw } from "../dom.js";
import { announce } from "../live.js";
import { COLOURS, icon, picture, usePieces } from "../pictures.js";
import { confirmed } from "../sheet.js";
import { t } from "../words.js";
import { liveCamera } from "./camera.js";
import * as hub from "./lesson.js";
import { lesson } from "./lesson.js";
import { isComplete } from "./marks.js";
import { asked, BOX, button, fileButton, game, HOME, link, paint, row } from "./parts.js";
import { tapping } from "./tapping.js";

const PHOTOS = "image/jpeg,image/png,image/webp";
let box;
let current = null; // a photo's id, the name of a step with no photo yet, or "check"

const photoOf = (step) => lesson.photos.find((photo) => photo.step === step);
const remarksOn = (photo) => lesson.remarks.filter((remark) => remark.photos.includes(photo.id));
const heading = (text) => h("h2", {}, text);
const backLink = () => link("undo", t("box-back"), HOME);
const beside = (picture, ...rest) => h("div", { class: "beside" }, picture, h("div", { class: "stack" }, rest));

/** A new screen takes the focus, since the control that led to it has gone. */
function show(where, ...content) {
  const first = !byId("lesson").firstChild;
  current = where;
  fill(byId("lesson"), content);
  drawSteps();
  const title = byId("lesson").querySelector("h2");
  if (first || !title) return;
  scrollTo(0, 0);
  byId("main").focus({ preventScroll: true });
  announce(title.textContent);
}

function drawSteps() {
  if (current === null) return redraw(byId("steps"), null, () => []);
  const extra = lesson.photos.filter((photo) => photo.step === "more");
  const steps = [...lesson.steps.map((step) => photoOf(step) ?? { step }), ...extra].map((photo) => ({
    where: photo.id ?? photo.step,
    name: t(`box-step-${photo.step}`),
    state: photo.id && (remarksOn(photo).length ? "trouble" : isComplete(photo) && "done"),
  }));
  if (lesson.state === "taught") steps.push({ where: "check", name: t("box-step-check") });
  const item = ({ where, name, state }, index) =>
    h(
      "button",
      { type: "button", "data-key": index, "aria-current": where === current && "step", onclick: action(() => go(where)) },
      state ? icon(state === "done" ? "yes" : "warning") : index + 1,
      h("span", { class: "step-name" }, name),
      state && h("span", { class: "unseen" }, t(`box-step-${state}`)),
    );
  const list = () => h("ol", { class: "plain steps" }, steps.map((step, index) => h("li", {}, item(step, index))));
  return redraw(byId("steps"), [steps, current], () => h("nav", { "aria-label": t("box-steps") }, list()));
}

function go(where) {
  const photo = lesson.photos.find(({ id }) => id === where);
  return photo ? showPhoto(photo) : where === "check" ? showCheck() : showAiming(where);
}

/** The first thing that is left to do, if anything is. */
function unfinished(besides) {
  const photos = [...lesson.steps.map((step) => photoOf(step) ?? { step }), ...lesson.photos];
  const photo = photos.find((each) => each !== besides && !(each.id && isComplete(each)));
  return photo && (photo.id ?? photo.step);
}

function showAiming(step) {
  const had = step !== "more" && photoOf(step);
  const taking = (send) => async (file) => {
    await send(step, file);
    await showPhoto(lesson.photos.findLast((photo) => photo.step === step));
  };
  const main = { class: "primary big" };
  const camera = lesson.camera && liveCamera(false);
  const controls = [
    camera ? camera.advice : h("p", { class: "note" }, t("box-no-camera")),
    camera && button("camera", t("box-snap"), taking(hub.snap), main),
    fileButton("phone", t("box-upload"), PHOTOS, taking(hub.upload), camera ? {} : main),
    had && button("undo", t("box-keep-photo"), () => showPhoto(had)),
    leaving(),
  ];
  show(had ? had.id : step, heading(t(`box-lay-${step}`)), camera ? beside(camera.stage, controls) : controls);
}

async function showPhoto(photo) {
  const canvas = await paint(h("canvas", { "aria-hidden": true }), await hub.pictureOf(photo));
  const remarks = lesson.remarks.filter((remark) => !remark.photos.length || remark.photos.includes(photo.id));
  const flagged = remarks.flatMap(({ taps }) => taps.flatMap(([id, index]) => (id === photo.id ? [photo.taps[index]] : [])));
  const named = lesson.photos.filter(({ step }) => step !== "backs").flatMap(({ taps }) => taps.map((tap) => tap.shows));
  const pictures = [...box.tiles.map((tile) => tile.id), ...named.filter(Boolean)];
  const onward = h("div", { class: "stack" });
  const drawOnward = () => {
    const next = unfinished(photo);
    const proceed = () => (next ? go(next) : learn());
    const draw = () => button("yes", t(next ? "box-next" : "box-learn"), proceed, { class: "primary big" });
    redraw(onward, isComplete(photo), () => isComplete(photo) && draw());
  };
  const changed = () => {
    hub.tapsChanged(photo);
    drawOnward();
    drawSteps();
  };
  const { frame, asking, palette, adjusting, zoom } = tapping(photo, canvas, { pictures, flagged, changed });
  const discard = async () => {
    await hub.removePhoto(photo);
    await resume();
  };
  drawOnward();
  show(
    photo.id,
    remarks.map((remark) => remarkNote(remark, photo)),
    beside(
      h("div", { class: "marking" }, frame, asking),
      palette,
      onward,
      adjusting,
      row(
        zoom,
        photo.step === "more"
          ? button("delete", t("box-photo-remove"), discard)
          : button("again", t("box-retake"), () => showAiming(photo.step)),
        !unfinished(photo) && addPhoto(),
      ),
      leaving(),
    ),
  );
}

const addPhoto = () => button("camera", t("box-add-photo"), () => showAiming("more"));

function remarkNote(remark, here = null) {
  const elsewhere = remark.photos.find((id) => id !== here?.id);
  return h(
    "div",
    { class: `note remark ${remark.blocking ? "bad" : ""}` },
    h("p", {}, icon("warning"), " ", remark.text),
    elsewhere && button("eye", t(here ? "box-show-other" : "box-show-me"), () => go(elsewhere)),
  );
}

function leaving() {
  const giveUp = async () => {
    if (lesson.photos.length && !(await confirmed(t("box-give-up-sure"), t("box-give-up-yes")))) return;
    await finish(lesson.state === "taught" && lesson.kept_photos);
  };
  return lesson.photos.length ? button("no", t("box-give-up"), giveUp, { class: "quiet" }) : backLink();
}

async function finish(keepPhotos) {
  await hub.finish(keepPhotos);
  location.replace(HOME);
}

async function learn(teaching = hub.teach) {
  show(null, heading(t("box-learning")), h("p", { class: "digging" }, COLOURS.map(picture)));
  try {
    await teaching();
    await loadBox();
  } finally {
    await resume();
  }
  for (const remark of lesson.remarks) announce(remark.text);
}

function showCheck() {
  const teaching = lesson.state === "taught" && !asked.has("check");
  const camera = lesson.camera && liveCamera(true);
  const keep = h("input", { type: "checkbox", checked: lesson.kept_photos });
  const controls = [
    camera ? camera.advice : h("p", { class: "note" }, t("box-check-no-camera")),
    camera && (lesson.pauses ? h("p", { class: "note" }, t("box-check-playing")) : h("p", {}, t(`box-check-${game}`))),
    camera && camera.list,
    teaching
      ? [
          lesson.remarks.map((remark) => remarkNote(remark)),
          h("label", { class: "check" }, keep, t("box-keep-photos")),
          button("yes", t("box-finish"), () => finish(keep.checked), { class: "primary big" }),
          addPhoto(),
        ]
      : backLink(),
  ];
  const title = heading(t(teaching ? "box-learnt" : "box-live"));
  show(teaching ? "check" : null, title, camera ? beside(camera.stage, controls) : controls);
}

function resume() {
  if (lesson.state === "taught") return showCheck();
  const blamed = lesson.remarks.find((remark) => remark.blocking)?.photos[0];
  return go(blamed ?? unfinished() ?? lesson.photos.at(-1).id);
}

async function loadBox() {
  box = await get(BOX);
  usePieces(box.tiles);
}

async function begin() {
  await hub.begin();
  await resume();
}

function showGate(why, way) {
  show(null, heading(t(`game-${game}`)), h("p", { class: "note" }, why), row(way, backLink()));
}

async function open() {
  try {
    await Promise.all([hub.load(), loadBox()]);
    if (asked.has("check") && box.taught) showCheck();
    else if (lesson.state === "teaching") await learn(hub.taught);
    else if (!lesson.pauses) await begin();
    else showGate(t("box-pauses"), button("pause", t("box-pause-and-teach"), begin, { class: "primary" }));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const why = error.status === 401 ? t("box-needs-key") : error.message;
    showGate(why, button("again", t("box-retry"), open));
  }
}

await open();
