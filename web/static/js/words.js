// The catalogue's sentences for this screen, in the reader's language.
import { byId } from "./dom.js";
import { lookUp, present } from "./util.js";

export const language = document.documentElement.lang;
/** For dates and lists, which American English writes otherwise. */
export const locale = language === "en" ? "en-GB" : language;
// They come with the screen, so that no script has to wait for them.
const carrier = byId("phrases");
/** @type {Record<string, Pattern>} */
const messages = JSON.parse(carrier.dataset.json ?? "{}");
carrier.remove();
const plurals = new Intl.PluralRules(language);
const lists = new Intl.ListFormat(locale);
const numbers = new Intl.NumberFormat(language);

/** @param {string} id */
export const knows = (id) => Boolean(lookUp(messages, id));
/** @param {string[]} items */
export const listed = (items) => lists.format(items);
/** @param {(string | Falsy)[]} parts */
export const sentences = (parts) => present(parts).join(" ");

/**
 * A number chooses its plural, and an array is worded as a list.
 * @param {string} id @param {Values} values
 */
export function t(id, values = {}) {
  if (knows(id)) return worded(messages[id], values);
  console.error(`no sentence for ${id}`);
  return id;
}

/** @type {(pattern: Pattern, values: Values) => string} */
function worded(pattern, values) {
  return pattern.map((part) => (typeof part === "string" ? part : filled(part, values))).join("");
}

/** @type {(blank: Blank, values: Values) => string} */
function filled(blank, values) {
  if ("message" in blank) return t(blank.message, values);
  const value = values[blank.value];
  if (value === undefined) console.error(`no value for ${blank.value}`);
  if ("cases" in blank) {
    const plural = typeof value === "number" ? blank.cases[plurals.select(value)] : undefined;
    return worded(lookUp(blank.cases, String(value)) ?? plural ?? blank.cases[blank.default], values);
  }
  if (Array.isArray(value)) return listed(value);
  return typeof value === "number" ? numbers.format(value) : (value ?? "");
}
