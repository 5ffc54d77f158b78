// The camera's live picture, with advice on its aim and, for a taught box, what is read in it.
import { asRefusal, get } from "../api.js";
import { BOX_API } from "../box/address.js";
import { paintOn, placeAt } from "../box/canvas.js";
import { h, redraw } from "../dom.js";
import { announce } from "../live.js";
import { icon, piece } from "../pictures.js";
import { pause } from "../util.js";
import { t } from "../words.js";

// Milliseconds of rest between requests, so that a slow Pi is asked less often.
const [PICTURES, SIGHTS, RETRY] = [200, 600, 2000];

/** A ring alone is a piece that is face down, so that the faces stand out. @param {string} shows */
function ring(shows) {
  return h("span", { class: "mark" }, shows !== "back" && h("span", { class: "mark-piece" }, piece(shows)));
}

/** Asks for as long as it is on the page, and never while the page is hidden. @param {boolean} reading */
export function liveCamera(reading) {
  const canvas = h("canvas", { width: 640, height: 480, role: "img", "aria-label": t("box-live") });
  const marks = h("div", { "aria-hidden": true });
  const advice = h("p", { class: "note advice" }, t("box-live-waiting"));
  const places = h("ul", { class: "plain read-list" });
  const stage = h("div", { class: "stage" }, canvas, marks);
  let shown = "";
  let heard = "";

  /**
   * Advice that comes and goes with a passing hand is shown, but not read out.
   * @param {string} text @param {boolean} good
   */
  function say(text, good) {
    redraw(advice, text, () => [icon(good ? "yes" : "warning"), h("span", {}, text)]);
    advice.classList.toggle("good", good);
    if (text === shown && text !== heard) {
      heard = text;
      announce(text);
    }
    shown = text;
  }

  /** @param {Blob} picture */
  const showPicture = (picture) => paintOn(canvas, picture);

  /** @param {SightView} sight */
  function showSight(sight) {
    const rounded = sight.places.map(({ x, y, shows }) => [Math.round(x / 4), Math.round(y / 4), shows]);
    redraw(marks, rounded, () => sight.places.map((place) => placeAt(ring(place.shows), place, sight)));
    const lines = sight.places.map(({ slot, name }) => `${slot} ${name}`);
    redraw(places, lines, () => lines.map((line) => h("li", {}, line)));
    const [first] = sight.advice;
    const unread = sight.places.filter(({ shows }) => shows === "unknown").length;
    if (first.code !== "aim-good" || !reading) say(first.text, first.code === "aim-good");
    else if (!sight.places.length) say(t("box-read-none"), false);
    else say(unread ? t("box-read-some", { count: unread }) : t("box-read-all"), !unread);
  }

  /** @param {string} message */
  function blank(message) {
    canvas.getContext("2d")?.clearRect(0, 0, canvas.width, canvas.height);
    for (const element of [marks, places]) redraw(element, null, () => null);
    say(message, false);
  }

  /** @type {<Reply>(path: string, show: (reply: Reply) => unknown, rest: number) => Promise<void>} */
  async function repeat(path, show, rest) {
    await pause(0);
    while (stage.isConnected) {
      try {
        if (!document.hidden) await show(await get(path, { ask: false }));
        await pause(rest);
      } catch (error) {
        const { status, message } = asRefusal(error);
        blank(message);
        if (status === 401) return;
        await pause(RETRY);
      }
    }
  }

  repeat("/api/camera.jpg", showPicture, PICTURES);
  repeat(`${BOX_API}/sight?read=${reading ? "yes" : "no"}`, showSight, SIGHTS);
  return { stage, advice, list: h("details", {}, h("summary", {}, t("box-read-list")), places) };
}
