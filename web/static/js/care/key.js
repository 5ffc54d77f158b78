// Getting the host's key by a press on the box.
import { action, get, post } from "../api.js";
import { byId } from "../dom.js";
import { hostKey, keepKey } from "../key.js";
import { pause } from "../util.js";
import { t } from "../words.js";
import { note, notingRefusal } from "./notes.js";

const POLL = 500; // milliseconds

export function showKeyButtons() {
  if (!document.getElementById("key")) return;
  const [shown, gone] = (hostKey() ? ["show-key", "ask-key"] : ["ask-key", "show-key"]).map(byId);
  const focused = document.activeElement === gone;
  shown.hidden = false;
  gone.hidden = true;
  if (focused) shown.focus();
}

async function ask() {
  /** @type {{state: string, number: number, key: string | null}} */
  let request = await post("/api/key/request");
  note("key-state", t("care-key-waiting", { number: request.number }));
  while (request.state === "waiting") {
    await pause(POLL);
    request = await get("/api/key/request");
  }
  if (request.key) {
    keepKey(request.key);
    note("key-state", t("care-key-held"), "good");
  } else {
    note("key-state", t(request.state === "refused" ? "key-refused" : "care-key-lapsed"), "bad");
  }
}

async function show() {
  note("key-state", t("care-key-is", await get("/api/key")));
}

export function mountKey() {
  if (!document.getElementById("key")) return;
  for (const [id, work] of Object.entries({ "ask-key": ask, "show-key": show })) {
    byId(id).addEventListener(
      "click",
      action(() => notingRefusal("key-state", work).then(showKeyButtons)),
    );
  }
  showKeyButtons();
}
