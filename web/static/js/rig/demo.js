// The demo's pad and panel. `mountRig(element)` needs nothing else: its words come with its state.
import { action, get, post } from "../api.js";
import { fill, h, redraw } from "../dom.js";
import { icon } from "../pictures.js";

const STYLE = "/static/css/rig.css";
const POLL = 700; // milliseconds
const BUTTONS = { repeat: "again", status: "voice", yes: "yes", no: "no" };

function options(things) {
  const groups = [...new Set(things.map((thing) => thing.group))];
  const option = (thing) => h("option", { value: thing.id }, thing.text);
  return groups.map((label) => h("optgroup", { label }, things.filter((it) => it.group === label).map(option)));
}

export async function mountRig(element) {
  if (!document.querySelector(`link[href="${STYLE}"]`)) document.head.append(h("link", { rel: "stylesheet", href: STYLE }));
  let view = await get("/api/demo/rig");
  const { labels } = view;
  const send = (path, body) =>
    action(async () => {
      await post(`/api/demo/rig/${path}`, body());
    });
  const things = h("select");
  const unplugged = h("input", { type: "checkbox", checked: !view.plugged });
  unplugged.addEventListener("change", send("plug", () => ({ plugged: !unplugged.checked })));
  const lamp = h("span", { class: "lamp" });
  const lit = h("span");
  const buzzer = h("span", { class: "buzzer", "aria-hidden": true }, "♪");
  const trouble = h("div");
  const button = ([name, mark]) =>
    h("button", { type: "button", onclick: send("press", () => ({ button: name })) }, icon(mark), labels[name]);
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
      h("div", { class: "buttons" }, Object.entries(BUTTONS).map(button)),
      h("p", { class: "signs" }, lamp, lit, buzzer),
      h("label", { class: "check" }, unplugged, labels.unplug),
    ),
  );

  function show(next) {
    const chosen = things.value;
    redraw(things, next.things, () => options(next.things));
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
    if (!document.hidden && element.offsetParent) await get("/api/demo/rig").then(show, () => {});
    if (element.isConnected) setTimeout(poll, POLL);
  }
  show(view);
  setTimeout(poll, POLL);
}
