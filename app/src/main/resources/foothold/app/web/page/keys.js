// Keyboard shortcuts.

/** @type {Record<string, string>} */
export const ARROW_LETTERS = { ArrowDown: "d", ArrowLeft: "l", ArrowRight: "r", ArrowUp: "u" };

/**
 * Names a key. A letter goes by its place on the keyboard when an input method, such as Hangul's, has taken it.
 * @param {KeyboardEvent} event
 */
export function keyOf(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return "";
  if (/^[a-z]$/i.test(event.key)) return event.key.toLowerCase();
  return /^Key[A-Z]$/.test(event.code) ? event.code[3].toLowerCase() : event.key;
}

/**
 * Returns whether an event belongs to a field or a dialog, and not to the page.
 * @param {Event} event
 */
export function isForField(event) {
  return event.target instanceof Element && event.target.closest("input:not([type=range]), select, dialog") !== null;
}

/**
 * Listens for keys anywhere on the page.
 * @param {AbortSignal} signal
 * @param {Record<string, () => void>} actions
 */
export function onKey(signal, actions) {
  const listen = (/** @type {KeyboardEvent} */ event) => {
    const action = actions[keyOf(event)];
    if (!action || event.defaultPrevented || isForField(event)) return;
    event.preventDefault();
    action();
  };
  addEventListener("keydown", listen, { signal });
}
