// The Voice screen: the narrator, the players' settings, and the box's own sound.
import { action, get, post, put } from "../api.js";
import { byId, h, redraw } from "../dom.js";
import { announce } from "../live.js";
import { follow } from "../stream.js";
import { t } from "../words.js";
import { mountPlayers } from "./players.js";
import { mountSpeech } from "./speech.js";

const speech = mountSpeech(byId("narrator"));
let asked = null;

function state(name, { card, works }) {
  const part = t(`voice-${name}`);
  return h("li", {}, t(card ? (works ? "voice-works" : "voice-broken") : "voice-unchosen", { part, card }));
}

function volume(name, value) {
  const onchange = ({ target }) => action(() => put("/api/voice/sound", { [name]: Number(target.value) }))();
  const slider = h("input", { type: "range", min: 1, max: 10, value, "data-key": name, onchange });
  return h("label", { class: "field" }, t(`voice-volume-${name}`), slider);
}

function controls({ cards, speaker, earpiece, effects }) {
  if (!cards.length && !speaker.card) return h("p", {}, t("voice-no-cards"));
  return [
    h("ul", {}, state("speaker", speaker), state("earpiece", earpiece)),
    h("button", { type: "button", "data-key": "test", onclick: action(() => post("/api/voice/test")) }, t("voice-test")),
    volume("speaker", speaker.volume),
    volume("earpiece", earpiece.volume),
    volume("effects", effects),
  ];
}

function answers({ id, text, choices }) {
  const answer = (choice) => action(() => post("/api/game/answer", { question: id, choice }));
  const button = (choice) => h("button", { type: "button", "data-key": choice.id, onclick: answer(choice.id) }, choice.text);
  return [h("p", {}, text), h("div", { class: "row" }, choices.map(button))];
}

async function show(view) {
  speech.nudge();
  const sound = await get("/api/voice/sound");
  const question = sound.testing && view.question && !view.question.at_box ? view.question : null;
  redraw(byId("sound"), [sound, question], () => (question ? answers(question) : controls(sound)));
  if (question?.id !== asked?.id) announce(question ? question.text : t("voice-test-over"));
  asked = question;
}

follow((view) => action(show)(view));
await mountPlayers();
