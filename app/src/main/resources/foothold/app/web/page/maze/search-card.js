// One search's replay: where it has been, the prefix that it is on, and what became of its latest node.

import { fill, html, set, svg, vary } from "../dom.js";
import { say } from "../words.js";
import { Floor, isDrawable, squares } from "./floor.js";

/** @import { Case, Cell } from "../case.js" */
/** @import { Fate, Search, Searches } from "./answers.js" */

/** @type {Fate[]} */
const DEAD_ENDS = ["tooFar", "oddSpareMoves", "outOfMoves"];
const SHADES = 5;
const MOST_CELLS_WITH_FIGURES = 100;

/**
 * @param {Case} value
 * @param {Search} search
 * @param {Searches["fates"]} fates each fate in words
 * @param {number} most the nodes of the longest search
 */
export function searchCard(value, search, fates, most) {
  const floor = isDrawable(value) ? new Floor() : undefined;
  floor?.show(value);
  const latest = html("p", { class: "latest" });
  const tally = html("dl");
  const outcome = search.status !== "finished" ? "stopped" : search.found ? "found" : "none";
  const element = html(
    "article",
    { "data-method": search.method },
    html("h3", {}, search.label),
    html("p", { class: "total" }, html("b", {}, say("searches.nodes", search.nodes)), " ", say(`searches.${outcome}`)),
    vary(html("div", { class: "bar" }), { share: search.nodes / most }),
    floor?.grid.element,
    html("div", { class: "state" }, latest, tally),
  );

  /** @param {number} at */
  function seek(at) {
    const events = search.trace.slice(0, at);
    const event = events.at(-1);
    fill(
      latest,
      html("b", {}, say("searches.node", events.length)),
      " ",
      event ? say("searches.event", ...event[0], event[1], fates[event[2]]) : say("searches.waiting"),
    );
    const counts = DEAD_ENDS.map((end) => ({ end, count: events.filter(([, , fate]) => fate === end).length }));
    fill(
      tally,
      ...counts
        .filter(({ count }) => count > 0)
        .flatMap(({ end, count }) => [html("dt", {}, `✕ ${count.toLocaleString("en")}`), html("dd", {}, fates[end])]),
    );
    if (!floor) return;
    fill(floor.under, ...visits(events, value.rows * value.columns <= MOST_CELLS_WITH_FIGURES));
    // Breadth-first search is on no one prefix: it holds them all.
    fill(floor.over, search.method !== "breadthFirst" && prefixAfter(events), event && mark(event[0], event[2]));
  }

  return { element, seek };
}

/**
 * Shades each cell by how often it has been visited.
 * @param {Search["trace"]} events
 * @param {boolean} withFigures
 */
function visits(events, withFigures) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const [cell] of events) counts.set(String(cell), (counts.get(String(cell)) ?? 0) + 1);
  const shadeOf = (/** @type {number} */ count) => Math.min(SHADES - 1, Math.floor(Math.log(count) / Math.log(3)));
  const shades = Array.from({ length: SHADES }, (_, shade) => {
    const cells = [...counts].filter(([, count]) => shadeOf(count) === shade).map(([cell]) => cell);
    return svg("path", { class: "shade", "fill-opacity": 0.14 + 0.1 * shade, d: squares(cells) });
  });
  const figures = (withFigures ? [...counts] : []).map(([cell, count]) => {
    const [row, column] = cell.split(",").map(Number);
    return svg("text", { transform: `translate(${column + 0.44} ${row + 0.43}) scale(0.02)` }, String(count));
  });
  return [...shades, ...figures];
}

/** @param {Search["trace"]} events of a depth-first search */
function prefixAfter(events) {
  /** @type {Cell[]} */
  const prefix = [];
  for (const [cell, depth] of events) prefix.splice(depth, Infinity, cell);
  return svg("polyline", { class: "prefix", points: prefix.map(([row, column]) => `${column},${row}`).join(" ") });
}

/**
 * @param {Cell} cell
 * @param {Fate} fate
 */
function mark([row, column], fate) {
  const shape = DEAD_ENDS.includes(fate)
    ? svg("path", { class: "cut", d: "M-.3 -.3l.6 .6m0 -.6l-.6 .6" })
    : svg("circle", { class: `head ${fate}`, r: 0.36 });
  return set(shape, { transform: `translate(${column} ${row})` });
}
