// The Care screen: backups, the error log and the power.
import { action, download, get, post } from "../api.js";
import { byId, fill, h } from "../dom.js";
import { toast } from "../live.js";
import { confirmed } from "../sheet.js";
import { t } from "../words.js";
import { mountKey, showKeyButtons } from "./key.js";
import { note, noting, pause } from "./notes.js";

// Seconds for the hub to open a restored backup.
const REOPENING = 120;

async function refresh() {
  const care = await get("/api/care");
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
  const [file] = byId("backup-file").files;
  if (!file) return;
  // So that choosing the same file again is a change too.
  byId("backup-file").value = "";
  const question = t("care-restore-sure", { name: file.name });
  if (!(await confirmed(question, t("care-restore-yes"), t("care-restore-warning")))) return;
  await noting("restore-state", async () => {
    await get("/api/key"); // The key is settled before a large file is sent.
    const { opening } = await get("/api/care");
    note("restore-state", t("care-restore-working"));
    await post("/api/restore", file, { headers: { "Content-Type": "application/octet-stream" } });
    const back = await reopened(opening);
    note("restore-state", t(back ? "backup-restored" : "care-restore-slow"), back ? "good" : "bad");
  });
}

async function reopened(before) {
  for (const until = Date.now() + REOPENING * 1000; Date.now() < until; await pause(0.5)) {
    const care = await refresh().catch(() => null);
    if (care && care.opening !== before) return true;
  }
  return false;
}

async function shutDown() {
  if (!(await confirmed(t("care-power-sure"), t("care-power-off")))) return;
  await noting("power-state", async () => {
    await get("/api/key");
    note("power-state", t("shutting-down"));
    // The box may be gone before its reply is.
    await post("/api/shutdown").catch((error) => error.status === 0 || Promise.reject(error));
  });
}

async function errors() {
  if ((await get("/api/errors")).size) await download("/api/errors", "molehill-errors.txt");
  else toast(t("care-errors-none"));
}

// Any of these may have asked for the key, or found that it is no longer good.
const on = (id, event, work) => byId(id).addEventListener(event, action(() => work().finally(showKeyButtons)));
on("backup", "click", backUp);
on("backup-file", "change", restore);
on("shut-down", "click", shutDown);
on("errors", "click", errors);
byId("restore").addEventListener("click", () => byId("backup-file").click());
mountKey();
action(refresh)();
