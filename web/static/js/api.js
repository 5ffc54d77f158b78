// Calls the hub. A request that takes the host's key asks for it, and is then sent again.
import { askKey, forgetKey, hostKey } from "./key.js";
import { toast } from "./live.js";
import { language, t } from "./words.js";

/** `message` is ready to show. `status` is 0 when the box did not answer. */
export class Refusal extends Error {
  constructor(status, code, message, detail = message) {
    super(message);
    Object.assign(this, { status, code, detail });
  }
}

/**
 * Gives the reply's JSON, a Blob for anything else, or null. A Blob or FormData body is sent as it is.
 * With `ask: false`, a missing key is a Refusal like any other.
 */
export async function call(method, path, body, { headers = {}, ask = true, signal } = {}) {
  const key = hostKey();
  const raw = body === undefined || body instanceof Blob || body instanceof FormData;
  const sent = { ...(!raw && { "Content-Type": "application/json" }), ...headers };
  if (key) sent.Authorization = `Bearer ${key}`;
  const url = new URL(path, location.origin);
  url.searchParams.set("lang", language);
  let response, reply;
  try {
    response = await fetch(url, { method, headers: sent, body: raw ? body : JSON.stringify(body), signal });
    const json = response.headers.get("Content-Type")?.startsWith("application/json");
    reply = response.status === 204 ? null : await (json ? response.json() : response.blob());
  } catch {
    throw new Refusal(0, "unreachable", t("page-unreachable"));
  }
  if (response.ok) return reply;
  if (response.status === 401) {
    if (key === hostKey()) forgetKey();
    if (ask && (hostKey() || (await askKey(Boolean(key)))))
      return call(method, path, body, { headers, signal });
  }
  throw new Refusal(response.status, reply.error, reply.message ?? t("page-failed"), reply.detail);
}

export const get = (path, options) => call("GET", path, undefined, options);
export const post = (path, body, options) => call("POST", path, body, options);
export const put = (path, body, options) => call("PUT", path, body, options);
export const remove = (path, options) => call("DELETE", path, undefined, options);

/** Wraps a handler: a refusal is shown and announced, and a second tap is ignored until the first is done. */
export function action(work) {
  let busy = false;
  return async (...given) => {
    if (given[0]?.type === "submit") given[0].preventDefault();
    if (busy) return undefined;
    busy = true;
    try {
      return await work(...given);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      toast(error.message, "bad");
      return undefined;
    } finally {
      busy = false;
    }
  };
}

/** Saves a reply as a file. A plain link could not carry the host's key. */
export async function download(path, name) {
  const reply = await get(path);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(reply instanceof Blob ? reply : new Blob([JSON.stringify(reply)]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
