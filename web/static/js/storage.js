// What this device remembers. A browser that refuses storage still works, until the page is left.

const kept = new Map();

/** @type {<T>(name: string, otherwise: T) => T} */
export function recall(name, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(`molehill-${name}`) ?? "null") ?? kept.get(name) ?? otherwise;
  } catch {
    return kept.get(name) ?? otherwise;
  }
}

/** @param {string} name @param {unknown} value */
export function remember(name, value) {
  kept.set(name, value);
  try {
    localStorage.setItem(`molehill-${name}`, JSON.stringify(value));
  } catch {
    // It is kept above.
  }
}
