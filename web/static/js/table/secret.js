// A secret shows only on request, and goes when the phone is put down or the game moves on to someone else.
import { get } from "../api.js";
import { button } from "../button.js";
import { cardFace } from "../card.js";
import { byId, h, redraw } from "../dom.js";
import { announce, hush } from "../live.js";
import { icon } from "../pictures.js";
import { sheet } from "../sheet.js";
import { t } from "../words.js";
import { holdSeat } from "./seats.js";
import { DEMO, avatar, mySeats, now, playerNamed, repaint } from "./state.js";

let card = null; // the seat's view that lies beside the board, and the state of the game that it belongs to
let confiding = null;

/** A phone that several players share lies in everyone's sight. */
export const isShared = () => !DEMO && (mySeats().length > 1 || now.view.shared_phone);
export const cardShown = () => Boolean(card);

/** A secret is good for as long as this stays the same. */
function moment(player) {
  const { id, moles, next, over } = now.view;
  const hand = moles?.hands[player];
  return JSON.stringify([id, over, playerNamed(player)?.mine, hand?.won.length, hand?.shovels, DEMO && next]);
}

/** Shows `await draw(close)` in a sheet; on a shared phone, only once its owner has the phone in hand. */
export async function confide(player, draw) {
  const title = t("page-only-you", { player });
  const warn = (close) => [
    h("p", { class: "prompt" }, avatar(player), t("page-take-the-phone")),
    button(icon("eye"), t("page-show"), () => close(true), { class: "primary big" }),
  ];
  if (isShared() && !(await sheet(title, warn))) return undefined;
  const content = await draw(() => confiding?.sheet.close());
  if (document.hidden) return hush();
  const shown = sheet(title, (close) => [
    content,
    button(icon("no"), t("page-hide"), () => close(), { class: "primary big" }),
  ]);
  confiding = { player, moment: moment(player), sheet: shown };
  await shown;
  confiding = null;
  return hush();
}

async function fetchCard(player) {
  const seat = await get(`/api/seats/card?${new URLSearchParams({ player })}`);
  announce(seat.text, true);
  return seat;
}

const drawCard = (seat) => (seat.card ? cardFace(seat.card) : h("p", {}, seat.text));

export function cardInSheet(player) {
  return confide(player, async () => h("div", { class: "secret large" }, drawCard(await fetchCard(player))));
}

export async function toggleCard(player) {
  if (card) return hideCard();
  await holdSeat(player);
  if (isShared()) return cardInSheet(player);
  const asked = moment(player);
  card = { seat: await fetchCard(player), moment: asked };
  if (document.hidden) return hideCard();
  repaint();
  return byId("card").scrollIntoView({ block: "nearest" });
}

function hideCard() {
  card = null;
  hush();
  repaint();
}

export function paintSecret() {
  if (card && card.moment !== moment(card.seat.player)) {
    card = null;
    hush();
  }
  if (confiding && confiding.moment !== moment(confiding.player)) confiding.sheet.close();
  redraw(
    byId("card"),
    card,
    () => card && h("div", { class: "secret" }, avatar(card.seat.player), drawCard(card.seat)),
  );
}

document.addEventListener("visibilitychange", () => {
  if (!document.hidden) return;
  confiding?.sheet.close();
  if (card) hideCard();
});
