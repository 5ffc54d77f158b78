// The games that the hub lists, and loading their folders. types/game.d.ts says what a game gives the page.
import { loadStyle } from "./dom.js";

/** From id to folder, in display order. @type {Map<string, string>} */
const FOLDERS = new Map(JSON.parse(document.documentElement.dataset.games ?? "[]"));

export const GAME_IDS = [...FOLDERS.keys()];

/** @param {string} id */
export const folderOf = (id) => FOLDERS.get(id) ?? id;

/** @type {(id: string) => Promise<Game>} */
export const loadGame = async (id) => (await import(`./games/${folderOf(id)}/index.js`)).default;

/**
 * For a game's index: a module's default export, once the stylesheets that it needs are there too.
 * @type {<Part>(module: Promise<{default: Part}>, ...styles: string[]) => Promise<Part>}
 */
export async function part(module, ...styles) {
  const [loaded] = await Promise.all([module, Promise.all(styles.map((name) => loadStyle(`games/${name}`)))]);
  return loaded.default;
}

/** @type {(game: Game | null, score: number) => string} */
export const scoreWords = (game, score) => game?.score?.words(score) ?? String(score);
