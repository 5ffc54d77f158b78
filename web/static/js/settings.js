import { byId } from "./dom.js";
import { askKey, forgetKey, hostKey } from "./key.js";
import { announce } from "./live.js";
import { setLook } from "./looks.js";
import { t } from "./words.js";

byId("looks").addEventListener("change", ({ target }) => setLook(target.name, target.value));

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
