// A grid that fills its frame, with numbered edges. The style sheet places whatever is put on it.

import { nearest, origin } from "../case.js";
import { h, inView } from "../dom.js";

/** @import { Case, Cell } from "../case.js" */
/** @import { Attributes, Content } from "../dom.js" */
/**
 * @typedef {object} Options
 * @property {{attributes: Attributes, content: Content}} [editor]
 * @property {{cell: Cell, name: string | undefined}} [sight] what to scroll to, whenever its name is new
 */

const MOST_NUMBERS = 16;
const MOST_NUMBERS_IN_FIVES = 60;

/** The longest side of a maze that is drawn. */
export const LONGEST_SIDE = 100;

/**
 * @param {Case} value
 * @param {Options} options
 * @param {Content[]} layers
 */
export function grid(value, { editor, sight }, ...layers) {
  const { problem, rows, columns } = value;
  const first = origin(value);
  const longest = Math.max(rows, columns);
  const every = longest <= MOST_NUMBERS ? 1 : longest <= MOST_NUMBERS_IN_FIVES ? 5 : 10;
  const numbers = (/** @type {number} */ count) =>
    Array.from({ length: count }, (_, index) => first + index).filter((n) => n === first || n % every === 0);
  return h(
    "div",
    {
      class: "frame scroll",
      style: { "--rows": `${rows}`, "--columns": `${columns}`, "--origin": `${first}` },
      ref: measure,
    },
    h(
      "div",
      { class: `field ${problem === "maze" ? "floor" : "board"}`, ...editor?.attributes },
      h(
        "div",
        { class: "numbers", "aria-hidden": "true" },
        numbers(rows).map((row) => h("span", { class: "row", ...on([row, first]) }, String(row))),
        numbers(columns).map((column) => h("span", on([first, column]), String(column))),
      ),
      ...layers,
      sight && h("div", { class: "sight", ...on(sight.cell), ref: inView(sight.name) }),
      editor?.content,
    ),
  );
}

/**
 * Marks a frame that its grid overflows, where a finger must scroll and not paint.
 * @param {Element | null} frame
 */
function measure(frame) {
  frame?.toggleAttribute(
    "data-scrolls",
    frame.scrollWidth > frame.clientWidth || frame.scrollHeight > frame.clientHeight,
  );
}

/**
 * Returns the attributes that put an element on a cell.
 * @param {Cell} cell
 */
export function on([row, column]) {
  return { "data-cell": `${row},${column}`, style: { "--row": `${row}`, "--column": `${column}` } };
}

/**
 * Returns the cell nearest to the pointer.
 * @param {Case} value
 * @param {Element} field
 * @param {MouseEvent} event
 */
export function cellAt(value, field, event) {
  const { top, left, width } = field.getBoundingClientRect();
  const count = (/** @type {number} */ pixels) => origin(value) + Math.floor((pixels * value.columns) / width);
  return nearest(value, [count(event.clientY - top), count(event.clientX - left)]);
}

/**
 * Returns an SVG path that fills cells, in a drawing where a cell's centre is at its own column and row.
 * @param {Iterable<string>} cells as "row,column"
 */
export function squares(cells) {
  return [...cells].map((cell) => `M${cell.split(",").reverse()}m-.5 -.5h1v1h-1z`).join("");
}
