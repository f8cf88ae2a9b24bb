// What an edit does to the state, and the fields that change a case's numbers.

import { state } from "../address.js";
import { resized } from "../case.js";
import { caseLink, fresh } from "../link.js";
import { stepper } from "../stepper.js";
import { say } from "../words.js";
import { LONGEST_SIDE } from "./grid.js";

/** @import { Case } from "../case.js" */
/** @import { State } from "../link.js" */

const LONGEST_BOARD_SIDE = 32;
const LONGEST_OPEN_SIDE = 1e9;
const MOST_MOVES = 10n ** 18n;

/** @type {WeakSet<Case>} */
const edits = new WeakSet();

/**
 * Returns the change to an edited case. The moves and the walk were another case's, unless it is the same after all.
 * @param {Case} before
 * @param {Case} value
 * @returns {Partial<State>}
 */
export function edited(before, value) {
  if (value === before || caseLink(before) === caseLink(value)) return {};
  edits.add(value);
  return fresh(value, state.view);
}

/**
 * Returns whether a case was made by an edit, and did not arrive whole.
 * @param {Case} value
 */
export function isEdit(value) {
  return edits.has(value);
}

/**
 * Returns a case with the nearest size that is allowed.
 * @param {Case} value
 */
export function sized(value, rows = value.rows, columns = value.columns) {
  return resized(
    value,
    Math.max(1, Math.min(rows, longest(value, value.rows, value.columns))),
    Math.max(1, Math.min(columns, longest(value, value.columns, value.rows))),
  );
}

/**
 * Returns how long the editor may make a side. A pasted case can be longer.
 * @param {Case} value
 * @param {number} side
 * @param {number} across
 */
function longest(value, side, across) {
  if (value.problem === "maze") return value.blocked.size > 0 ? Math.max(side, LONGEST_SIDE) : LONGEST_OPEN_SIDE;
  return Math.max(side, Math.min(LONGEST_BOARD_SIDE, Math.floor(LONGEST_BOARD_SIDE ** 2 / across)));
}

/** @param {Case} value */
export function sizeFields(value) {
  const { problem, rows, columns } = value;
  return [
    stepper({
      label: say(`rows.${problem}`),
      value: rows,
      least: 1,
      most: longest(value, rows, columns),
      change: (to) => edited(value, sized(value, Number(to), columns)),
    }),
    stepper({
      label: say(`columns.${problem}`),
      value: columns,
      least: 1,
      most: longest(value, columns, rows),
      change: (to) => edited(value, sized(value, rows, Number(to))),
    }),
  ];
}

/** @param {Case} maze */
export function movesField(maze) {
  const change = (/** @type {bigint} */ k) => edited(maze, { ...maze, k: String(k) });
  return stepper({ label: say("maze.k"), value: maze.k, least: 0, most: MOST_MOVES, change });
}
