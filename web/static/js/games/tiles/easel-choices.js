// Picking the pictures of one easel.
import { set } from "../../dom.js";
import { pieceButton } from "../../pictures.js";

/**
 * A button for each picture, which puts it in `chosen` or takes it out.
 * @param {string[]} pictures @param {Set<string>} chosen
 */
export function easelChoices(pictures, chosen) {
  return pictures.map((id) =>
    pieceButton(id, {
      "aria-pressed": chosen.has(id),
      onclick({ currentTarget }) {
        if (!chosen.delete(id)) chosen.add(id);
        set(currentTarget, "aria-pressed", chosen.has(id));
      },
    }),
  );
}
