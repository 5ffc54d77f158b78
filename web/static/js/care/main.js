// The Care screen: backups, the error log and the power.
import { action, download, get, post } from "../api.js";
import { byId, fill, h, typedById } from "../dom.js";
import { toast } from "../live.js";
import { confirmed } from "../sheet.js";
import { pause } from "../util.js";
import { t } from "../words.js";
import { mountKey, showKeyButtons } from "./key.js";
import { note, notingRefusal } from "./notes.js";

// Milliseconds: for the hub to open a restored backup, and between looks.
const REOPENING = 120_000;
const POLL = 500;
const chooser = typedById("backup-file", HTMLInputElement);

/** @type {() => Promise<CareView>} */
const getCare = () => get("/api/care");

async function refresh() {
  const care = await getCare();
  const troubles = care.troubles.map((text) => h("p", { class: "note bad" }, text));
  fill(
    byId("state"),
    troubles.length ? troubles : h("p", { class: "note good" }, t("care-all-well")),
    h("p", {}, t("care-backups-kept", { count: care.backups })),
    h("p", { class: "soft" }, t("care-free", { megabytes: care.free_megabytes })),
  );
  byId("power").hidden = !care.can_shut_down;
  return care;
}

async function backUp() {
  toast(t("care-backup-making"));
  await download("/api/backup", `molehill-${new Date().toISOString().slice(0, 10)}.backup`);
  toast(t("care-backup-done"));
}

async function restore() {
  const file = chooser.files?.[0];
  if (!file) return;
  // So that choosing the same file again is a change too.
  chooser.value = "";
  const question = t("care-restore-sure", { name: file.name });
  if (!(await confirmed(question, t("care-restore-yes"), t("care-restore-warning")))) return;
  await notingRefusal("restore-state", async () => {
    await get("/api/key"); // The key is settled before a large file is sent.
    const { opening } = await getCare();
    note("restore-state", t("care-restore-working"));
    await post("/api/restore", file, { headers: { "Content-Type": "application/octet-stream" } });
    const back = await reopened(opening);
    note("restore-state", t(back ? "backup-restored" : "care-restore-slow"), back ? "good" : "bad");
  });
}

/** @param {string} before */
async function reopened(before) {
  for (const until = Date.now() + REOPENING; Date.now() < until; await pause(POLL)) {
    const care = await refresh().catch(() => null);
    if (care && care.opening !== before) return true;
  }
  return false;
}

async function shutDown() {
  if (!(await confirmed(t("care-power-sure"), t("care-power-off")))) return;
  await notingRefusal("power-state", async () => {
    await get("/api/key");
    note("power-state", t("shutting-down"));
    // The box may be gone before its reply is.
    await post("/api/shutdown").catch((error) => error.status === 0 || Promise.reject(error));
  });
}

async function errors() {
  /** @type {Blob} */
  const log = await get("/api/errors");
  if (log.size) await download("/api/errors", "molehill-errors.txt");
  else toast(t("care-errors-none"));
}

/**
 * Any of these may have asked for the key, or found that it is no longer good.
 * @param {string} id @param {string} event @param {() => Promise<void>} work
 */
const on = (id, event, work) =>
  byId(id).addEventListener(
    event,
    action(() => work().finally(showKeyButtons)),
  );
on("backup", "click", backUp);
on("backup-file", "change", restore);
on("shut-down", "click", shutDown);
on("errors", "click", errors);
byId("restore").addEventListener("click", () => chooser.click());
mountKey();
action(refresh)();
