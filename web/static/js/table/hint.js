// Hints climb from a nudge to the answer, a tap for each rung. One on a secret card is as secret as the card.
import { post } from "../api.js";
import { button } from "../button.js";
import { times } from "../card.js";
import { byId, h, redraw } from "../dom.js";
import { announce, hush } from "../live.js";
import { pickPiece } from "../picker.js";
import { icon, picture, piece } from "../pictures.js";
import { t } from "../words.js";
import { noteCard } from "./claims.js";
import { picturesIn } from "./entry.js";
import { caughtUp } from "./moves.js";
import { holdSeat } from "./seats.js";
import { confide, isShared } from "./secret.js";
import { DEMO, now, playerNamed, repaint } from "./state.js";

const RUNGS = 3;
let asking = false;
const answered = new Set(); // what this device was told in reply, and will hear again in the stream
let sealed = null; // a secret that was asked for elsewhere: a hint by the box's buttons, or a card by the pad
let heldFor = null;

const position = () => `${now.view.id} ${now.view.moves} ${now.view.stage}`;

export function offersHint(view) {
  const mover = view.stage === "playing" && playerNamed(view.next);
  if (!mover?.hints) return false;
  if (view.moles) return DEMO || mover.mine || (view.moles.by_hand && !mover.taken);
  return view.tiles.mode !== "race" || mover.mine || !mover.taken;
}

async function fetchHint(wanted) {
  asking = true;
  try {
    const hint = await post("/api/game/hint", wanted);
    answered.add(`${position()} ${hint.text}`);
    announce(hint.text, hint.private);
    return { ...hint, wanted };
  } finally {
    asking = false;
  }
}

function draw(hint, climb) {
  const chance = hint.chance ?? null;
  const rung = (index) => h("i", { class: index < hint.level && "lit" });
  const top = hint.level >= RUNGS;
  return [
    h(
      "span",
      { class: "mark" },
      hint.piece ? piece(hint.piece) : picture("bulb"),
      hint.place && h("span", { class: "tag" }, hint.place),
    ),
    h(
      "div",
      { class: "stack" },
      h("p", {}, hint.text),
      chance !== null && h("meter", { value: chance, "aria-hidden": true }),
      hint.level &&
        button(
          h("span", { class: "rungs" }, times(RUNGS, rung)),
          t(top ? "page-hint-all" : "page-hint-more"),
          () => top || climb(),
          {
            "data-key": "more",
            "aria-disabled": top,
          },
        ),
    ),
  ];
}

async function inSheet(wanted) {
  const holder = h("div", { class: "hint" });
  async function climb() {
    const hint = await fetchHint(wanted);
    redraw(holder, hint, () => draw(hint, climb));
  }
  await climb();
  return holder;
}

async function besideBoard(wanted) {
  const asked = position();
  now.hint = await fetchHint(wanted);
  heldFor = asked;
  repaint();
  byId("hint").scrollIntoView({ block: "nearest" });
}

export async function askHint() {
  const view = await caughtUp();
  if (view.moles) {
    await holdSeat(view.next);
    if (view.moles.hands[view.next].shovels === null) return noteCard(view.next);
  }
  return view.moles && isShared() ? confide(view.next, () => inSheet({})) : besideBoard({});
}

export async function askWhere() {
  const wanted = await pickPiece(t("page-hint-which"), picturesIn(now.view.tiles));
  if (wanted) await besideBoard({ picture: wanted });
}

/** A hint that came in the stream. This device already shows the ones that it asked for. */
export function hearHint({ code, text, values, audience }) {
  if (asking || answered.has(`${position()} ${text}`)) return;
  const hint = { text, place: values.place, row: values.row, piece: values.piece };
  heldFor = position();
  if (audience) sealed = { hint, code, player: audience };
  else now.hint = hint;
  announce(audience ? t("page-for-you", { player: audience }) : text);
}

function unseal() {
  const { hint, code, player } = sealed;
  if (code === "pick-your-card") return noteCard(player);
  return confide(player, () => {
    announce(hint.text, true);
    return h("div", { class: "hint" }, draw(hint));
  });
}

export function paintHint() {
  if (heldFor !== position()) now.hint = sealed = null;
  const { hint } = now;
  redraw(byId("hint"), [hint, sealed], () => [
    hint &&
      h(
        "div",
        { class: "hint" },
        draw(hint, () => besideBoard(hint.wanted)),
      ),
    sealed && button(icon("eye"), t("page-for-you", { player: sealed.player }), unseal, { class: "primary" }),
  ]);
}

document.addEventListener("visibilitychange", () => {
  if (!document.hidden || !now.hint?.private) return;
  now.hint = null;
  hush();
  repaint();
});
