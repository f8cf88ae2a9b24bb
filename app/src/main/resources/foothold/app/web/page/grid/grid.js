// A grid that fills its frame, with numbered edges. The style sheet places whatever is put on it.

import { nearest, origin } from "../case.js";
import { fill, html, vary } from "../dom.js";

/** @import { Case, Cell } from "../case.js" */

const MOST_NUMBERS = 16;
const EDGE = 80; // in pixels, enough for a neighbour's verdict

/** The longest side of a maze that is drawn. */
export const LONGEST_SIDE = 100;

export class Grid {
  #numbers = html("div", { class: "numbers", "aria-hidden": "true" });
  /** @type {Case | undefined} */
  #value;
  field = html("div", { class: "field" }, this.#numbers);
  element = html("div", { class: "frame" }, this.field);

  /** @param {Case} value */
  fit(value) {
    this.#value = value;
    const first = origin(value);
    vary(this.element, { rows: value.rows, columns: value.columns, origin: first });
    const every = Math.max(value.rows, value.columns) > MOST_NUMBERS ? 5 : 1;
    const numbers = (/** @type {number} */ count) =>
      Array.from({ length: count }, (_, index) => first + index).filter((n) => n === first || n % every === 0);
    fill(
      this.#numbers,
      ...numbers(value.rows).map((row) => put(html("span", { class: "row" }, String(row)), [row, first])),
      ...numbers(value.columns).map((column) => put(html("span", {}, String(column)), [first, column])),
    );
  }

  /**
   * Scrolls a grid that is larger than its frame, if something on it is near the frame's edge or past it.
   * @param {HTMLElement} element
   */
  reveal(element) {
    const frame = this.element.getBoundingClientRect();
    const { left, top } = element.getBoundingClientRect();
    const offset = (/** @type {number} */ place, /** @type {number} */ length) =>
      place < EDGE || place > length - EDGE ? place - length / 2 : 0;
    this.element.scrollBy(offset(left - frame.left, frame.width), offset(top - frame.top, frame.height));
  }

  /** Returns a cell's side in pixels. */
  cellSize() {
    return this.field.getBoundingClientRect().width / (this.#value?.columns ?? 1);
  }

  /**
   * Returns the cell nearest to the pointer.
   * @param {MouseEvent} event
   */
  cellAt(event) {
    const value = /** @type {Case} */ (this.#value);
    const { top, left } = this.field.getBoundingClientRect();
    const count = (/** @type {number} */ pixels) => origin(value) + Math.floor(pixels / this.cellSize());
    return nearest(value, [count(event.clientY - top), count(event.clientX - left)]);
  }
}

/**
 * Puts an element of a grid's field on a cell.
 * @template {HTMLElement} T
 * @param {T} element
 * @param {Cell} cell
 */
export function put(element, [row, column]) {
  element.dataset.cell = `${row},${column}`;
  return vary(element, { row, column });
}
