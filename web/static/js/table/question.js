// The open question. The board points at its place.
import { action, post } from "../api.js";
import { button } from "../button.js";
import { byId, h, redraw } from "../dom.js";
import { announce } from "../live.js";
import { COLOURS, icon, piece, pieceButton } from "../pictures.js";
import { t } from "../words.js";
import { claim } from "./claims.js";
import { entersOpening } from "./opening.js";
import { confide } from "./secret.js";
import { avatar, playerNamed } from "./state.js";

const ICONS = {
  yes: "yes",
  no: "no",
  "answer-accept": "play",
  "answer-played": "pass",
  "answer-misread": "yes",
};
let announced = null;

function choiceButton(question, { id, text }, answer) {
  if (question.kind === "piece" && !id.startsWith("answer-"))
    return pieceButton(id, { onclick: action(() => answer(id)) });
  const seated = question.kind === "player" && playerNamed(id);
  const mark = seated ? avatar(id) : Object.hasOwn(ICONS, id) && icon(ICONS[id]);
  return button(mark, text, () => answer(id), { class: id === "yes" && "primary" });
}

function draw(question, answered = () => {}) {
  async function answer(choice) {
    if (question.code === "last-claim" && choice === "yes") return claim(question.player);
    await post("/api/game/answer", { question: question.id, choice });
    return answered();
  }
  const moles = question.choices.every(({ id }) => COLOURS.includes(id));
  const layout = question.kind !== "piece" ? "actions" : moles ? "colours" : "pictures";
  return h(
    "div",
    { class: "question stack", role: "group", "aria-labelledby": "question-text" },
    h("p", { class: "prompt", id: "question-text" }, question.piece && piece(question.piece), question.text),
    question.at_box
      ? h(
          "p",
          {},
          t("page-at-box", { choice: question.choices.find(({ id }) => id === question.offered).text }),
        )
      : h(
          "div",
          { class: layout },
          question.choices.map((choice) => choiceButton(question, choice, answer)),
        ),
  );
}

function sealed(question) {
  const open = () => confide(question.player, (close) => draw(question, close));
  return button(icon("eye"), t("page-for-you", { player: question.player }), open, { class: "primary" });
}

/** The box reads its own menus aloud. */
function spoken({ at_box: atBox, private: secret, player, text }) {
  if (atBox) return null;
  return secret ? t("page-for-you", { player }) : text;
}

export function paintQuestion(view) {
  const question = entersOpening(view) ? null : view.question;
  redraw(
    byId("question"),
    [question?.id, question?.text, question?.at_box && question.offered],
    () => question && (question.private ? sealed(question) : draw(question)),
  );
  const words = entersOpening(view) ? t("page-which-colour", { place: "1" }) : question && spoken(question);
  const mark = `${view.id} ${question?.id} ${words}`;
  if (mark !== announced) announce(words);
  announced = mark;
}
