// Draws a maze: its cells and walls, the start and the exit, and layers for whatever moves over them.

import { same } from "../case.js";
import { icon } from "../controls.js";
import { h } from "../dom.js";
import { LONGEST_SIDE, grid, on, squares } from "../grid/grid.js";
import { memo } from "../memo.js";
import { say } from "../words.js";

/** @import { Case } from "../case.js" */
/** @import { Content } from "../dom.js" */

const wallsOf = memo((/** @type {Case} */ value) => squares(value.blocked));

/** @param {Case} value */
export function isDrawable(value) {
  return Math.max(value.rows, value.columns) <= LONGEST_SIDE;
}

/**
 * Draws a maze that is drawable. In the layers `under` and `over`, a cell's centre is at its own column and row.
 * @param {Case} value
 * @param {import("../grid/grid.js").Options & {under?: Content, over?: Content}} options
 * @param {Content[]} onCells
 */
export function floor(value, options, ...onCells) {
  const { rows, columns, markers } = value;
  const across = Array.from({ length: rows - 1 }, (_, row) => `M.5 ${row + 1.5}h${columns}`);
  const down = Array.from({ length: columns - 1 }, (_, column) => `M${column + 1.5} .5v${rows}`);
  const drawing = h(
    "svg",
    { viewBox: `0.5 0.5 ${columns} ${rows}`, preserveAspectRatio: "none", "aria-hidden": "true" },
    h("g", {}, options.under),
    h("path", { class: "rules", d: [...across, ...down].join("") }),
    h("path", { class: "walls", d: wallsOf(value) }),
    h("g", {}, options.over),
  );
  const ends = ["start", "exit"].map((end, marker) => {
    const label = say("cell", ...markers[marker], say(`maze.${end}`));
    const sharing = same(markers[0], markers[1]) ? " sharing" : "";
    return h(
      "div",
      {
        class: `marker ${end}${sharing}`,
        ...on(markers[marker]),
        "data-marker": marker,
        role: "img",
        "aria-label": label,
      },
      h("span", { title: label }, marker === 0 ? "S" : icon("exit")),
    );
  });
  return grid(value, options, drawing, ends, ...onCells);
}
