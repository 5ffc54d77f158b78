// The page's side of the narrator, and of each player's settings.
import { action, get } from "../api.js";
import { byId } from "../dom.js";
import { silence } from "../live.js";
import { setLook } from "../looks.js";
import { recall, remember } from "../memory.js";
import { mySeats, onChange } from "./state.js";

const USUAL = { size: "normal", contrast: "normal", theme: "auto", language: null };
let speech = null;
let suited = null;

async function mountSpeech() {
  speech = (await import("../voice/speech.js")).mountSpeech(byId("voice").lastElementChild);
  // Two voices must never speak at once.
  silence(() => speech.on);
}

/** A player's own phone takes their settings when they change; in between, its own choices stand. */
async function suit(player) {
  const liking = await get(`/api/players/settings?${new URLSearchParams({ player })}`);
  const before = recall("liking", USUAL);
  remember("liking", Object.fromEntries(Object.keys(USUAL).map((name) => [name, liking[name]])));
  for (const name of Object.keys(USUAL))
    if (liking[name] && liking[name] !== before[name]) setLook(name, liking[name]);
}

if (byId("voice").open) mountSpeech();
else byId("voice").addEventListener("toggle", mountSpeech, { once: true });
onChange((view) => {
  speech?.nudge();
  const own = mySeats().length === 1 && !view.shared_phone ? mySeats()[0].name : null;
  if (own && own !== suited) action(suit)(own);
  suited = own;
});
