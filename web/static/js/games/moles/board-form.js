// Entering what the ten holes show: one tap a hole, in order. Tapping a hole goes back to it.
import { button } from "../../button.js";
import { h, set } from "../../dom.js";
import { announce } from "../../live.js";
import { icon, pieceButton } from "../../pictures.js";
import { t } from "../../words.js";
import { holeWords } from "./describe.js";
import { meadow } from "./meadow.js";
import { COLOURS, HOLES } from "./pieces.js";

/**
 * `done(board)` sends it. A board that is refused stays, to be mended.
 * @param {Moles.Part} moles @param {(board: Record<string, string>) => unknown} done
 */
export function boardForm(moles, done) {
  const board = { ...moles.board };
  /** @type {string | undefined} */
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
    holes.show({ ...moles, board, flipped: [] }, asked ? [asked] : []);
    set(finish, "aria-disabled", Boolean(unentered()));
    prompt.textContent = asked ? t("page-which-colour", { place: asked }) : t("page-board-check");
    return prompt.textContent;
  }

  /** @param {string} colour */
  const choose = (colour) => () => {
    if (!asked) return announce(show());
    board[asked] = colour;
    const said = holeWords(asked, colour);
    asked = unentered();
    return announce(`${said} ${show()}`);
  };
  const colours = COLOURS.map((colour) =>
    pieceButton(colour, { onclick: choose(colour), "data-repeats": true }),
  );
  show();
  const choices = h("div", { class: "colours", role: "group", "aria-labelledby": prompt.id }, colours);
  return h("div", { class: "stack board-form" }, holes.element, prompt, choices, finish);
}
