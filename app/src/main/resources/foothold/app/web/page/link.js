// The form of a link, as docs/serve.md gives it. People keep links, so a form that has been released must stay valid.

import { isBlocked, mapCells } from "./case.js";

/** @import { Case } from "./case.js" */

const DIGIT_ROWS = ["board", "walls"];
const PAIRS = ["aloc", "bloc"];
const NUMBERS = ["n", "m", "x", "y", "r", "c", "k"];

/**
 * Returns the part of a link that holds the case.
 * @param {Case} value
 */
export function linkOf(value) {
  const [one, other] = value.markers;
  const digits = (/** @type {string} */ blocked, /** @type {string} */ free) =>
    mapCells(value, (cell) => (isBlocked(value, cell) ? blocked : free))
      .map((row) => row.join(""))
      .join(",");
  if (value.problem === "platforms") return `board=${digits("0", "1")}&aloc=${one}&bloc=${other}`;
  const grid = value.blocked.size > 0 ? `walls=${digits("1", "0")}` : `n=${value.rows}&m=${value.columns}`;
  return `${grid}&x=${one[0]}&y=${one[1]}&r=${other[0]}&c=${other[1]}&k=${value.k}`;
}

/**
 * Returns a link's case as JSON, or "" if it has none. Nothing is checked here: the server says what is wrong.
 * @param {string} link
 */
export function jsonOf(link) {
  const fields = [...new URLSearchParams(link)]
    .filter(([name]) => [DIGIT_ROWS, PAIRS, NUMBERS].flat().includes(name))
    .map(([name, text]) => field(name, text));
  return fields.length > 0 ? `{${fields}}` : "";
}

/**
 * @param {string} name
 * @param {string} text
 */
function field(name, text) {
  const items = text.split(",");
  if (name === "walls")
    return `"grid":${JSON.stringify(items.map((row) => row.replace(/0/g, ".").replace(/1/g, "#")))}`;
  if (name === "board") return `"board":[${items.map((row) => `[${[...row].map(number)}]`)}]`;
  return `"${name}":${PAIRS.includes(name) ? `[${items.map(number)}]` : number(text)}`;
}

/** @param {string} text */
function number(text) {
  return /^-?\d+$/.test(text) ? String(BigInt(text)) : JSON.stringify(text);
}
