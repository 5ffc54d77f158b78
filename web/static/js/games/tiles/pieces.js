// What all of Chien Bleu's scripts share.

export const SPECIALS = ["shortcut", "flip-two", "swap", "dead-end"];
/** Every role of a tile but "picture". */
export const ROLES = ["house", ...SPECIALS];
export const EASEL_SIZES = { together: 4, race: 5 };
const SITS_OUT = { together: ["swap", "dead-end"], race: ["flip-two"] };
const NO_FACE = [undefined, "back", "unknown", "empty"];

/**
 * Another game may have begun during a wait.
 * @param {TableView} view @returns {view is Tiles.View}
 */
export const isTiles = (view) => "tiles" in view && Boolean(view.tiles);

/** @param {Tiles.Part} tiles */
export const picturesInPlay = ({ pictures, mode }) => pictures.filter((id) => !SITS_OUT[mode].includes(id));

/** Where the mover may tap: a tile to turn, or a start for the pawn. @param {Tiles.View} view */
export function openSlots({ stage, tiles }) {
  if (stage !== "playing") return [];
  return tiles.phase === "move-pawn" ? tiles.free_starts : tiles.legal;
}

/**
 * The picture of a tile that the camera sees face up, though the game has it face down.
 * @param {Tiles.View} view @param {string} slot
 */
export function strayFace({ tiles, seen }, slot) {
  return slot in tiles.face_up || NO_FACE.includes(seen[slot]) ? null : seen[slot];
}
