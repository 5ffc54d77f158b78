// Correcting the board in mid-game.
import { yesOrNo } from "../../picker.js";
import { sheet } from "../../sheet.js";
import { send } from "../../table/moves.js";
import { avatar } from "../../table/state.js";
import { t } from "../../words.js";
import { boardForm } from "./board-form.js";
import { isMoles } from "./pieces.js";

/**
 * A claim that is still open is judged on the corrected board only if the old one was `mistaken`, and has
 * not merely changed since. Unless that is known, people are asked. Gives whether it was sent.
 * @param {Table} table @param {boolean} [mistaken]
 */
export async function mendBoard(table, mistaken) {
  const { view } = table;
  if (!isMoles(view)) return false;
  const player = Object.keys(view.moles.hands).find((name) => view.moles.hands[name]?.may_claim);
  const sent = await sheet(t("page-mend-board"), (close) =>
    boardForm(view.moles, async (board) => {
      const asks = player !== undefined && mistaken === undefined;
      const answer = asks ? await yesOrNo(t("page-mend-since", { player }), avatar(view, player)) : mistaken;
      if (asks && answer === undefined) return;
      await send(table, { board, mistaken: answer }, view);
      close(true);
    }),
  );
  return sent === true;
}
