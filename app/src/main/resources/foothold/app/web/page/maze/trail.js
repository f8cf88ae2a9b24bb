// Turns a walk's legs into moves, and draws the moves made so far.

import { toward } from "../case.js";
import { h } from "../dom.js";

/** @import { Cell } from "../case.js" */
/** @import { Leg } from "./answers.js" */
/**
 * @typedef {object} Move
 * @property {bigint} number its place in the walk, from 1
 * @property {Leg["part"]} part
 * @property {string} letter
 * @property {Cell} from
 * @property {Cell} to
 */

// As many as the judge's longest walk has. Past that, the replay skips to the repeated pair's last trip.
const MOST_TRIPS = 1250n;

// An arrow's measures, in cells.
const MARGIN = 0.24;
const BARB = 0.075;
const LANE = 0.19;
const DENSE_LANE = 0.3;

/**
 * @param {Cell} start
 * @param {Leg[]} legs
 */
export function movesOf(start, legs) {
  /** @type {Move[]} */
  const moves = [];
  let number = 0n;
  let from = start;
  for (const { part, letters, times } of legs) {
    const trips = BigInt(times) < MOST_TRIPS ? BigInt(times) : MOST_TRIPS;
    for (let trip = 1n; trip <= trips; trip++) {
      if (trip === trips) number += (BigInt(times) - trips) * BigInt(letters.length);
      for (const letter of letters) {
        const to = toward(from, letter);
        moves.push({ number: ++number, part, letter, from, to });
        from = to;
      }
    }
  }
  return moves;
}

/**
 * Draws a walk, an arrow a move. Arrows between the same two cells lie side by side, so none hides another.
 * @param {Move[]} moves
 * @param {boolean} dense whether cells are too small for arrows, so that plain lines are drawn
 * @returns {(at: number) => import("../dom.js").Content} the drawing, with the moves after the first `at` dimmed
 */
export function trailOf(moves, dense) {
  /** @type {Map<string, string[]>} the different arrows between two cells */
  const lanes = new Map();
  const edgeOf = (/** @type {Move} */ { from, to }) => String([from, to].sort());
  const nameOf = (/** @type {Move} */ { part, letter }) => part + letter;
  for (const move of moves) lanes.set(edgeOf(move), [...new Set([...(lanes.get(edgeOf(move)) ?? []), nameOf(move)])]);
  const arrows = moves.map((move) => {
    const names = lanes.get(edgeOf(move)) ?? [];
    return arrow(move, names.indexOf(nameOf(move)) - (names.length - 1) / 2, dense);
  });

  const upTo = (/** @type {number} */ at) =>
    [...new Set(moves.map(({ part }) => part))].map((part) => {
      const own = arrows.slice(0, at).filter((_, index) => moves[index].part === part);
      return h("path", { class: `trail ${part}`, d: [...new Set(own)].join("") });
    });
  const whole = upTo(moves.length);
  return (at) => [h("g", { class: "ahead" }, whole), h("g", { class: "made" }, upTo(at))];
}

/**
 * @param {Move} move
 * @param {number} lane how many arrows' widths it lies off the middle
 * @param {boolean} dense
 */
function arrow({ from, to }, lane, dense) {
  const [dy, dx] = [to[0] - from[0], to[1] - from[1]];
  const point = (/** @type {number} */ along, /** @type {number} */ aside) => {
    const off = lane * (dense ? DENSE_LANE : LANE) + aside;
    return `${from[1] + dx * along + Math.abs(dy) * off} ${from[0] + dy * along + Math.abs(dx) * off}`;
  };
  if (dense) return `M${point(0, 0)}L${point(1, 0)}`;
  const [tail, tip] = [point(MARGIN, 0), point(1 - MARGIN, 0)];
  return `M${tail}L${tip}M${point(1 - MARGIN - BARB, -BARB)}L${tip}L${point(1 - MARGIN - BARB, BARB)}`;
}
