// Draws a maze: its cells and walls, the start and the exit, and layers for whatever moves over them.

import { same } from "../case.js";
import { icon } from "../controls.js";
import { fill, html, set, svg } from "../dom.js";
import { Grid, LONGEST_SIDE, put } from "../grid/grid.js";
import { say } from "../words.js";

/** @import { Case } from "../case.js" */

/** @param {Case} value */
export function isDrawable(value) {
  return Math.max(value.rows, value.columns) <= LONGEST_SIDE;
}

/**
 * Returns an SVG path that fills cells. In a floor's drawing, a cell's centre is at its own column and row.
 * @param {Iterable<string>} cells as "row,column"
 */
export function squares(cells) {
  return [...cells].map((cell) => `M${cell.split(",").reverse()}m-.5 -.5h1v1h-1z`).join("");
}

export class Floor {
  grid = new Grid();
  under = svg("g");
  over = svg("g");
  #lines = svg("path", { class: "rules" });
  #walls = svg("path", { class: "walls" });
  #drawing = svg("svg", { "aria-hidden": "true" }, this.under, this.#lines, this.#walls, this.over);
  #markers = [html("span", {}, "S"), html("span", {}, icon("exit"))].map((face, marker) =>
    html("div", { class: `marker ${["start", "exit"][marker]}`, "data-marker": marker, role: "img" }, face),
  );

  constructor() {
    this.grid.field.classList.add("floor");
    this.grid.field.append(this.#drawing, ...this.#markers);
  }

  /**
   * Shows a maze that is drawable, with nothing on it.
   * @param {Case} value
   */
  show(value) {
    const { rows, columns, blocked, markers } = value;
    this.grid.fit(value);
    set(this.#drawing, { viewBox: `0.5 0.5 ${columns} ${rows}` });
    const across = Array.from({ length: rows - 1 }, (_, row) => `M.5 ${row + 1.5}h${columns}`);
    const down = Array.from({ length: columns - 1 }, (_, column) => `M${column + 1.5} .5v${rows}`);
    set(this.#lines, { d: [...across, ...down].join("") });
    set(this.#walls, { d: squares(blocked) });
    this.#markers.forEach((marker, index) => {
      const label = say("cell", ...markers[index], say(index === 0 ? "maze.start" : "maze.exit"));
      set(put(marker, markers[index]), { "aria-label": label, title: label });
      marker.classList.toggle("sharing", same(markers[0], markers[1]));
    });
    fill(this.under);
    fill(this.over);
  }
}
