// Builds elements. A string child is always text, never markup.

/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => void)>} Attributes */
/** @typedef {Node | string | false | undefined} Child */

/**
 * Sets attributes. `false` and `undefined` remove one, and a function such as `onclick` listens.
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === false || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return element;
}

/**
 * Replaces an element's children. If the keyboard was on one with a `data-key`, it goes to the new one with that key.
 * @template {Element} T
 * @param {T} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  const key = element.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
  const heir = key && element.querySelector(`[data-key="${key}"]`);
  if (heir instanceof HTMLElement || heir instanceof SVGElement) heir.focus({ preventScroll: true });
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(set(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), ...children);
}

/**
 * Returns one of the places that index.html keeps for the scripts to fill.
 * @param {"problems" | "tools" | "preferences" | "views" | "summary" | "stage" | "controls" | "details" | "notice"} id
 */
export function slot(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Sets CSS variables, through which the style sheets size and place things.
 * @template {HTMLElement} T
 * @param {T} element
 * @param {Record<string, number>} variables
 */
export function vary(element, variables) {
  for (const [name, value] of Object.entries(variables)) element.style.setProperty(`--${name}`, String(value));
  return element;
}
