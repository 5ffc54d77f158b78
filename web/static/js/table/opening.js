// Entering what the ten holes show: one tap a hole, in order. Tapping a hole goes back to it.
import { button } from "../button.js";
import { h, set } from "../dom.js";
import { announce } from "../live.js";
import { COLOURS, icon, pieceButton, pieceName } from "../pictures.js";
import { t } from "../words.js";
import { HOLES, meadow } from "./meadow.js";

/** With a camera or the pad at work, the hub asks for itself what it cannot read. */
export function entersOpening(view) {
  return (
    view.stage === "setting-up" && !view.sensing && (view.question?.code ?? "what-shows") === "what-shows"
  );
}

/** `done(board)` sends it. A board that is refused stays, to be mended. */
export function boardEntry(moles, done) {
  const board = { ...moles.board };
  let asked = HOLES[0];
  const prompt = h("p", { class: "prompt", id: "entry-prompt" });
  const holes = meadow((hole) => {
    asked = hole;
    announce(show());
  });
  const unentered = () => HOLES.find((hole) => !board[hole]);
  const finish = button(
    icon("yes"),
    t("page-board-done"),
    () => (unentered() ? announce(show()) : done(board)),
    { class: "primary" },
  );

  function show() {
    holes.show({ ...moles, board, flipped: [] }, { asked: [asked] });
    set(finish, "aria-disabled", Boolean(unentered()));
    prompt.textContent = asked ? t("page-which-colour", { place: asked }) : t("page-board-check");
    return prompt.textContent;
  }

  const choose = (colour) => () => {
    if (!asked) return announce(show());
    board[asked] = colour;
    const said = t("page-hole-shows", { place: asked, piece: pieceName(colour) });
    asked = unentered();
    return announce(`${said} ${show()}`);
  };
  const colours = COLOURS.map((colour) =>
    pieceButton(colour, { onclick: choose(colour), "data-repeats": true }),
  );
  show();
  const choices = h("div", { class: "colours", role: "group", "aria-labelledby": prompt.id }, colours);
  return h("div", { class: "stack entry" }, holes.element, prompt, choices, finish);
}
