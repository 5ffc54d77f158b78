// Which device holds whose seat, and so may see whose secrets.
import { getView, post } from "../api.js";
import { button } from "../button.js";
import { byId, h, redraw } from "../dom.js";
import { askKey, isHost } from "../key.js";
import { toast } from "../live.js";
import { icon, picture } from "../pictures.js";
import { confirmed } from "../sheet.js";
import { recall, remember } from "../storage.js";
import { DEMO } from "../util.js";
import { t } from "../words.js";
import { avatar, mySeats, playerNamed } from "./state.js";

/**
 * In the demo one visitor plays everybody, whichever browser came before.
 * @param {Table} table @param {string} player
 */
async function sit(table, player) {
  const seat = playerNamed(table.view, player);
  if (seat?.taken && DEMO) await post("/api/seats/free", { player });
  await post("/api/seats/take", { player });
  // The stream will say so too, but what follows must not act on the seats as they were.
  const { id, players } = await getView();
  if (id === table.view.id) table.view = { ...table.view, players };
  table.changed();
}

/**
 * For what needs a seat: whether this device holds it, once its user has been asked.
 * @param {Table} table @param {string} player
 */
export async function holdsSeat(table, player) {
  if (playerNamed(table.view, player)?.mine) return true;
  const about = t("page-seat-about", { player });
  const agreed = DEMO || (await confirmed(t("page-seat-ask", { player }), t("page-seat-yes"), about));
  if (agreed) await sit(table, player);
  return agreed;
}

/** @param {Table} table @param {string} player */
export async function takeSeat(table, player) {
  await sit(table, player);
  toast(t("page-seat-yours", { player }));
}

/**
 * Another device's seat takes the host's key, which is asked for.
 * @param {Table} table @param {string} player
 */
export async function freeSeat(table, player) {
  if (!playerNamed(table.view, player)?.mine && !isHost() && !(await askKey())) return;
  await post("/api/seats/free", { player });
  toast(t("page-seat-freed", { player }));
}

/** @param {Table} table @param {PlayerView[]} free */
function draw(table, free) {
  const { view } = table;
  const watch = () => {
    remember("watching", view.id);
    table.changed();
  };
  async function takeAll() {
    for (const { name } of free) await post("/api/seats/take", { player: name });
  }
  const choices = view.shared_phone
    ? button(picture("phone"), t("page-share-this"), takeAll)
    : free.map(({ name }) => button(avatar(view, name), name, () => takeSeat(table, name)));
  return h(
    "section",
    { class: "question stack", "aria-labelledby": "who-title" },
    h("h2", { id: "who-title" }, t(view.shared_phone ? "page-which-phone" : "page-who")),
    h("div", { class: "actions" }, choices, button(icon("eye"), t("page-just-watch"), watch)),
  );
}

/**
 * "Who are you?"
 * @param {Table} table @returns {Component}
 */
export const seatChoice = (table) => ({
  paint() {
    const { view, game } = table;
    const free = view.players.filter(({ taken }) => !taken);
    const needed = game?.index.dealsSecrets?.(view) && !view.over && !DEMO;
    const asked = needed && !mySeats(view).length && free.length > 0 && recall("watching", null) !== view.id;
    redraw(byId("who"), asked && [view.id, view.players], () => asked && draw(table, free));
  },
});
