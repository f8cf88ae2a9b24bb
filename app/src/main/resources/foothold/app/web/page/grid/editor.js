// Edits either problem's grid by pointer and by keyboard: paints cells, moves the markers, and changes the size.

import { amend, go, state } from "../address.js";
import { isBlocked, moved, nearest, painted, resized, same, toward } from "../case.js";
import { Stepper, icon } from "../controls.js";
import { html, set } from "../dom.js";
import { ARROW_LETTERS, keyOf } from "../keys.js";
import { linkOf } from "../link.js";
import { say } from "../words.js";
import { LONGEST_SIDE, put } from "./grid.js";

/** @import { Case, Cell } from "../case.js" */
/** @import { Grid } from "./grid.js" */

const LONGEST_BOARD_SIDE = 32;
const LONGEST_OPEN_SIDE = 1e9;
const LONGEST_RESIZE_STEP = 56;
const MARKER_KEYS = { platforms: ["a", "b"], maze: ["s", "e"] };

export class Editor {
  #grid;
  /** @type {Cell} */
  #at = state.value.markers[0];
  #cursor = html("div", { class: "cursor" });
  #spoken = html("span", { class: "spoken", "aria-live": "polite" });
  #handle = html("div", { class: "handle", title: say("edit.resize") }, icon("resize"));
  rows = new Stepper(say(`rows.${state.value.problem}`), (rows) => edit(sized(state.value, Number(rows), undefined)));
  columns = new Stepper(say(`columns.${state.value.problem}`), (columns) =>
    edit(sized(state.value, undefined, Number(columns))),
  );

  /** @param {Grid} grid */
  constructor(grid) {
    this.#grid = grid;
    grid.field.classList.add("editable");
    grid.field.append(this.#cursor, this.#handle, this.#spoken);
    set(grid.field, {
      tabindex: 0,
      role: "application",
      "aria-label": say(`edit.keys.${state.value.problem}`),
      onpointerdown: (event) => this.#drag(event),
      onkeydown: (event) => this.#type(event),
    });
  }

  show() {
    const { value } = state;
    this.rows.show(value.rows, 1, longest(value, value.rows, value.columns));
    this.columns.show(value.columns, 1, longest(value, value.columns, value.rows));
    this.#point(this.#at);
  }

  /** @param {Cell} cell */
  #point(cell) {
    const { value } = state;
    this.#at = nearest(value, cell);
    put(this.#cursor, this.#at);
    const content = say(`cell.${value.problem}.${isBlocked(value, this.#at) ? "blocked" : "free"}`);
    if (this.#grid.field.matches(":focus-visible")) this.#spoken.textContent = say("cell", ...this.#at, content);
  }

  /** @param {KeyboardEvent} event */
  #type(event) {
    const key = keyOf(event);
    const { value } = state;
    const marker = MARKER_KEYS[value.problem].indexOf(key);
    if (key in ARROW_LETTERS) this.#point(toward(this.#at, ARROW_LETTERS[key]));
    else if (key === " " || key === "Enter") edit(painted(value, this.#at, !isBlocked(value, this.#at)));
    else if (marker >= 0) edit(moved(value, marker, this.#at));
    else return;
    event.preventDefault();
    this.#grid.reveal(this.#cursor);
  }

  /** @param {PointerEvent} down */
  #drag(down) {
    if (down.button !== 0) return;
    const resultOf = this.#gesture(down);
    let change = go; // the whole drag is one step of the history
    const follow = (/** @type {PointerEvent} */ event) => {
      if (edit(resultOf(event), change)) change = amend;
    };
    const { field } = this.#grid;
    field.setPointerCapture(down.pointerId);
    field.addEventListener("pointermove", follow);
    field.addEventListener("lostpointercapture", () => field.removeEventListener("pointermove", follow), {
      once: true,
    });
    follow(down);
  }

  /**
   * Decides what a drag does from where it begins.
   * @param {PointerEvent} down
   * @returns {(event: PointerEvent) => Case}
   */
  #gesture(down) {
    const grid = this.#grid;
    const before = state.value;
    const target = /** @type {Element} */ (down.target);
    if (this.#handle.contains(target)) {
      const step = Math.min(grid.cellSize(), LONGEST_RESIZE_STEP);
      return ({ clientX, clientY }) =>
        sized(
          before,
          before.rows + Math.round((clientY - down.clientY) / step),
          before.columns + Math.round((clientX - down.clientX) / step),
        );
    }
    let last = (this.#at = grid.cellAt(down));
    const grabbed = target.closest("[data-marker]")?.getAttribute("data-marker");
    const marker = grabbed ? Number(grabbed) : before.markers.findIndex((cell) => same(cell, last));
    if (marker >= 0) return (event) => moved(before, marker, grid.cellAt(event));
    const block = !isBlocked(before, last);
    return (event) => {
      const stroke = between(last, (last = grid.cellAt(event)));
      return stroke.reduce((value, cell) => painted(value, cell, block), state.value);
    };
  }
}

/**
 * Shows an edited case, and returns whether it differs from the one shown.
 * @param {Case} value
 */
export function edit(value, change = go) {
  const differs = value !== state.value && linkOf(value) !== linkOf(state.value);
  if (differs) change({ value, play: "" });
  return differs;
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
function sized(value, rows = value.rows, columns = value.columns) {
  return resized(
    value,
    Math.max(1, Math.min(rows, longest(value, value.rows, value.columns))),
    Math.max(1, Math.min(columns, longest(value, value.columns, value.rows))),
  );
}

/**
 * Returns the cells along a straight stroke, since a quick pointer skips some.
 * @param {Cell} from
 * @param {Cell} to
 * @returns {Cell[]}
 */
function between(from, to) {
  const steps = Math.max(1, Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  const along = (/** @type {number} */ axis, /** @type {number} */ step) =>
    Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
  return Array.from({ length: steps + 1 }, (_, step) => [along(0, step), along(1, step)]);
}
