// The form that starts a game. It opens as the last game was set, so that most evenings need one tap.
import { Refusal, action, get } from "../api.js";
import { begin } from "../begin.js";
import { byId, fill } from "../dom.js";
import { announce } from "../live.js";
import { usePieces } from "../pictures.js";
import { confirmed } from "../sheet.js";
import { t } from "../words.js";
import { easelOf, paintEasels } from "./easels.js";
import { nameOf, seatPlayers, seats } from "./players.js";

const MOLES = "up-and-down";
const TILES = "chien-bleu";
const SMALL_GRID = "3x4";
const DEMO = "demo" in document.documentElement.dataset;
const form = byId("new");
const chosen = (name) => new FormData(form).get(name);
const allChosen = (name) => new FormData(form).getAll(name);

function choose(name, ...values) {
  const inputs = [...form.querySelectorAll(`[name="${name}"]`)];
  for (const input of inputs)
    if (input.type === "checkbox" || values.includes(input.value))
      input.checked = values.includes(input.value);
}

function chooseAsBefore({ game, moles, tiles, shared_phone: shared, predictions }) {
  choose("game", new URLSearchParams(location.search).get("game") ?? game);
  if (moles) {
    choose("cards", moles.by_hand ? "real" : shared || DEMO ? "shared" : "phones");
    choose("stop_at", String(moles.stop_at ?? ""));
    choose("variants", ...moles.variants);
  } else if (tiles) {
    choose("mode", tiles.mode);
    choose("predictions", predictions);
    choose("house_rules", ...tiles.house_rules);
    choose("grid", `${tiles.rows}x${tiles.columns}` === SMALL_GRID && "small");
  }
}

function easelOwners() {
  if (chosen("easel") !== "copied") return [];
  if (chosen("mode") === "together") return [{ key: "together", title: t("page-new-easel") }];
  return seats.map((seat) => ({ key: seat.animal, title: nameOf(seat) }));
}

function molesLine() {
  const stopAt = chosen("stop_at");
  return {
    by_hand: chosen("cards") === "real",
    stop_at: stopAt ? Number(stopAt) : null,
    variants: allChosen("variants"),
  };
}

function tilesLine() {
  const easels = easelOwners().map(({ key }) => easelOf(key));
  if (easels.some((easel) => !easel.length)) throw new Refusal(400, "easel", t("page-new-easel-empty"));
  const grid = chosen("grid") ? SMALL_GRID : null;
  return {
    mode: chosen("mode"),
    house_rules: allChosen("house_rules"),
    grid,
    easels: easels.length ? easels : null,
  };
}

function startLine() {
  if (seats.length < 2) throw new Refusal(400, "player-count", t("page-new-too-few"));
  const game = chosen("game");
  const options = {
    hints: seats.filter((seat) => seat.hints).map(nameOf),
    animals: Object.fromEntries(seats.map((seat) => [nameOf(seat), seat.animal])),
    predictions: (game === TILES && chosen("predictions")) || "family",
    shared_phone: game === MOLES && chosen("cards") === "shared",
  };
  return { game, players: seats.map(nameOf), options, ...(game === MOLES ? molesLine() : tilesLine()) };
}

async function start() {
  try {
    const line = startLine();
    const { id, over, moves } = await get("/api/game");
    const replaces = id && !over && moves > 0 && !DEMO;
    if (
      replaces &&
      !(await confirmed(t("page-new-replace-ask"), t("page-new-replace"), t("page-new-replace-about")))
    )
      return;
    await begin(line);
    location.assign("/");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    fill(byId("refused"), error.message);
    announce(error.message);
  }
}

async function open() {
  const [view, ...both] = await Promise.all(
    ["/api/game", `/api/boxes/${MOLES}`, `/api/boxes/${TILES}`].map((path) => get(path)),
  );
  const boxes = Object.fromEntries(both.map((box) => [box.game, box]));
  const standIn = (part) => boxes[TILES].stand_in.includes(part) && !DEMO;

  function paint() {
    const game = chosen("game");
    for (const part of form.querySelectorAll("[data-for]")) part.hidden = part.dataset.for !== game;
    byId("stand-in").hidden = !standIn("tiles");
    byId("untaught").hidden = DEMO || boxes[game].taught || view.devices.camera?.state !== "ok";
    fill(byId("refused"));
    paintEasels(easelOwners(), boxes[TILES], chosen("mode"));
  }

  usePieces(boxes[TILES].tiles);
  chooseAsBefore(view);
  // Until Molehill knows the real easels, what it dealt might not be in the box.
  choose("easel", standIn("easels") ? "copied" : "dealt");
  seatPlayers(view.players, paint);
  form.addEventListener("change", paint);
  form.addEventListener("submit", action(start));
  form.hidden = false;
}

action(open)();
