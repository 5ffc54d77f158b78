// The page's one event stream. It is closed while the page is hidden, since a browser has only six
// connections for all its tabs, and a locked phone's stream can die without an error.
import { language } from "./words.js";

// Milliseconds. The hub sends something at least every fifteen seconds.
const SILENCE = 35_000;
const RETRY = 1500;

/**
 * Calls `onView(view, fresh)` with each view of the table; `fresh` marks the first after a break, when
 * notices may have been missed. `onLink(up)` tells whether the box can be reached. Call it once a page.
 * @param {(view: TableView, fresh: boolean) => unknown} onView @param {(up: boolean) => void} onLink
 */
export function follow(onView, onLink = () => {}) {
  /** @type {EventSource | undefined} */
  let source;
  let timer = 0;

  function close() {
    clearTimeout(timer);
    source?.close();
  }

  /** @param {number} delay */
  function connectIn(delay) {
    clearTimeout(timer);
    timer = setTimeout(connect, delay);
  }

  function connect() {
    close();
    if (document.hidden) return;
    let fresh = true;
    source = new EventSource(`/api/events?lang=${language}`);
    connectIn(SILENCE);
    source.onmessage = (event) => {
      const first = fresh;
      fresh = false;
      connectIn(SILENCE);
      if (first) onLink(true);
      onView(JSON.parse(event.data), first);
    };
    // The hub ends every stream after a while, so only a stream that never spoke means trouble.
    source.onerror = () => {
      close();
      if (fresh) onLink(false);
      connectIn(fresh ? RETRY : 0);
    };
  }

  document.addEventListener("visibilitychange", connect);
  addEventListener("pageshow", (event) => event.persisted && connect());
  addEventListener("online", connect);
  addEventListener("pagehide", close);
  connect();
}
