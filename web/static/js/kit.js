// The Printable kit screen.
import { action, post } from "./api.js";
import { byId, h } from "./dom.js";
import { toast } from "./live.js";
import { t } from "./words.js";

const LONGEST_NAME = 60;
const form = byId("order");

async function make() {
  const fields = new FormData(form);
  const parts = fields.getAll("parts");
  const lines = fields.get("players").split("\n");
  const players = lines.map((line) => line.trim()).filter(Boolean);
  const most = Number(form.elements.players.dataset.most);
  if (!parts.length) return toast(t("kit-choose-parts"), "bad");
  if (players.length > most || players.some((name) => [...name].length > LONGEST_NAME))
    return toast(t("kit-check-names", { most }), "bad");
  toast(t("kit-making"));
  const order = { ...Object.fromEntries(fields), parts, players, tile_mm: Number(fields.get("tile_mm")) };
  const href = URL.createObjectURL(await post("/api/kit", order));
  h("a", { href, download: "molehill-kit.pdf" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return toast(t("kit-made"));
}

form.addEventListener("submit", action(make));
