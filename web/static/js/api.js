// Calls the hub. A request that takes the host's key asks for it, and is then sent again.
import { h } from "./dom.js";
import { askKey, forgetKey, hostKey } from "./key.js";
import { clearRefusal, toast } from "./live.js";
import { language, t } from "./words.js";

/** `message` is ready to show. `status` is 0 when the box did not answer. */
export class Refusal extends Error {
  /** @param {number} status @param {string} code @param {string} message */
  constructor(status, code, message) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

/** For a `catch`: any other error is a bug, and is thrown on. @param {unknown} error */
export function asRefusal(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

/** @typedef {{headers?: Record<string, string>, ask?: boolean, polled?: boolean}} Options */

/**
 * Gives the reply's JSON, a Blob for anything else, or null; the caller declares which. A Blob is sent as
 * it is. With `ask: false`, a missing key is a Refusal like any other. What is `polled` is nobody's doing.
 * @type {<Reply>(method: string, path: string, body?: object, options?: Options) => Promise<Reply>}
 */
async function call(method, path, body, { headers = {}, ask = true, polled = false } = {}) {
  const key = hostKey();
  const raw = body === undefined || body instanceof Blob;
  const sent = new Headers({ ...(!raw && { "Content-Type": "application/json" }), ...headers });
  if (key) sent.set("Authorization", `Bearer ${key}`);
  const url = new URL(path, location.origin);
  url.searchParams.set("lang", language);
  let response, reply;
  try {
    response = await fetch(url.href, { method, headers: sent, body: raw ? body : JSON.stringify(body) });
    const json = response.headers.get("Content-Type")?.startsWith("application/json");
    reply = response.status === 204 ? null : await (json ? response.json() : response.blob());
  } catch {
    throw new Refusal(0, "unreachable", t("page-unreachable"));
  }
  if (response.ok && method !== "GET" && !polled) clearRefusal();
  if (response.ok) return reply;
  if (response.status === 401) {
    if (key === hostKey()) forgetKey();
    if (ask && (hostKey() || (await askKey(Boolean(key))))) return call(method, path, body, { headers });
  }
  throw new Refusal(response.status, reply.error, reply.message ?? t("page-failed"));
}

/** @typedef {<Reply>(path: string, options?: Options) => Promise<Reply>} Bodiless */
/** @typedef {<Reply>(path: string, body?: object, options?: Options) => Promise<Reply>} Sending */

/** @type {Bodiless} */
export const get = (path, options) => call("GET", path, undefined, options);
/** @type {Sending} */
export const post = (path, body, options) => call("POST", path, body, options);
/** @type {Sending} */
export const put = (path, body, options) => call("PUT", path, body, options);
/** @type {Bodiless} */
export const remove = (path, options) => call("DELETE", path, undefined, options);

/** @type {() => Promise<TableView>} */
export const getView = () => get("/api/game");
/** @type {(game: string) => Promise<BoxView>} */
export const getBox = (game) => get(`/api/boxes/${game}`);
/** With no player, the table's own. @param {string} player */
export const playerQuery = (player) => (player ? `?${new URLSearchParams({ player })}` : "");

/**
 * Wraps a handler: a refusal is shown and announced, and a second tap is ignored until the first is done.
 * @type {<Given extends unknown[]>(work: (...given: Given) => unknown) => (...given: Given) => Promise<void>}
 */
export function action(work) {
  let busy = false;
  return async (...given) => {
    const [event] = given;
    if (event instanceof Event && event.type === "submit") event.preventDefault();
    if (busy) return;
    busy = true;
    try {
      await work(...given);
    } catch (error) {
      toast(asRefusal(error).message, "bad");
    } finally {
      busy = false;
    }
  };
}

/** @param {Blob} file @param {string} name */
export function saveFile(file, name) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A plain link could not carry the host's key.
 * @param {string} path @param {string} name
 */
export async function download(path, name) {
  const reply = await get(path);
  saveFile(reply instanceof Blob ? reply : new Blob([JSON.stringify(reply)]), name);
}
