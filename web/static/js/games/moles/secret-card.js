// Showing a player the card that they hold.
import { get, playerQuery } from "../../api.js";
import { h } from "../../dom.js";
import { announce } from "../../live.js";
import { holdsSeat } from "../../table/seats.js";
import { hideBesideBoard, isShared, showBesideBoard, showInSheet } from "../../table/secret.js";
import { cardFace } from "./card.js";

/** @param {string} player */
async function fetchCard(player) {
  /** @type {Moles.Seat} */
  const seat = await get(`/api/seats/card${playerQuery(player)}`);
  announce(seat.text, true);
  return seat.card ? cardFace(seat.card) : h("p", {}, seat.text);
}

/** @param {Table} table @param {string} player */
export function cardInSheet(table, player) {
  return showInSheet(table, player, async () => h("div", { class: "secret large" }, await fetchCard(player)));
}

/** @param {Table} table @param {string} player */
export async function toggleCard(table, player) {
  if (table.secret) return hideBesideBoard(table);
  if (!(await holdsSeat(table, player))) return;
  return isShared(table)
    ? cardInSheet(table, player)
    : showBesideBoard(table, player, () => fetchCard(player));
}
