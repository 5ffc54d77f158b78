// My box: what the camera knows, the box's lists, and the box as a file.
import { action, download, get, post, put, Refusal, remove } from "../api.js";
import { byId, h, redraw } from "../dom.js";
import { isHost } from "../key.js";
import { toast } from "../live.js";
import { pieceName, usePieces } from "../pictures.js";
import { confirmed } from "../sheet.js";
import { t } from "../words.js";
import { cardsPanel } from "./cards.js";
import { correctionsPanel, fetchCorrections } from "./corrections.js";
import { BOX, button, fileButton, game, link, MOLES, panel, row } from "./parts.js";
import { easelsPanel, tilesPanel } from "./tiles.js";

const TEACH = `/box/teach?game=${game}`;
let box, lesson;
let corrections = [];

function show() {
  usePieces(box.tiles);
  const lists = game === MOLES ? [cardsPanel] : [tilesPanel, easelsPanel];
  redraw(byId("box"), [box, lesson, corrections], () => [
    cameraPanel(),
    corrections.length > 0 && correctionsPanel(corrections, load),
    lists.map((list) => list(box, change, restoreButton)),
    filePanel(),
  ]);
}

/** A guest sees the lists, and is asked for the key only on changing one. */
async function load() {
  box = await get(BOX);
  try {
    if (isHost()) [lesson, corrections] = await Promise.all([get(`${BOX}/lesson`, { ask: false }), fetchCorrections()]);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  show();
}

async function change(list, body, done = "box-saved") {
  box = await post(`${BOX}/${list}`, body);
  show();
  toast(t(done));
}

function restoreButton(part) {
  return button("again", t("box-restore"), async () => {
    if (await confirmed(t("box-restore-sure"), t("box-restore"), t("box-restore-about"))) await change("restore", { part });
  }, { "data-key": `restore-${part}` });
}

function cameraPanel() {
  const begun = lesson?.photos.length > 0;
  const teach = begun ? "box-teach-on" : box.taught ? "box-teach-again" : "box-teach";
  const known = Object.entries(box.thumbnails).map(([id, src]) => h("img", { class: "picture", src, alt: pieceName(id) }));
  return panel(
    t("box-camera"),
    h("p", {}, t(box.taught ? "box-taught" : "box-untaught")),
    box.taught && row(known),
    row(
      link("camera", t(teach), TEACH, begun || !box.taught ? "primary big" : ""),
      box.taught && link("eye", t("box-check"), `${TEACH}&check`),
      box.taught && button("delete", t("box-forget"), forgetLook),
    ),
    lesson?.kept_photos && row(h("p", {}, t("box-photos-kept")), button("delete", t("box-photos-delete"), forgetPhotos)),
  );
}

async function forgetLook() {
  if (await confirmed(t("box-forget-sure"), t("box-forget"), t("box-forget-about"))) await change("restore", { part: "look" });
}

async function forgetPhotos() {
  await remove(`${BOX}/photos`);
  await load();
  toast(t("box-removed"));
}

function filePanel() {
  const bringIn = async (file) => {
    if (!(await confirmed(t("box-import-sure"), t("box-import"), t("box-import-about")))) return;
    await put(`${BOX}/file`, file, { headers: { "Content-Type": "application/zip" } });
    await load();
    toast(t("box-imported"));
  };
  return panel(
    t("box-file"),
    h("p", {}, t("box-file-about")),
    row(
      button("download", t("box-export"), () => download(`${BOX}/file`, `molehill-${game}.zip`)),
      fileButton("upload", t("box-import"), ".zip,application/zip", bringIn),
    ),
  );
}

document.querySelector(`[data-game="${game}"]`).setAttribute("aria-current", "page");
// The box fills as games are played, on other screens.
document.addEventListener("visibilitychange", action(() => document.hidden || load()));
addEventListener("pageshow", action((event) => event.persisted && load()));
await action(load)();
