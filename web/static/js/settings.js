import { action, get, put } from "./api.js";
import { byId } from "./dom.js";
import { askKey, forgetKey, hostKey } from "./key.js";
import { announce } from "./live.js";
import { setLook } from "./looks.js";
import { t } from "./words.js";

/** On a player's own phone, a choice is also theirs on whichever device they next sit at. */
async function keepForPlayer(name, value) {
  const view = await get("/api/game");
  const seats = view.players.filter((player) => player.mine);
  if (seats.length !== 1 || view.shared_phone) return;
  await put(`/api/players/settings?${new URLSearchParams({ player: seats[0].name })}`, { [name]: value });
}

byId("looks").addEventListener("change", async ({ target: { name, value } }) => {
  // A new language loads the page again, so it comes last.
  if (name !== "language") setLook(name, value);
  if ("kept" in byId("looks").dataset) await action(keepForPlayer)(name, value);
  if (name === "language") setLook(name, value);
});

function showKey() {
  byId("key-state").textContent = t(hostKey() ? "page-key-held" : "page-key-not-held");
  byId("key-button").textContent = t(hostKey() ? "page-key-forget" : "page-key-enter");
}

if (byId("key-button")) {
  showKey();
  byId("key-button").addEventListener("click", async () => {
    if (hostKey()) forgetKey();
    else await askKey();
    showKey();
    announce(byId("key-state").textContent);
  });
}
