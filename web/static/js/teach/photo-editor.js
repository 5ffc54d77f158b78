// A photo on which the owner marks each piece and says what it is, by finger or by keyboard.
import { placeAt } from "../box/canvas.js";
import { field, formSheet } from "../box/form.js";
import { iconButton, row } from "../box/parts.js";
import { button } from "../button.js";
import { all, h, redraw, set } from "../dom.js";
import { announce } from "../live.js";
import { labelFor } from "../picker.js";
import { piece, pieceButton, pieceName } from "../pictures.js";
import { last, lookUp, present } from "../util.js";
import { knows, t } from "../words.js";
import { Marks } from "./marks.js";

/** @typedef {{across: number, down: number, sign: string}} Arrow */
/** @type {Record<string, Arrow>} */
const ARROWS = {
  Left: { across: -1, down: 0, sign: "←" },
  Up: { across: 0, down: -1, sign: "↑" },
  Down: { across: 0, down: 1, sign: "↓" },
  Right: { across: 1, down: 0, sign: "→" },
};
// Shares of the photo's width.
const [STEP, STRIDE, CLOSE_UP] = [1 / 200, 1 / 25, 1 / 9];

/**
 * `canvas` holds the photo. `known` are the names given so far, `flagged` the taps that a remark is about,
 * and `changed` is called after each change to the photo's taps.
 * @param {Photo} photo @param {HTMLCanvasElement} canvas
 * @param {{game: TeachingPart, known: string[], flagged: Tap[], changed(): void}} options
 */
export function photoEditor(photo, canvas, { game, known, flagged, changed }) {
  const marks = new Marks(photo, game);
  marks.chosen = flagged[0] ?? marks.chosen;
  const layer = h("div");
  const asking = h("div", { class: "asking" });
  const palette = h("div");
  const tools = h("div", { class: "stack" });
  const stage = h("div", { class: "stage", role: "group", "aria-label": t("box-photo") }, canvas, layer);
  const frame = h("div", { class: "frame" }, stage);
  const keys = h("p", { id: "mark-keys", class: "soft" }, t("box-marks-keys"));
  const adjusting = h("details", {}, h("summary", {}, t("box-marks-adjust")), tools);
  const adder = iconButton("plus", t("box-mark-add"), addByKeyboard);
  const prompt = () => game.prompt(marks);
  const offered = () => game.choices(photo.step, [...known, ...present(marks.taps.map((tap) => tap.shows))]);

  /** @param {() => void} edit */
  function update(edit, said = prompt) {
    const before = JSON.stringify(marks.taps);
    edit();
    if (JSON.stringify(marks.taps) !== before) changed();
    draw();
    announce(said());
  }

  function draw() {
    const { chosen, taps, filled } = marks;
    const facts = [taps, chosen && taps.indexOf(chosen), filled?.size];
    redraw(layer, facts, () => taps.map(markButton));
    redraw(asking, facts, () => [
      chosen && closeUp(chosen),
      h("h2", {}, prompt()),
      chosen && remover(chosen),
    ]);
    redraw(palette, [offered(), chosen?.shows, Boolean(chosen), filled?.size], choices);
    redraw(tools, [Boolean(chosen), marks.full], toolButtons);
  }

  /** @param {Tap} tap @param {number} index */
  function markButton(tap, index) {
    const words = game.markWords(tap, tap.shows ? pieceName(tap.shows) : t("box-mark-unnamed"), index + 1);
    const mark = h(
      "button",
      {
        type: "button",
        class: `mark ${flagged.includes(tap) ? "flagged" : ""} ${tap.shows ? "" : "unnamed"}`,
        "data-key": index,
        "aria-label": flagged.includes(tap) ? `${words}, ${t("box-step-trouble")}` : words,
        "aria-current": tap === marks.chosen,
        "aria-describedby": keys.id,
        onclick: (event) => choose(tap, event.detail === 0),
        onkeydown: (event) => onKey(event, tap),
      },
      tap.slot && h("span", { class: "mark-slot" }, tap.slot),
      marks.needsNames && tap.shows && h("span", { class: "mark-piece" }, piece(tap.shows)),
    );
    return placeAt(mark, tap, photo);
  }

  /** @param {Tap} tap @param {boolean} byKeyboard */
  function choose(tap, byKeyboard) {
    update(() => {
      marks.chosen = tap;
      marks.settle();
    });
    if (!byKeyboard) return;
    if (marks.needsNames) palette.querySelector("button")?.focus();
    else if (adder.isConnected) adder.focus();
  }

  /** @param {KeyboardEvent} event @param {Tap} tap */
  function onKey(event, tap) {
    const arrow = lookUp(ARROWS, event.key.replace("Arrow", ""));
    if (!arrow && !["Delete", "Backspace"].includes(event.key)) return;
    event.preventDefault();
    marks.chosen = tap;
    if (arrow) move(tap, arrow, event.shiftKey ? STRIDE : STEP);
    else update(() => marks.remove(tap));
  }

  /** @param {Tap} tap @param {Arrow} arrow @param {number} share */
  function move(tap, { across, down }, share) {
    const step = Math.max(share * photo.width, 1);
    const position = () =>
      t("box-mark-at", {
        across: Math.round((100 * tap.x) / photo.width),
        down: Math.round((100 * tap.y) / photo.height),
      });
    update(() => marks.move(tap, across * step, down * step), position);
  }

  /** Beside the last mark, since the next piece usually is. */
  function addByKeyboard() {
    const latest = last(marks.taps);
    const point = latest
      ? { x: latest.x + 2 * STRIDE * photo.width, y: latest.y }
      : { x: photo.width / 2, y: photo.height / 2 };
    update(
      () => marks.add(point),
      () => "",
    );
    last(all("button", layer))?.focus();
  }

  /** @param {Point} point */
  function closeUp({ x, y }) {
    const side = CLOSE_UP * photo.width;
    const part = h("canvas", { class: "close-up", width: 96, height: 96, "aria-hidden": true });
    part.getContext("2d")?.drawImage(canvas, x - side / 2, y - side / 2, side, side, 0, 0, 96, 96);
    return part;
  }

  function choices() {
    if (marks.filled)
      return h(
        "fieldset",
        { class: "chips" },
        h("legend", {}, t("box-grid")),
        game.grid?.sizes.map(sizeButton),
      );
    if (!marks.needsNames) return null;
    const other =
      game.takesNewNames && iconButton("edit", t("box-other-picture"), nameAnother, { class: "pick" });
    return h(
      "div",
      { class: "palette", role: "group", "aria-label": t("box-palette") },
      offered().map(choice),
      other,
    );
  }

  /** A picture that we have no drawing of is shown as it is in the photo. @param {string} id */
  function choice(id) {
    const chooser = pieceButton(id, {
      "aria-pressed": id === marks.chosen?.shows,
      onclick: () => update(() => marks.name(id)),
    });
    const example = !knows(`piece-${id}`) && marks.taps.find((tap) => tap.shows === id);
    if (example) chooser.firstChild?.replaceWith(closeUp(example));
    return chooser;
  }

  /** @param {GridSize} size */
  function sizeButton(size) {
    const refill = () => update(() => marks.filled && marks.fillGrid(marks.filled.corners, size));
    return button(null, size.join(" × "), refill, {
      "aria-pressed": size.join() === marks.filled?.size.join(),
    });
  }

  async function nameAnother() {
    if (!marks.chosen) return announce(prompt());
    const typing = { name: "name", required: true, maxlength: 60, pattern: ".*\\S.*", autofocus: true };
    const fields = [closeUp(marks.chosen), field(t("box-other-name"), typing)];
    const name = await formSheet(t("box-other-picture"), fields, (form) =>
      labelFor(String(form.get("name")), offered()),
    );
    if (name) update(() => marks.name(name));
  }

  /** @param {Tap} tap */
  function remover(tap) {
    const label = t("box-mark-remove");
    return iconButton("delete", "", () => update(() => marks.remove(tap)), {
      "aria-label": label,
      title: label,
    });
  }

  function toolButtons() {
    const nudges = Object.entries(ARROWS).map(([name, arrow]) =>
      button(null, arrow.sign, () => marks.chosen && move(marks.chosen, arrow, 2 * STEP), {
        disabled: !marks.chosen,
        "aria-label": t(`box-move-${name.toLowerCase()}`),
      }),
    );
    const clear = iconButton("delete", t("box-marks-clear"), () => update(() => marks.clear()));
    return [row(nudges), row(!marks.full && adder, clear), keys];
  }

  function toggleZoom() {
    set(zoom, "aria-pressed", frame.classList.toggle("zoomed"));
    frame.scrollTo(
      (frame.scrollWidth - frame.clientWidth) / 2,
      (frame.scrollHeight - frame.clientHeight) / 2,
    );
  }

  canvas.addEventListener("click", ({ clientX, clientY }) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    update(() => {
      marks.tap({
        x: ((clientX - left) / width) * photo.width,
        y: ((clientY - top) / height) * photo.height,
      });
      marks.settle();
    });
  });
  const zoom = iconButton("eye", t("box-zoom"), toggleZoom, { "aria-pressed": false });
  adjusting.open = flagged.length > 0 && !marks.needsNames;
  draw();
  return { frame, asking, palette, adjusting, zoom };
}
