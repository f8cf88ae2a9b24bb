// A case drawn small enough for a list.

import { origin } from "../case.js";
import { h } from "../dom.js";
import { squares } from "./grid.js";

const MOST_CELLS_ACROSS_A_MARKER = 7;

/** @param {import("../case.js").Case} value */
export function thumbnail(value) {
  const { problem, rows, columns, blocked, markers } = value;
  const edge = origin(value) - 0.5;
  const size = Math.max(0.8, Math.max(rows, columns) / MOST_CELLS_ACROSS_A_MARKER);
  const [[row, column], [otherRow, otherColumn]] = markers;
  return h(
    "svg",
    { class: `thumbnail ${problem}`, viewBox: `${edge} ${edge} ${columns} ${rows}`, "aria-hidden": "true" },
    h("rect", { class: "free", x: edge, y: edge, width: columns, height: rows }),
    h("path", { class: "blocked", d: squares(blocked) }),
    h("rect", { class: "B", x: otherColumn - size / 2, y: otherRow - size / 2, width: size, height: size }),
    h("circle", { class: "A", cx: column, cy: row, r: size / 2 }),
  );
}
