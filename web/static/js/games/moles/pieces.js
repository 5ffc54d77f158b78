// What all of Up and Down's scripts share.
import { times } from "../../util.js";

export { COLOURS } from "../../pictures.js";
export const HOLES = times(10, (index) => String(index + 1));

/**
 * Another game may have begun during a wait.
 * @param {TableView} view @returns {view is Moles.View}
 */
export const isMoles = (view) => "moles" in view && Boolean(view.moles);
