// The camera's live picture, with advice on its aim and, for a taught box, what is read in it.
import { get, Refusal } from "../api.js";
import { h, redraw } from "../dom.js";
import { announce } from "../live.js";
import { icon, piece } from "../pictures.js";
import { t } from "../words.js";
import { BOX, paint, pause, place } from "./parts.js";

// Milliseconds of rest between requests, so that a slow Pi is asked less often.
const [PICTURES, SIGHTS, RETRY] = [200, 600, 2000];

/** Asks for as long as it is on the page, and never while the page is hidden. */
export function liveCamera(reading) {
  const canvas = h("canvas", { width: 640, height: 480, role: "img", "aria-label": t("box-live") });
  const marks = h("div", { "aria-hidden": true });
  const advice = h("p", { class: "note advice" }, t("box-live-waiting"));
  const places = h("ul", { class: "plain read-list" });
  const stage = h("div", { class: "stage" }, canvas, marks);
  let said, heard;

  // Advice that comes and goes with a passing hand is shown, but not read out.
  function say(text, good) {
    redraw(advice, text, () => [icon(good ? "yes" : "warning"), h("span", {}, text)]);
    advice.classList.toggle("good", good);
    if (text === said && text !== heard) announce((heard = text));
    said = text;
  }

  function showSight(sight) {
    // A ring alone is a tile that is face down, so that the faces stand out.
    const badge = (shows) => shows !== "back" && h("span", { class: "mark-piece" }, piece(shows));
    const mark = (each) => place(h("span", { class: "mark" }, badge(each.shows)), each, sight);
    const rounded = sight.places.map(({ x, y, shows }) => [Math.round(x / 4), Math.round(y / 4), shows]);
    redraw(marks, rounded, () => sight.places.map(mark));
    const lines = sight.places.map(({ slot, name }) => `${slot} ${name}`);
    redraw(places, lines, () => lines.map((line) => h("li", {}, line)));
    const [first] = sight.advice;
    const unread = sight.places.filter(({ shows }) => shows === "unknown").length;
    if (first.code !== "aim-good" || !reading) say(first.text, first.code === "aim-good");
    else if (!sight.places.length) say(t("box-read-none"), false);
    else say(unread ? t("box-read-some", { count: unread }) : t("box-read-all"), !unread);
  }

  function blank(message) {
    canvas.getContext("2d").clearRect(0, 0, canvas.width, canvas.height);
    for (const element of [marks, places]) redraw(element, null, () => []);
    say(message, false);
  }

  async function repeat(path, show, rest) {
    await pause(0);
    while (stage.isConnected) {
      try {
        if (!document.hidden) await show(await get(path, { ask: false }));
        await pause(rest);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        blank(error.message);
        if (error.status === 401) return;
        await pause(RETRY);
      }
    }
  }

  repeat("/api/camera.jpg", (blob) => paint(canvas, blob), PICTURES);
  repeat(`${BOX}/sight?read=${reading ? "yes" : "no"}`, showSight, SIGHTS);
  return { stage, advice, list: h("details", {}, h("summary", {}, t("box-read-list")), places) };
}
