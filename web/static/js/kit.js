// The Printable kit screen.
import { action, post, saveFile } from "./api.js";
import { typedById } from "./dom.js";
import { toast } from "./live.js";
import { present } from "./util.js";
import { t } from "./words.js";

const LONGEST_NAME = 60;
const form = typedById("order", HTMLFormElement);
const names = typedById("players", HTMLTextAreaElement);

async function make() {
  const fields = new FormData(form);
  const parts = fields.getAll("parts");
  const players = present(names.value.split("\n").map((line) => line.trim()));
  const most = Number(names.dataset.most);
  if (!parts.length) return toast(t("kit-choose-parts"), "bad");
  if (players.length > most || players.some((name) => [...name].length > LONGEST_NAME))
    return toast(t("kit-check-names", { most }), "bad");
  toast(t("kit-making"));
  const numbers = [...form.querySelectorAll("input")]
    .filter((input) => input.type === "number")
    .map((input) => [input.name, input.valueAsNumber]);
  const order = { ...Object.fromEntries([...fields, ...numbers]), parts, players };
  saveFile(await post("/api/kit", order), "molehill-kit.pdf");
  return toast(t("kit-made"));
}

form.addEventListener("submit", action(make));
