// Small helpers, and stand-ins for what Safari 15.0 lacks.

export const DEMO = "demo" in document.documentElement.dataset;

/** Whether two names differ at most by accents and letter case. @param {string} one @param {string} other */
export const alike = (one, other) => one.localeCompare(other, "en", { sensitivity: "base" }) === 0;

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @type {<T>(count: number, make: (index: number) => T) => T[]} */
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** @type {<T>(items: T[]) => T | undefined} */
export const last = (items) => items[items.length - 1];

/**
 * Leaves out all that is falsy.
 * @template T @param {(T | Falsy)[]} items
 */
export const present = (items) => /** @type {T[]} */ (items.filter(Boolean));

/**
 * For a key that people may have typed, such as "constructor".
 * @type {<T>(table: Record<string, T>, key: string) => T | undefined}
 */
export const lookUp = (table, key) =>
  Object.prototype.hasOwnProperty.call(table, key) ? table[key] : undefined;
