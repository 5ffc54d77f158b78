// The catalogue's sentences for this screen, in the reader's language.

export const language = document.documentElement.lang;
// They come with the screen, so that no script has to wait for them.
const carrier = document.getElementById("phrases");
const messages = JSON.parse(carrier.dataset.json);
carrier.remove();
const plurals = new Intl.PluralRules(language);
const lists = new Intl.ListFormat(language === "en" ? "en-GB" : language);
const numbers = new Intl.NumberFormat(language);

export const knows = (id) => Object.hasOwn(messages, id);
export const listed = (items) => lists.format(items);

/** t("moles-red", {count: 2}). A number chooses its plural, and an array is worded as a list. */
export function t(id, values = {}) {
  if (knows(id)) return worded(messages[id], values);
  console.error(`no sentence for ${id}`);
  return id;
}

function worded(pattern, values) {
  return pattern.map((part) => (typeof part === "string" ? part : filled(part, values))).join("");
}

function filled(blank, values) {
  if (blank.message) return t(blank.message, values);
  const value = values[blank.value];
  if (value === undefined) console.error(`no value for ${blank.value}`);
  if (blank.cases) {
    const keys = [value, typeof value === "number" ? plurals.select(value) : value, blank.default];
    return worded(blank.cases[keys.find((key) => Object.hasOwn(blank.cases, key))], values);
  }
  if (Array.isArray(value)) return listed(value);
  return typeof value === "number" ? numbers.format(value) : value;
}
