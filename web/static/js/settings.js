// The Settings screen: this device's language and appearance, and its key.
import { action, asRefusal, get, getView, playerQuery, put } from "./api.js";
import { setAppearance } from "./appearance.js";
import { byId } from "./dom.js";
import { askKey, forgetKey, hostKey } from "./key.js";
import { announce } from "./live.js";
import { t } from "./words.js";

const form = byId("appearance");

/**
 * On a player's own phone, a choice is also theirs on whichever device they next sit at.
 * @param {string} name @param {string} value
 */
async function keepForPlayer(name, value) {
  const view = await getView();
  const seats = view.players.filter((player) => player.mine);
  if (seats.length !== 1 || view.shared_phone) return;
  await put(`/api/players/settings${playerQuery(seats[0].name)}`, { [name]: value });
}

form.addEventListener("change", async ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  const { name, value } = target;
  // A new language loads the page again, so it comes last.
  if (name !== "language") setAppearance(name, value);
  if ("kept" in form.dataset) await action(keepForPlayer)(name, value);
  if (name === "language") setAppearance(name, value);
});

let keyHeld = false;

/** Only the hub can tell the key from any other text. @param {boolean} ask for another, if it is wrong */
async function showKey(ask = false) {
  keyHeld = false;
  try {
    keyHeld = Boolean(hostKey() && (await get("/api/key", { ask })));
  } catch (error) {
    if (asRefusal(error).status !== 401) throw error;
  } finally {
    byId("key-state").textContent = t(keyHeld ? "page-key-held" : "page-key-not-held");
    byId("key-button").textContent = t(keyHeld ? "page-key-forget" : "page-key-enter");
    byId("key-button").hidden = false;
  }
}

async function changeKey() {
  if (keyHeld) forgetKey();
  else await askKey();
  await showKey(true);
  announce(byId("key-state").textContent);
}

if (document.getElementById("key-button")) {
  action(showKey)();
  byId("key-button").addEventListener("click", action(changeKey));
}
