// A photo on which the owner marks each piece and says what it is, by finger or by keyboard.
import { h, redraw } from "../dom.js";
import { announce } from "../live.js";
import { COLOURS, piece, pieceButton, pieceName } from "../pictures.js";
import { knows, t } from "../words.js";
import { field, formSheet } from "./form.js";
import { Marks } from "./marks.js";
import { button, game, MOLES, place, ROLES, row } from "./parts.js";

const ARROWS = { Left: [-1, 0, "←"], Up: [0, -1, "↑"], Down: [0, 1, "↓"], Right: [1, 0, "→"] };
const SIZES = [[4, 5], [5, 4], [5, 5]];
// Shares of the photo's width.
const [STEP, STRIDE, CLOSE_UP] = [1 / 200, 1 / 25, 1 / 9];

/**
 * `canvas` holds the photo. `pictures` are the tiles' names to offer, `flagged` the taps that a remark is
 * about, and `changed` is called after each change to the photo's taps.
 */
export function tapping(photo, canvas, { pictures, flagged, changed }) {
  const marks = new Marks(photo);
  marks.chosen = flagged[0] ?? marks.chosen;
  const [layer, asking, palette, tools] = [h("div"), h("div", { class: "asking" }), h("div"), h("div", { class: "stack" })];
  const stage = h("div", { class: "stage", role: "group", "aria-label": t("box-photo") }, canvas, layer);
  const frame = h("div", { class: "frame" }, stage);
  const keys = h("p", { id: "mark-keys", class: "soft" }, t("box-marks-keys"));
  const adjusting = h("details", {}, h("summary", {}, t("box-marks-adjust")), tools);
  const adder = button("plus", t("box-mark-add"), addByKeyboard);
  const chosenIndex = () => marks.taps.indexOf(marks.chosen);

  function update(edit, said = () => marks.prompt) {
    const before = JSON.stringify(marks.taps);
    edit();
    if (JSON.stringify(marks.taps) !== before) changed();
    draw();
    announce(said());
  }

  function draw() {
    const facts = [marks.taps, chosenIndex(), marks.size];
    redraw(layer, facts, () => marks.taps.map(markButton));
    redraw(asking, facts, () => [marks.chosen && closeUp(marks.chosen), h("h2", {}, marks.prompt), marks.chosen && remover()]);
    redraw(palette, [offered(), marks.chosen?.shows, Boolean(marks.chosen), marks.corners && marks.size], choices);
    redraw(tools, [Boolean(marks.chosen), marks.full], toolButtons);
  }

  function markWords(tap) {
    const name = tap.shows ? pieceName(tap.shows) : t("box-mark-unnamed");
    const number = marks.taps.indexOf(tap) + 1;
    const words = tap.slot ? t("box-mark-hole", { slot: tap.slot, name }) : t("box-mark-tile", { number, name });
    return flagged.includes(tap) ? `${words}, ${t("box-step-trouble")}` : words;
  }

  function markButton(tap, index) {
    const mark = h(
      "button",
      {
        type: "button",
        class: `mark ${flagged.includes(tap) ? "flagged" : ""} ${tap.shows ? "" : "unnamed"}`,
        "data-key": index,
        "aria-label": markWords(tap),
        "aria-current": tap === marks.chosen,
        "aria-describedby": keys.id,
        onclick: (event) => choose(tap, event.detail === 0),
        onkeydown: (event) => onKey(event, tap),
      },
      tap.slot && h("span", { class: "mark-slot" }, tap.slot),
      marks.needsNames && tap.shows && h("span", { class: "mark-piece" }, piece(tap.shows)),
    );
    return place(mark, tap, photo);
  }

  function choose(tap, byKeyboard) {
    update(() => {
      marks.chosen = tap;
      marks.settle();
    });
    if (!byKeyboard) return;
    if (marks.needsNames) palette.querySelector("button").focus();
    else if (adder.isConnected) adder.focus();
  }

  function onKey(event, tap) {
    const arrow = ARROWS[event.key.replace("Arrow", "")];
    if (!arrow && !["Delete", "Backspace"].includes(event.key)) return;
    event.preventDefault();
    marks.chosen = tap;
    if (arrow) move(arrow, event.shiftKey ? STRIDE : STEP);
    else update(() => marks.remove());
  }

  function move([across, down], share) {
    const step = Math.max(share * photo.width, 1);
    const percent = (axis, size) => Math.round((100 * marks.chosen[axis]) / size);
    const position = () => t("box-mark-at", { across: percent("x", photo.width), down: percent("y", photo.height) });
    update(() => marks.move(across * step, down * step), position);
  }

  /** Beside the last mark, since the next piece usually is. */
  function addByKeyboard() {
    const last = marks.taps.at(-1);
    const point = last ? { x: last.x + 2 * STRIDE * photo.width, y: last.y } : { x: photo.width / 2, y: photo.height / 2 };
    update(() => marks.add(point), () => "");
    layer.lastChild.focus();
  }

  function closeUp({ x, y }) {
    const side = CLOSE_UP * photo.width;
    const part = h("canvas", { class: "close-up", width: 96, height: 96, "aria-hidden": true });
    part.getContext("2d").drawImage(canvas, x - side / 2, y - side / 2, side, side, 0, 0, 96, 96);
    return part;
  }

  function offered() {
    const extra = photo.step === "more" ? [game === MOLES ? "empty" : "back"] : [];
    if (game === MOLES) return [...COLOURS, ...extra];
    return [...new Set([...ROLES, ...pictures, ...marks.taps.map((tap) => tap.shows).filter(Boolean), ...extra])];
  }

  function choices() {
    if (marks.corners) return h("fieldset", { class: "chips" }, h("legend", {}, t("box-grid")), SIZES.map(sizeButton));
    if (!marks.needsNames) return [];
    const other = game !== MOLES && button("edit", t("box-other-picture"), nameAnother, { class: "pick" });
    return h("div", { class: "palette", role: "group", "aria-label": t("box-palette") }, offered().map(choice), other);
  }

  /** A picture that we have no drawing of is shown as it is in the photo. */
  function choice(id) {
    const chooser = pieceButton(id, { "aria-pressed": id === marks.chosen?.shows, onclick: () => update(() => marks.name(id)) });
    const example = !knows(`piece-${id}`) && marks.taps.find((tap) => tap.shows === id);
    if (example) chooser.firstChild.replaceWith(closeUp(example));
    return chooser;
  }

  function sizeButton(size) {
    const pressed = { "aria-pressed": size.join() === marks.size.join() };
    return button(null, size.join(" × "), () => update(() => marks.fill(size)), pressed);
  }

  async function nameAnother() {
    if (!marks.chosen) return announce(marks.prompt);
    const typing = { name: "name", required: true, maxlength: 60, pattern: ".*\\S.*", autofocus: true };
    const fields = [closeUp(marks.chosen), field(t("box-other-name"), typing)];
    const name = await formSheet(t("box-other-picture"), fields, (form) => form.get("name").trim());
    if (name) update(() => marks.name(name));
  }

  function remover() {
    const label = t("box-mark-remove");
    return button("delete", "", () => update(() => marks.remove()), { "aria-label": label, title: label });
  }

  function toolButtons() {
    const disabled = !marks.chosen;
    const nudge = ([name, arrow]) =>
      button(null, arrow[2], () => move(arrow, 2 * STEP), { disabled, "aria-label": t(`box-move-${name.toLowerCase()}`) });
    return [
      row(Object.entries(ARROWS).map(nudge)),
      row(
        !marks.full && adder,
        button("delete", t("box-marks-clear"), () => update(() => marks.clear())),
      ),
      keys,
    ];
  }

  canvas.addEventListener("click", ({ clientX, clientY }) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    update(() => {
      marks.tap({ x: ((clientX - left) / width) * photo.width, y: ((clientY - top) / height) * photo.height });
      marks.settle();
    });
  });
  const zoom = button("eye", t("box-zoom"), () => {
    zoom.setAttribute("aria-pressed", frame.classList.toggle("zoomed"));
    frame.scrollTo((frame.scrollWidth - frame.clientWidth) / 2, (frame.scrollHeight - frame.clientHeight) / 2);
  }, { "aria-pressed": false });
  adjusting.open = flagged.length > 0 && !marks.needsNames;
  draw();
  return { frame, asking, palette, adjusting, zoom };
}
