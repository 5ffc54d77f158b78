// Which device holds whose seat, and so may see whose card.
import { get, post } from "../api.js";
import { button } from "../button.js";
import { byId, h, redraw } from "../dom.js";
import { askKey, isHost } from "../key.js";
import { toast } from "../live.js";
import { recall, remember } from "../memory.js";
import { icon, picture } from "../pictures.js";
import { t } from "../words.js";
import { DEMO, avatar, mySeats, now, playerNamed, repaint } from "./state.js";

/** In the demo one visitor plays everybody, whichever browser came before. */
export async function holdSeat(player) {
  const { mine, taken } = playerNamed(player);
  if (mine) return;
  if (taken && DEMO) await post("/api/seats/free", { player });
  await post("/api/seats/take", { player });
  // The stream will say so too, but what follows must not act on the seats as they were.
  now.view = { ...now.view, players: (await get("/api/game")).players };
  repaint();
}

export async function takeSeat(player) {
  await holdSeat(player);
  toast(t("page-seat-yours", { player }));
}

/** Another device's seat takes the host's key, which is asked for. */
export async function freeSeat(player) {
  if (!playerNamed(player).mine && !isHost() && !(await askKey())) return;
  await post("/api/seats/free", { player });
  toast(t("page-seat-freed", { player }));
}

export async function takeFreeSeats(players) {
  for (const { name, taken } of players) if (!taken) await post("/api/seats/take", { player: name });
}

function whoAreYou(view) {
  const free = view.players.filter((player) => !player.taken);
  const watch = () => {
    remember("watching", view.id);
    repaint();
  };
  const choices = view.shared_phone
    ? button(picture("phone"), t("page-share-this"), () => takeFreeSeats(view.players))
    : free.map(({ name }) => button(avatar(name), name, () => takeSeat(name)));
  return h(
    "section",
    { class: "question stack", "aria-labelledby": "who-title" },
    h("h2", { id: "who-title" }, t(view.shared_phone ? "page-which-phone" : "page-who")),
    h("div", { class: "actions" }, choices, button(icon("eye"), t("page-just-watch"), watch)),
  );
}

export function paintWho(view) {
  const dealt = view.moles && !view.moles.by_hand && !view.over && !DEMO;
  const asked =
    dealt && !mySeats().length && view.players.some(({ taken }) => !taken) && recall("watching") !== view.id;
  redraw(byId("who"), asked && [view.id, view.players], () => asked && whoAreYou(view));
}
