// Teaching, step by step: aim, take a photo, mark its pieces, and see the box read back.
import { action, asRefusal, getBox } from "../api.js";
import { GAME } from "../box/address.js";
import { paintOn } from "../box/canvas.js";
import { fileButton, iconButton, iconLink, row } from "../box/parts.js";
import { layInDemo } from "../demo/lesson.js";
import { byId, fill, h, redraw } from "../dom.js";
import { loadGame } from "../games.js";
import { announce } from "../live.js";
import { COLOURS, icon, picture, usePieces } from "../pictures.js";
import { confirmed } from "../sheet.js";
import { last, present } from "../util.js";
import { t } from "../words.js";
import { Lesson } from "./lesson.js";
import { liveCamera } from "./live-camera.js";
import { isComplete } from "./marks.js";
import { photoEditor } from "./photo-editor.js";

/** A photo's id, the name of a step with no photo yet, or "check". @typedef {number | string} Where */

const PHOTOS = "image/jpeg,image/png,image/webp";
const MY_BOX = `/box?game=${GAME}`;
const ONLY_CHECKING = new URLSearchParams(location.search).has("check");
const lesson = new Lesson();
/** Loaded before anything is shown. @type {TeachingPart} */
let game;
/** The ids of the pieces that the box already has. @type {string[]} */
let boxPieces = [];
/** @type {Where | null} */
let current = null;

/** @param {string} step */
const photoOf = (step) => lesson.view.photos.find((photo) => photo.step === step);
/** @param {string} text */
const heading = (text) => h("h2", {}, text);
const backLink = () => iconLink("undo", t("box-back"), MY_BOX);
const addPhotoButton = () => iconButton("camera", t("box-add-photo"), () => showAiming("more"));
/** @param {Element} picture @param {Child[]} rest */
const beside = (picture, ...rest) =>
  h("div", { class: "beside" }, picture, h("div", { class: "stack" }, rest));

/** Every step in order, with its photo if it has one; then the further photos. */
function outline() {
  const { steps, photos } = lesson.view;
  const further = photos.filter(({ step }) => step === "more").map((photo) => ({ step: photo.step, photo }));
  return [...steps.map((step) => ({ step, photo: photoOf(step) })), ...further];
}

/** The first thing that is left to do, if anything is. @param {Photo} [besides] */
function unfinished(besides) {
  const found = outline().find(({ photo }) => !photo || (photo !== besides && !isComplete(photo, game)));
  return found && (found.photo?.id ?? found.step);
}

/**
 * A new screen takes the focus, since the control that led to it has gone.
 * @param {Where | null} where @param {Child[]} content
 */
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

/** @param {Photo} photo */
function stateOf(photo) {
  if (lesson.view.remarks.some((remark) => remark.photos.includes(photo.id))) return "trouble";
  return isComplete(photo, game) ? "done" : undefined;
}

function drawSteps() {
  if (current === null) return redraw(byId("steps"), null, () => null);
  const steps = outline().map(({ step, photo }) => ({
    where: photo?.id ?? step,
    step,
    state: photo && stateOf(photo),
  }));
  if (lesson.view.state === "taught") steps.push({ where: "check", step: "check", state: undefined });
  const items = steps.map(({ where, step, state }, index) =>
    h(
      "button",
      {
        type: "button",
        "data-key": index,
        "aria-current": where === current && "step",
        onclick: action(() => go(where)),
      },
      state ? icon(state === "done" ? "yes" : "warning") : index + 1,
      h("span", { class: "step-name" }, t(`box-step-${step}`)),
      state && h("span", { class: "unseen" }, t(`box-step-${state}`)),
    ),
  );
  const list = h(
    "ol",
    { class: "plain steps" },
    items.map((item) => h("li", {}, item)),
  );
  redraw(byId("steps"), [steps, current], () => h("nav", { "aria-label": t("box-steps") }, list));
}

/** @param {Where} where */
async function go(where) {
  const photo = lesson.view.photos.find(({ id }) => id === where);
  if (photo) await showPhoto(photo);
  else if (where === "check") showCheck();
  else showAiming(String(where));
}

/** @param {string} step */
function showAiming(step) {
  const had = step !== "more" && photoOf(step);
  /** @param {File} [file] */
  async function take(file) {
    await lesson.addPhoto(step, file);
    const taken = last(lesson.view.photos.filter((photo) => photo.step === step));
    if (taken) await showPhoto(taken);
  }
  const main = { class: "primary big" };
  const camera = lesson.view.camera && liveCamera(false);
  const controls = [
    camera ? camera.advice : h("p", { class: "note" }, t("box-no-camera")),
    camera && iconButton("camera", t("box-snap"), take, main),
    fileButton("phone", t("box-upload"), PHOTOS, take, camera ? {} : main),
    had && iconButton("undo", t("box-keep-photo"), () => showPhoto(had)),
    leaveButton(),
  ];
  show(
    had ? had.id : step,
    heading(t(`box-lay-${step}`)),
    layInDemo(step),
    camera ? beside(camera.stage, controls) : controls,
  );
}

/** @param {Photo} photo */
async function showPhoto(photo) {
  const canvas = await paintOn(h("canvas", { "aria-hidden": true }), await lesson.pictureOf(photo));
  const remarks = lesson.view.remarks.filter(({ photos }) => !photos.length || photos.includes(photo.id));
  const flagged = remarks.flatMap(({ taps }) =>
    taps.flatMap(([id, index]) => (id === photo.id ? [photo.taps[index]] : [])),
  );
  const named = lesson.view.photos
    .filter(({ step }) => !(step in game.alike))
    .flatMap(({ taps }) => taps.map((tap) => tap.shows));
  const onward = h("div", { class: "stack onward" });
  const drawOnward = () => {
    const next = unfinished(photo);
    const proceed = () => (next ? go(next) : learn(() => lesson.teach()));
    const complete = isComplete(photo, game);
    redraw(
      onward,
      complete,
      () =>
        complete && iconButton("yes", t(next ? "box-next" : "box-learn"), proceed, { class: "primary big" }),
    );
  };
  const changed = () => {
    lesson.tapsChanged(photo);
    drawOnward();
    drawSteps();
  };
  const editor = photoEditor(photo, canvas, {
    game,
    known: [...boxPieces, ...present(named)],
    flagged,
    changed,
  });
  const another =
    photo.step === "more"
      ? iconButton("delete", t("box-photo-remove"), () => lesson.removePhoto(photo).then(resume))
      : iconButton("again", t("box-retake"), () => showAiming(photo.step));
  drawOnward();
  show(
    photo.id,
    remarks.map((remark) => remarkNote(remark, photo)),
    beside(
      h("div", { class: "marking" }, editor.frame, editor.asking),
      editor.palette,
      onward,
      editor.adjusting,
      row(editor.zoom, another, !unfinished(photo) && addPhotoButton()),
      leaveButton(),
    ),
  );
}

/** @param {Remark} remark @param {Photo} [here] */
function remarkNote(remark, here) {
  const elsewhere = remark.photos.find((id) => id !== here?.id);
  return h(
    "div",
    { class: `note remark ${remark.blocking ? "bad" : ""}` },
    h("p", {}, icon("warning"), " ", remark.text),
    elsewhere && iconButton("eye", t(here ? "box-show-other" : "box-show-me"), () => go(elsewhere)),
  );
}

function leaveButton() {
  const giveUp = async () => {
    if (await confirmed(t("box-give-up-sure"), t("box-give-up-yes")))
      await finish(lesson.view.state === "taught" && lesson.view.kept_photos);
  };
  return lesson.view.photos.length
    ? iconButton("no", t("box-give-up"), giveUp, { class: "quiet" })
    : backLink();
}

/** @param {boolean} keepPhotos */
async function finish(keepPhotos) {
  await lesson.finish(keepPhotos);
  location.replace(MY_BOX);
}

/** @param {() => Promise<void>} teaching */
async function learn(teaching) {
  show(null, heading(t("box-learning")), h("p", { class: "working" }, COLOURS.map(picture)));
  try {
    await teaching();
    await loadBox();
  } finally {
    await resume();
  }
  for (const remark of lesson.view.remarks) announce(remark.text);
}

function showCheck() {
  const { view } = lesson;
  const teaching = view.state === "taught" && !ONLY_CHECKING;
  const camera = view.camera && liveCamera(true);
  const keep = h("input", { type: "checkbox", checked: view.kept_photos });
  const controls = [
    camera ? camera.advice : h("p", { class: "note" }, t("box-check-no-camera")),
    camera &&
      (view.pauses ? h("p", { class: "note" }, t("box-check-playing")) : h("p", {}, t(`box-check-${GAME}`))),
    camera ? camera.list : null,
    teaching
      ? [
          view.remarks.map((remark) => remarkNote(remark)),
          h("label", { class: "check" }, keep, t("box-keep-photos")),
          iconButton("yes", t("box-finish"), () => finish(keep.checked), { class: "primary big" }),
          addPhotoButton(),
        ]
      : backLink(),
  ];
  const title = heading(t(teaching ? "box-learnt" : "box-live"));
  show(
    teaching ? "check" : null,
    title,
    teaching && layInDemo("check"),
    camera ? beside(camera.stage, controls) : controls,
  );
}

async function resume() {
  const { state, remarks, photos, steps } = lesson.view;
  const blamed = remarks.find((remark) => remark.blocking)?.photos[0];
  await go(state === "taught" ? "check" : (blamed ?? unfinished() ?? last(photos)?.id ?? steps[0]));
}

async function loadBox() {
  const [box, index] = await Promise.all([getBox(GAME), loadGame(GAME)]);
  const pieces = index.pieces?.(box) ?? [];
  usePieces(pieces);
  boxPieces = pieces.map(({ id }) => id);
  return box;
}

const begin = () => lesson.begin().then(resume);

/** @param {string} why @param {Element} way */
function showObstacle(why, way) {
  show(null, heading(t(`game-${GAME}`)), h("p", { class: "note" }, why), row(way, backLink()));
}

async function open() {
  const teaching = await (await loadGame(GAME)).teaching?.();
  if (!teaching) return location.replace(MY_BOX);
  game = teaching;
  try {
    const [box] = await Promise.all([loadBox(), lesson.load()]);
    if (ONLY_CHECKING && box.taught) showCheck();
    else if (lesson.view.state === "teaching") await learn(() => lesson.untilTaught());
    else if (!lesson.view.pauses) await begin();
    else
      showObstacle(
        t("box-pauses"),
        iconButton("pause", t("box-pause-and-teach"), begin, { class: "primary" }),
      );
  } catch (error) {
    const { status, message } = asRefusal(error);
    showObstacle(status === 401 ? t("box-needs-key") : message, iconButton("again", t("box-retry"), open));
  }
}

open();
