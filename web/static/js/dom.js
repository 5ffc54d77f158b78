// Builds elements. A string is only ever text, so a name such as <b>Zoé</b> stays as it was typed.

/** h("button", {class: "primary", onclick: go, "aria-pressed": true}, "Play"). Null and false are left out. */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else set(element, name, value);
  }
  return fill(element, children);
}

/** Sets an attribute, or removes it. ARIA states spell out their "true" and "false". */
export function set(element, name, value) {
  const spelt = name.startsWith("aria-");
  if (value === null || value === undefined || (value === false && !spelt)) element.removeAttribute(name);
  else element.setAttribute(name, value === true && !spelt ? "" : value);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

const drawn = new WeakMap();

/**
 * Fills an element with what `draw` returns, but only when `facts` have changed, so that nobody loses their
 * place for nothing. The focus stays on the control with the same data-key, or else in the element.
 */
export function redraw(element, facts, draw) {
  const mark = JSON.stringify(facts);
  if (drawn.get(element) === mark) return;
  drawn.set(element, mark);
  const focused = element.contains(document.activeElement) && document.activeElement;
  fill(element, draw());
  if (!focused || focused.isConnected) return;
  const twin = [...element.querySelectorAll("[data-key]")].find(
    (it) => it.dataset.key === focused.dataset.key,
  );
  if (!twin) element.tabIndex = -1;
  (twin ?? element).focus({ preventScroll: true });
}

export const byId = (id) => document.getElementById(id);
