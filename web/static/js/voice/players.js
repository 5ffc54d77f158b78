// Each player's settings. Every change is saved at once.
import { action, get, put, remove } from "../api.js";
import { byId, fill, h } from "../dom.js";
import { announce } from "../live.js";
import { t } from "../words.js";

const CORNERS = ["none", "far-left", "far-right", "near-right", "near-left"];
const GAMES = ["up-and-down", "chien-bleu"];
const LOOKS = { size: ["normal", "large", "huge"], contrast: ["normal", "high"], theme: ["auto", "light", "dark"] };
const who = byId("who");
let settings = {};
let saving = Promise.resolve();

const query = () => (who.value ? `?${new URLSearchParams({ player: who.value })}` : "");

/** One after another, so that a quick second change is neither ignored nor overtaken. */
function save(fields) {
  const path = `/api/players/settings${query()}`;
  Object.assign(settings, fields);
  const send = action(async () => {
    await put(path, fields);
    announce(t("voice-saved"));
  });
  saving = saving.then(() => send());
}

function chips(name, legend, values, label, chosen, choose) {
  const radio = (value) => h("input", { type: "radio", name, checked: value === chosen, onchange: () => choose(value) });
  const choices = values.map((value) => h("label", {}, radio(value), label(value)));
  return h("fieldset", { class: "chips" }, h("legend", {}, legend), choices);
}

function choice(name, values, area = "voice") {
  const label = (value) => t(`${area}-${name}-${value}`);
  return chips(name, t(`${area}-${name}`), values, label, settings[name], (value) => save({ [name]: value }));
}

function check(name) {
  const onchange = ({ target }) => save({ [name]: target.checked });
  return h("label", { class: "check" }, h("input", { type: "checkbox", checked: settings[name], onchange }), t(`voice-${name}`));
}

function field(name, attributes, read) {
  const onchange = ({ target }) => target.reportValidity() && save({ [name]: read(target.value) });
  return h("label", { class: "field" }, t(`voice-${name}`), h("input", { ...attributes, value: settings[name], onchange }));
}

function language() {
  const label = (code) => t(code === "none" ? "voice-language-none" : `page-language-${code}`);
  const choose = (code) => save({ language: code === "none" ? null : code });
  return chips("language", t("voice-language"), ["none", "en", "fr"], label, settings.language ?? "none", choose);
}

function corner(game) {
  function choose(value) {
    const corners = { ...settings.corners, [game]: value };
    if (value === "none") delete corners[game];
    save({ corners });
  }
  const legend = t("voice-corner", { game: t(`game-${game}`) });
  return chips(game, legend, CORNERS, (value) => t(`voice-corner-${value}`), settings.corners[game] ?? "none", choose);
}

const listen = action(async () => {
  await saving;
  const sound = new Audio(URL.createObjectURL(await get(`/api/voice/sample${query()}`)));
  sound.onended = () => URL.revokeObjectURL(sound.src);
  await sound.play();
});

const forget = action(async () => {
  await saving;
  await put(`/api/players/settings${query()}`, {});
  await remove(`/api/players/settings${query()}`);
  await list("");
  who.focus();
  announce(t("voice-forgotten"));
});

async function draw() {
  await saving;
  settings = await get(`/api/players/settings${query()}`);
  const own = (...parts) => who.value && parts;
  fill(
    byId("settings"),
    own(check("by_ear")),
    field("rate", { type: "number", min: 120, max: 350, required: true }, Number),
    choice("detail", ["brief", "normal", "full"]),
    language(),
    own(field("said_as", { type: "text", maxlength: 60, autocomplete: "off" }, String)),
    h("button", { type: "button", onclick: listen }, t("voice-listen")),
    own(
      choice("private", ["auto", "earpiece", "phone"]),
      GAMES.map(corner),
      check("hints"),
      check("patient"),
      Object.entries(LOOKS).map(([name, values]) => choice(name, values, "page")),
      h("button", { type: "button", class: "danger", onclick: forget }, t("voice-forget")),
    ),
  );
}

async function list(chosen) {
  const [family, game] = await Promise.all([get("/api/players"), get("/api/game")]);
  const seated = game.players ?? [];
  const names = new Set([...seated.map(({ name }) => name), ...Object.keys(family.players)]);
  fill(who, h("option", { value: "" }, t("voice-table")), [...names].map((name) => h("option", { value: name }, name)));
  who.value = chosen ?? seated.find(({ mine }) => mine)?.name ?? "";
  await draw();
}

export async function mountPlayers() {
  who.addEventListener("change", () => action(draw)());
  const add = action(async () => {
    const name = byId("new-name").value.normalize("NFC").trim().replace(/\s+/g, " ");
    await put(`/api/players/settings?${new URLSearchParams({ player: name })}`, {});
    byId("new-name").value = "";
    await list(name);
    who.focus();
  });
  byId("add-player").addEventListener("submit", add);
  await action(() => list())();
}
