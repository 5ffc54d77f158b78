// Builds elements. A string is only ever text, so a name such as <b>Zoé</b> stays as it was typed.

/**
 * h("button", {class: "primary", onclick: go, "aria-pressed": true}, "Play"). Null and false are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes<HTMLElementTagNameMap[Tag]>} attributes @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value !== "function") set(element, name, value);
    else element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
  }
  return fill(element, children);
}

/**
 * Sets an attribute, or removes it. ARIA states spell out their "true" and "false".
 * @type {(element: Element, name: string, value: string | number | boolean | null | undefined) => void}
 */
export function set(element, name, value) {
  const spelt = name.startsWith("aria-");
  if (value === null || value === undefined || (value === false && !spelt)) element.removeAttribute(name);
  else element.setAttribute(name, value === true && !spelt ? "" : String(value));
}

/** @type {(child: Child) => (Node | string)[]} */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  return typeof child === "number" ? [String(child)] : child ? [child] : [];
}

/** @type {<E extends Element>(element: E, ...children: Child[]) => E} */
export function fill(element, ...children) {
  element.replaceChildren(...nodes(children));
  return element;
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Fills an element with what `draw` returns, but only when `facts` have changed, so that nobody loses their
 * place for nothing. The focus stays on the control with the same data-key, or else in the element.
 * @type {(element: HTMLElement, facts: unknown, draw: () => Child) => void}
 */
export function redraw(element, facts, draw) {
  const mark = JSON.stringify(facts);
  if (drawn.get(element) === mark) return;
  drawn.set(element, mark);
  const focused = element.contains(document.activeElement) && document.activeElement;
  fill(element, draw());
  if (!focused || focused.isConnected) return;
  const twin = all("[data-key]", element).find((it) => it.dataset.key === focused.getAttribute("data-key"));
  if (!twin) element.tabIndex = -1;
  (twin ?? element).focus({ preventScroll: true });
}

/** An element that the template is sure to have. @param {string} id */
export const byId = (id) => typedById(id, HTMLElement);

/** @type {<E extends HTMLElement>(id: string, type: new () => E) => E} */
export function typedById(id, type) {
  const element = document.getElementById(id);
  if (element instanceof type) return element;
  throw new Error(`the screen has no ${type.name} #${id}`);
}

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
export const all = (selector, within = document) => Array.from(within.querySelectorAll(selector));

/** Settles even if it fails, since a plain page is better than none. @param {string} name */
export function loadStyle(name) {
  const href = `/static/css/${name}.css`;
  if (document.querySelector(`link[href="${href}"]`)) return Promise.resolve();
  return new Promise((settle) => {
    document.head.append(h("link", { rel: "stylesheet", href, onload: settle, onerror: settle }));
  });
}
