// A secret shows only on request, and goes when the phone is put down or the game moves on to someone else.
import { button } from "../button.js";
import { byId, h, redraw } from "../dom.js";
import { hush } from "../live.js";
import { icon } from "../pictures.js";
import { sheet } from "../sheet.js";
import { DEMO } from "../util.js";
import { t } from "../words.js";
import { avatar, mySeats, playerNamed } from "./state.js";

/**
 * A phone that several players share lies in everyone's sight. Where nobody needs a phone of their own, any
 * phone may be shared with those who have none.
 * @param {Table} table
 */
export function isShared({ view, game }) {
  const phoneless = !game?.index.dealsSecrets?.(view) && view.players.some(({ taken }) => !taken);
  return !DEMO && (mySeats(view).length > 1 || view.shared_phone || phoneless);
}

/**
 * A player's secret is good for as long as this stays the same.
 * @param {Table} table @param {string} player
 */
function factsOf(table, player) {
  const { view, game } = table;
  const own = game?.part.secrets?.facts(view, player);
  const turn = (DEMO || isShared(table)) && view.next;
  return JSON.stringify([view.id, view.over, playerNamed(view, player)?.mine, own, turn]);
}

/**
 * Whether a secret may show now: on a shared phone, only once its owner has the phone in hand.
 * @param {Table} table @param {string} player
 */
export async function lookAway(table, player) {
  /** @param {(ready: boolean) => void} close */
  const warn = (close) => [
    h("p", { class: "prompt" }, avatar(table.view, player), t("page-take-the-phone")),
    button(icon("eye"), t("page-show"), () => close(true), { class: "primary big" }),
  ];
  return !isShared(table) || Boolean(await sheet(t("page-only-you", { player }), warn));
}

/** @param {Table} table @param {string} player @param {(close: () => void) => Child | Promise<Child>} draw */
export async function showInSheet(table, player, draw) {
  if (!(await lookAway(table, player))) return;
  const content = await draw(() => table.secretSheet?.close());
  if (!document.hidden) {
    const shown = sheet(t("page-only-you", { player }), (close) => [
      content,
      button(icon("no"), t("page-hide"), close, { class: "primary big" }),
    ]);
    table.secretSheet = { player, facts: factsOf(table, player), close: shown.close };
    await shown;
    table.secretSheet = null;
  }
  hush();
}

/** @param {Table} table @param {string} player @param {() => Promise<Child>} draw */
export async function showBesideBoard(table, player, draw) {
  const facts = factsOf(table, player);
  const content = await draw();
  if (document.hidden || facts !== factsOf(table, player)) return hush();
  table.secret = { player, facts, content };
  table.changed();
  byId("secret").scrollIntoView({ block: "nearest" });
}

/** @param {Table} table */
export function hideBesideBoard(table) {
  table.secret = null;
  hush();
  table.changed();
}

/** @param {Table} table @returns {Component} */
export function secrets(table) {
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) return;
    table.secretSheet?.close();
    if (table.secret) hideBesideBoard(table);
  });
  return {
    receive() {
      const { secret, secretSheet } = table;
      if (secretSheet && secretSheet.facts !== factsOf(table, secretSheet.player)) secretSheet.close();
      if (!secret || secret.facts === factsOf(table, secret.player)) return;
      table.secret = null;
      hush();
    },
    paint() {
      const { view, secret } = table;
      const draw = () => secret && h("div", { class: "secret" }, avatar(view, secret.player), secret.content);
      redraw(byId("secret"), [secret?.player, secret?.facts], draw);
    },
  };
}
