// The demo's pad and panel. `mountRig(element)` needs nothing else: its words come with its state.
import { action, get, post } from "../api.js";
import { fill, h, loadStyle, redraw } from "../dom.js";
import { icon } from "../pictures.js";
import { saveSetting } from "../setting.js";

const POLL = 700; // milliseconds
const BUTTONS = { repeat: "again", status: "voice", yes: "yes", no: "no" };

/** @type {() => Promise<RigView>} */
const getRig = () => get("/api/demo/rig");

/** @param {RigView["things"]} things */
function options(things) {
  const groups = [...new Set(things.map((thing) => thing.group))];
  /** @param {RigView["things"][number]} thing */
  const option = (thing) => h("option", { value: thing.id }, thing.text);
  return groups.map((label) =>
    h("optgroup", { label }, things.filter((it) => it.group === label).map(option)),
  );
}

/** @param {HTMLElement} element */
export async function mountRig(element) {
  let [view] = await Promise.all([getRig(), loadStyle("demo-rig")]);
  const { labels } = view;
  /** @param {string} path @param {() => object} body */
  const send = (path, body) => action(() => post(`/api/demo/rig/${path}`, body()));
  const things = h("select");
  const unplugged = h("input", { type: "checkbox", checked: !view.plugged });
  unplugged.onchange = () => saveSetting(() => post("/api/demo/rig/plug", { plugged: !unplugged.checked }));
  const lamp = h("span", { class: "lamp" });
  const lit = h("span");
  const buzzer = h("span", { class: "buzzer", "aria-hidden": true }, "♪");
  const trouble = h("div");
  const faceUp = h("div", { class: "row" });
  const asked = h("p", { class: "note" });
  /** @param {RigView["things"][number]} thing */
  const turnDown = ({ id, text }) =>
    h("button", { type: "button", "data-key": id, onclick: send("tap", () => ({ thing: id })) }, text);
  /** @param {[string, string]} entry */
  const button = ([name, mark]) =>
    h(
      "button",
      { type: "button", onclick: send("press", () => ({ button: name })) },
      icon(mark),
      labels[name],
    );
  fill(
    element,
    h(
      "section",
      { class: "rig panel stack", "aria-label": labels.title },
      h("h2", {}, labels.title),
      h("p", { class: "soft" }, labels.about),
      trouble,
      h(
        "form",
        { class: "stack", onsubmit: send("tap", () => ({ thing: things.value })) },
        h("label", { class: "field" }, labels.piece, things),
        h("button", {}, icon("stickers"), labels.tap),
      ),
      faceUp,
      asked,
      h("div", { class: "buttons" }, Object.entries(BUTTONS).map(button)),
      h("p", { class: "signs" }, lamp, lit, buzzer),
      h("label", { class: "check" }, unplugged, labels.unplug),
    ),
  );

  /** @param {RigView} next */
  function show(next) {
    const chosen = things.value;
    const tappable = next.things.filter(({ tapped }) => tapped);
    const others = next.things.filter(({ tapped }) => !tapped);
    redraw(things, tappable, () => options(tappable));
    redraw(faceUp, others, () => others.map(turnDown));
    faceUp.hidden = !others.length;
    redraw(asked, next.asked, () => next.asked);
    asked.hidden = !next.asked;
    if (things.value !== chosen && next.things.some((thing) => thing.id === chosen)) things.value = chosen;
    redraw(trouble, next.trouble, () => next.trouble && h("p", { class: "note bad" }, next.trouble));
    trouble.hidden = !next.trouble;
    lamp.dataset.light = next.light;
    lit.textContent = next.light_text;
    buzzer.classList.toggle("sounding", next.beeps !== view.beeps);
    view = next;
  }

  async function poll() {
    // While the box is away, the table's own stream says so.
    if (!document.hidden && element.offsetParent) await getRig().then(show, () => {});
    if (element.isConnected) setTimeout(poll, POLL);
  }
  show(view);
  setTimeout(poll, POLL);
}
