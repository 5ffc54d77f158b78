// How this device shows the page. Cookies hold it, so that the hub serves the next screen the same way.
import { byId } from "./dom.js";

const A_YEAR = 365 * 24 * 3600;
const DARK_WHEN = { auto: "(prefers-color-scheme: dark)", dark: "all", light: "not all" };

/** theme: auto, light, dark. size: normal, large, huge. contrast: normal, high. language: reloads the page. */
export function setLook(name, value) {
  document.cookie = `molehill-${name}=${value}; path=/; max-age=${A_YEAR}; samesite=lax`;
  if (name === "theme") byId("dark-theme").media = DARK_WHEN[value];
  else if (name !== "language") document.documentElement.dataset[name] = value;
  else if (value !== document.documentElement.lang) location.replace(location.pathname);
}
