// How this device shows the page. Cookies hold it, so that the hub serves the next screen the same way.
import { byId, set } from "./dom.js";

const A_YEAR = 365 * 24 * 3600;
/** @type {Record<string, string>} */
const DARK_WHEN = { auto: "(prefers-color-scheme: dark)", dark: "all", light: "not all" };

/**
 * `name` is theme, size, contrast, or language, which reloads the page.
 * @param {string} name @param {string} value
 */
export function setAppearance(name, value) {
  document.cookie = `molehill-${name}=${value}; path=/; max-age=${A_YEAR}; samesite=lax`;
  if (name === "theme") set(byId("dark-theme"), "media", DARK_WHEN[value]);
  else if (name !== "language") document.documentElement.dataset[name] = value;
  else if (value !== document.documentElement.lang) location.replace(location.pathname);
}
