// One search's replay: where it has been, the prefix that it is on, and what became of its latest node.

import { h } from "../dom.js";
import { on, squares } from "../grid/grid.js";
import { say } from "../words.js";
import { floor, isDrawable } from "./floor.js";

/** @import { Case, Cell } from "../case.js" */
/** @import { Fate, Search, Searches } from "./answers.js" */

/** The longest side of a maze whose cells show their visits as figures. */
export const LONGEST_WITH_FIGURES = 12;

/** @type {Fate[]} */
const DEAD_ENDS = ["tooFar", "oddSpareMoves", "outOfMoves"];
const SHADES = 5;

/** @param {Case} value */
export function hasFigures(value) {
  return Math.max(value.rows, value.columns) <= LONGEST_WITH_FIGURES;
}

/**
 * Until there is an answer, a card shows the bare maze.
 * @param {Case} value
 * @param {Searches | undefined} answer
 * @param {number} index
 * @param {number} at the nodes visited
 */
export function searchCard(value, answer, index, at) {
  const search = answer?.searches[index];
  const events = search?.trace.slice(0, at) ?? [];
  const event = events.at(-1);
  /** @type {Map<string, number>} */
  const visits = new Map();
  for (const [cell] of events) visits.set(String(cell), (visits.get(String(cell)) ?? 0) + 1);
  // Breadth-first search is on no one prefix: it holds them all.
  const over = [search?.method !== "breadthFirst" && prefixAfter(events), event && mark(event[0], event[2])];
  const sight = { cell: event?.[0] ?? value.markers[0], name: String(event?.[0]) };
  const share = answer && search ? search.nodes / Math.max(...answer.searches.map(({ nodes }) => nodes)) : 0;
  return h(
    "article",
    { "data-method": search?.method, "data-figures": hasFigures(value) },
    h("h3", {}, search?.label),
    h("p", { class: "total" }, search && total(search)),
    h("div", { class: "bar", style: { "--share": `${share}` } }),
    isDrawable(value) && floor(value, { under: shades(visits), over, sight }, hasFigures(value) && figures(visits)),
    h("div", { class: "state" }, answer && standing(events, visits, answer.fates)),
  );
}

/** @param {Search} search */
function total({ nodes, status, found }) {
  const outcome = status !== "finished" ? "stopped" : found ? "found" : "none";
  return [h("b", {}, say("searches.nodes", nodes)), " ", say(`searches.${outcome}`)];
}

/**
 * @param {Search["trace"]} events
 * @param {Map<string, number>} visits
 * @param {Searches["fates"]} fates each fate in words
 */
function standing(events, visits, fates) {
  const event = events.at(-1);
  const latest = event
    ? say("searches.event", ...event[0], event[1], fates[event[2]], visits.get(String(event[0])) ?? 0)
    : say("searches.waiting");
  const tally = DEAD_ENDS.map((end) => {
    const count = events.filter(([, , fate]) => fate === end).length;
    return count > 0 && [h("dt", {}, `✕ ${count.toLocaleString("en")}`), h("dd", {}, fates[end])];
  });
  return [
    h("p", { class: "latest" }, h("b", {}, say("searches.node", events.length)), " ", latest),
    h("dl", {}, tally),
  ];
}

/** @param {Map<string, number>} visits */
function shades(visits) {
  const shadeOf = (/** @type {number} */ count) => Math.min(SHADES - 1, Math.floor(Math.log(count) / Math.log(3)));
  return Array.from({ length: SHADES }, (_, shade) => {
    const cells = [...visits].filter(([, count]) => shadeOf(count) === shade).map(([cell]) => cell);
    return h("path", { class: "shade", "fill-opacity": 0.14 + 0.1 * shade, d: squares(cells) });
  });
}

/** @param {Map<string, number>} visits */
function figures(visits) {
  return [...visits].map(([cell, count]) => {
    const [row, column] = cell.split(",").map(Number);
    return h("div", { class: "visits", ...on([row, column]) }, h("span", {}, String(count)));
  });
}

/** @param {Search["trace"]} events of a depth-first search */
function prefixAfter(events) {
  /** @type {Cell[]} */
  const prefix = [];
  for (const [cell, depth] of events) prefix.splice(depth, Infinity, cell);
  return h("polyline", { class: "prefix", points: prefix.map(([row, column]) => `${column},${row}`).join(" ") });
}

/**
 * @param {Cell} cell
 * @param {Fate} fate
 */
function mark([row, column], fate) {
  const transform = `translate(${column} ${row})`;
  return DEAD_ENDS.includes(fate)
    ? h("path", { class: "cut", d: "M-.3 -.3l.6 .6m0 -.6l-.6 .6", transform })
    : h("circle", { class: `head ${fate}`, r: 0.36, transform });
}
