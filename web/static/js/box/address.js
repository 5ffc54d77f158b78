// Which game's box this screen is about.
import { GAME_IDS } from "../games.js";

const asked = new URLSearchParams(location.search).get("game");
export const GAME = GAME_IDS.find((id) => id === asked) ?? GAME_IDS[0];
export const BOX_API = `/api/boxes/${GAME}`;
