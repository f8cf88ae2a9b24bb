// A whole number of any size, to type or to step with the buttons and the arrow keys.

import { gesture, go } from "./address.js";
import { iconButton } from "./controls.js";
import { h, redraw } from "./dom.js";
import { notify, shortened } from "./notice.js";
import { say } from "./words.js";

/** @import { State } from "./link.js" */
/**
 * @typedef {object} Field
 * @property {string} label
 * @property {number | string} value
 * @property {number} least
 * @property {number | string | bigint} [most] absent while it is not known
 * @property {(value: bigint) => Partial<State>} change
 */

const MOST_DIGITS_AT_FULL_SIZE = 11;

/**
 * The page follows each digit, so nothing is left to change when the pointer goes elsewhere. Each is applied to the
 * field as it was before the typing, so the 1 of 12 cuts no rows off.
 * @type {{field: Field, text: string, typing: ReturnType<typeof gesture>} | undefined}
 */
let draft;

/**
 * Reads digits, which commas may part in threes.
 * @param {string} text
 */
export function wholeNumber(text) {
  const digits = text.normalize("NFKC").trim();
  return /^(\d+|\d{1,3}(,\d{3})+)$/.test(digits) ? BigInt(digits.replaceAll(",", "")) : undefined;
}

/** @param {Field} field */
export function stepper(field) {
  const { label, value } = field;
  if (draft?.typing.isOver()) draft = undefined;
  const own = draft?.field.label === label ? draft : undefined;
  const text = own?.text ?? String(value);
  const step = (/** @type {bigint} */ by) => {
    const next = accepted(field, String(BigInt(value) + by));
    return next !== undefined && (() => go(field.change(next)));
  };

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key === "Enter") finish({ keepsFault: true });
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    const by = event.key === "ArrowUp" ? 1n : -1n;
    (step(by) || (() => refuse(field, String(BigInt(value) + by))))();
  }

  const input = h("input", {
    inputmode: "numeric",
    autocomplete: "off",
    "aria-label": label,
    "aria-invalid": Boolean(own && text && accepted(own.field, text) === undefined) && "true",
    "data-long": text.length > MOST_DIGITS_AT_FULL_SIZE,
    value: text,
    oninput: (event) => type(field, event.target.value),
    onblur: () => finish({ keepsFault: false }),
    onkeydown,
  });
  const less = iconButton("less", say("less", label), step(-1n), { tabindex: -1 });
  const more = iconButton("more", say("more", label), step(1n), { tabindex: -1 });
  return h("div", { class: "stepper" }, h("span", {}, label), h("div", {}, less, input, more));
}

/**
 * @param {Field} field
 * @param {string} text
 */
function type(field, text) {
  draft = { field, typing: gesture(), ...draft, text };
  const value = accepted(draft.field, text);
  draft.typing.offer(value === undefined ? {} : draft.field.change(value));
  redraw();
}

/** @param {{keepsFault: boolean}} options whether a refused text stays, to be corrected */
function finish({ keepsFault }) {
  if (!draft) return;
  const isRefused = accepted(draft.field, draft.text) === undefined;
  if (isRefused) refuse(draft.field, draft.text);
  if (!isRefused || !keepsFault) draft = undefined;
  redraw();
}

/**
 * @param {Field} field
 * @param {string} text
 */
function accepted({ least, most }, text) {
  const value = wholeNumber(text);
  return value !== undefined && value >= least && value <= BigInt(most ?? value) ? value : undefined;
}

/**
 * @param {Field} field
 * @param {string} text
 */
function refuse({ label, least, most }, text) {
  const limit = most === undefined ? "" : shortened(BigInt(most).toLocaleString("en"));
  notify(say(limit ? "number.range" : "number.least", label, shortened(text), least, limit), { lasting: true });
}
