// What this device remembers. A browser that refuses storage still works, until the page is left.

const kept = new Map();

export function recall(name, otherwise = null) {
  try {
    return JSON.parse(localStorage.getItem(`molehill-${name}`)) ?? kept.get(name) ?? otherwise;
  } catch {
    return kept.get(name) ?? otherwise;
  }
}

export function remember(name, value) {
  kept.set(name, value);
  try {
    localStorage.setItem(`molehill-${name}`, JSON.stringify(value));
  } catch {
    // It is kept above.
  }
}
