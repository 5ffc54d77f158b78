// The buttons beside the board: only those that make sense now, always in the same order.
import { post } from "../api.js";
import { button } from "../button.js";
import { byId, redraw } from "../dom.js";
import { icon, picture } from "../pictures.js";
import { t } from "../words.js";
import { claim } from "./claims.js";
import { nameTile } from "./entry.js";
import { askHint, askWhere, offersHint } from "./hint.js";
import { caughtUp, send } from "./moves.js";
import { cardShown, isShared, toggleCard } from "./secret.js";
import { DEMO, avatar, mySeats, now, playerNamed } from "./state.js";

/** Whose card this device offers: the mover's if it holds that seat, else that of its one player. */
function cardOwner(view) {
  if (!view.moles || !["playing", "paused"].includes(view.stage)) return null;
  const owner = DEMO || playerNamed(view.next).mine ? view.next : mySeats()[0]?.name;
  return owner && view.moles.hands[owner]?.shovels ? owner : null;
}

async function pass() {
  const { next } = now.view;
  const view = await caughtUp();
  if (view.next === next) await send({ pass: true }, view.moves);
}

function offers(view) {
  const walking = view.tiles && view.stage === "playing" && view.tiles.phase !== "move-pawn";
  const hands = view.stage === "paused" ? [] : Object.entries(view.moles?.hands ?? {});
  return {
    paused: view.stage === "paused",
    claims: hands.filter(([, hand]) => hand.may_claim).map(([name]) => name),
    owner: cardOwner(view),
    named: DEMO || isShared(),
    shown: cardShown(),
    names: walking && view.sensing && !DEMO && view.predictions === "entered" && view.tiles.phase !== "free",
    hint: offersHint(view),
    where: offersHint(view) && Boolean(view.tiles),
    pass: walking && (view.predictions === "entered" || DEMO ? "page-pass" : "page-missed"),
  };
}

function draw({ paused, claims, owner, named, shown, names, hint, where, pass: passWords }) {
  const cardWords = shown
    ? t("page-hide-card")
    : named
      ? t("page-card-for", { player: owner ?? "" })
      : t("page-my-card");
  return [
    paused &&
      button(icon("play"), t("page-resume"), () => post("/api/game/pause", { paused: false }), {
        class: "primary big",
      }),
    claims.map((player) =>
      button(avatar(player), t("page-claim", { player }), () => claim(player), { class: "primary" }),
    ),
    owner && button(picture("card"), cardWords, () => toggleCard(owner), { "data-key": "card" }),
    names &&
      button(picture("back"), t("page-name-next"), () => nameTile(t("page-name-next"), now.view.tiles), {
        class: "primary",
      }),
    hint && button(picture("bulb"), t("page-hint"), askHint),
    where && button(icon("eye"), t("page-hint-where"), askWhere),
    passWords && button(icon("pass"), t(passWords), pass),
  ];
}

export function paintActions(view) {
  const offered = view.game && offers(view);
  redraw(byId("actions"), offered, () => offered && draw(offered));
}
