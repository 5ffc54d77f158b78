// The demo. A tap moves the simulated hand, so that the hub learns of a move only through the camera.
import { action, get, post } from "../api.js";
import { button } from "../button.js";
import { byId, fill, redraw, set } from "../dom.js";
import { icon } from "../pictures.js";
import { t } from "../words.js";
import { nameTile } from "./entry.js";
import { astray, openTo, slotsOf } from "./grid.js";
import { stir, watchCamera } from "./lens.js";
import { caughtUp, pause, send } from "./moves.js";
import { now, onChange, until } from "./state.js";

// Milliseconds.
const POLL = 200;
const HAND = 8000;
let places = {};
let errand = Promise.resolve();
let turning = Promise.resolve();

async function readTable() {
  const table = await get("/api/demo");
  places = table.places;
  fill(byId("demo-trouble"), table.trouble);
  return table;
}

async function untilIdle() {
  set(byId("play-turn"), "aria-disabled", true);
  try {
    while ((await readTable()).busy) {
      stir();
      await pause(POLL);
    }
  } finally {
    set(byId("play-turn"), "aria-disabled", null);
  }
}

/** The simulated players do one thing at a time. */
function sendPlayers(path, needed = () => true) {
  const sent = errand.then(async () => {
    if (!needed()) return;
    await post(path);
    await untilIdle();
  });
  errand = sent.catch(() => {});
  return sent;
}

const untidy = (view) =>
  Boolean(view.tiles) &&
  view.stage === "playing" &&
  (view.tiles.swapping || slotsOf(view.tiles).some((slot) => astray(view, slot)));
let swapDone = null;
const needsTidying = () => untidy(now.view) && swapDone !== `${now.view.id} ${now.view.moves}`;

async function tidy() {
  // With nothing astray, tidying would turn the path down and so pass.
  await sendPlayers("/api/demo/tidy", needsTidying);
  if (now.view.tiles?.swapping) swapDone = `${now.view.id} ${now.view.moves}`;
  await until(() => !needsTidying(), HAND);
  paintTidy();
}

/** The piece is dimmed until the camera has read it again. */
async function reach(place) {
  const piece = byId("board").querySelector(`[data-place="${place}"]`);
  const unread = [now.view.seen[place], "unknown", "empty"];
  await post("/api/demo/touch", { place });
  stir();
  set(piece, "data-reached", true);
  turning = until((view) => !unread.includes(view.seen[place]), HAND).then(() =>
    set(piece, "data-reached", null),
  );
}

async function touchTile(slot) {
  await turning;
  const isOpen = (view) => view.stage === "playing" && openTo(view).includes(slot);
  if (astray(now.view, slot) && !isOpen(now.view)) return reach(slot);
  await tidy();
  const view = await caughtUp();
  // No camera sees a pawn.
  if (isOpen(view) && view.tiles.phase === "move-pawn") return send({ pawn: slot }, view.moves);
  const toName = isOpen(view) && view.tiles.phase !== "free";
  if (toName && !(await nameTile(t("page-name-it", { place: slot }), view.tiles))) return undefined;
  return reach(slot);
}

export async function touch(place) {
  await errand;
  return now.view.tiles ? touchTile(place) : void action(reach)(place);
}

/** A click in the picture is a tap on the nearest piece. The board beside it does the same by keyboard. */
async function touchPicture({ offsetX, offsetY, target }) {
  const [x, y] = [offsetX / target.clientWidth, offsetY / target.clientHeight];
  await readTable();
  const away = ([, [px, py]]) =>
    Math.hypot((px - x) * target.clientWidth, (py - y) * target.clientHeight) / target.clientWidth;
  const [nearest] = Object.entries(places).sort((a, b) => away(a) - away(b));
  if (nearest && away(nearest) < 0.08) await touch(nearest[0]);
}

function paintTidy() {
  const needed = needsTidying();
  const words = t(now.view.tiles?.swapping ? "page-demo-swap" : "page-demo-tidy");
  redraw(
    byId("tidy"),
    needed && words,
    () => needed && button(icon("again"), words, tidy, { class: "primary" }),
  );
}

for (const choice of document.querySelectorAll("[data-game]")) {
  choice.addEventListener(
    "click",
    action(() => post("/api/demo/start", { game: choice.dataset.game })),
  );
}
byId("play-turn").addEventListener(
  "click",
  action(() => turning.then(() => sendPlayers("/api/demo/play-turn", () => !now.view.over))),
);
byId("frame").addEventListener("click", action(touchPicture));
byId("mischief").addEventListener("change", ({ target }) => {
  stir();
  action(() => post("/api/demo/mischief", { [target.name]: target.checked }))();
});

// Few visitors open it, so it is loaded only then.
const mountRig = async () => (await import("../rig/demo.js")).mountRig(byId("rig").lastElementChild);
byId("rig").addEventListener("toggle", action(mountRig), { once: true });

const switches = await readTable();
for (const box of byId("mischief").elements) box.checked = switches[box.name];

let shownGame = null;
onChange((view) => {
  paintTidy();
  byId("demo-bar").hidden = byId("camera").hidden = false;
  byId("play-turn").hidden = view.over;
  for (const choice of document.querySelectorAll("[data-game]"))
    set(choice, "aria-current", choice.dataset.game === view.game || null);
  // Each game may bring its own reason why the simulated table cannot play it.
  if (shownGame && view.id !== shownGame) action(readTable)();
  shownGame = view.id;
});
watchCamera();
