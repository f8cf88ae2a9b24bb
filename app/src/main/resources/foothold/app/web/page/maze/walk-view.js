// The maze and its walk, which follows each edit and can be replayed.

import { state } from "../address.js";
import { fill, html, slot } from "../dom.js";
import { Editor } from "../grid/editor.js";
import { LONGEST_SIDE, put } from "../grid/grid.js";
import { Job } from "../job.js";
import { Scrubber } from "../scrubber.js";
import { say } from "../words.js";
import { Floor, isDrawable } from "./floor.js";
import { movesStepper } from "./moves-stepper.js";
import { Sketch } from "./sketch.js";
import { drawTrail, movesOf } from "./trail.js";
import { WalkPicker } from "./walk-picker.js";

/** @import { View } from "../main.js" */
/** @import { Leg, Part, Why } from "./answers.js" */
/** @import { Move } from "./trail.js" */

const LONGEST_WITH_ARROWS = 20;

/**
 * @param {AbortSignal} leaving
 * @returns {View}
 */
export function walkView(leaving) {
  const floor = new Floor();
  const editor = new Editor(floor.grid);
  const k = movesStepper();
  const job = new Job(leaving);
  const picker = new WalkPicker(showWalk, leaving);
  const scrubber = new Scrubber(seek, leaving);
  const walker = html("div", { class: "walker", hidden: true });
  const trips = html("div", { class: "trips", hidden: true });
  const sketch = new Sketch(leaving);
  const caption = html("p", { class: "caption" });
  const reasons = html("div");
  floor.grid.field.append(trips, walker);
  fill(slot("stage"), floor.grid.element, sketch.element, caption);
  fill(slot("controls"), scrubber.element);
  fill(
    slot("details"),
    html("div", { class: "sizes" }, editor.rows.element, editor.columns.element, k.element),
    html("p", { class: "hint keys" }, say("edit.keys.maze")),
    job.element,
    picker.element,
    reasons,
  );

  /** @type {Why} */
  let why;
  /** @type {Move[]} */
  let moves = [];
  /** @type {(at: number) => void} */
  let dimAfter = () => {};

  /** @param {number} at */
  function seek(at) {
    const [last, next] = [moves[at - 1], moves[at]];
    dimAfter(at);
    put(walker, last?.to ?? state.value.markers[0]).hidden = !next;
    scrubber.show(at, moves.length, say("scrub.counter", last?.number ?? 0, moves.at(-1)?.number ?? 0));
    caption.textContent = next
      ? describe(next)
      : isDrawable(state.value)
        ? say("edit.hint.maze")
        : say("maze.undrawn", LONGEST_SIDE);
  }

  /** @param {Move} move */
  function describe({ number, part, letter }) {
    const turn = part === "other" ? undefined : why.turns.find((each) => each.number === String(number));
    const choice = say("maze.move", number, letter, say(`move.${letter}`));
    return turn?.refused.length ? say("maze.refused", choice, turn.refused.join("; ")) : choice;
  }

  /** @param {Leg[]} legs */
  function replay(legs) {
    scrubber.pause();
    moves = isDrawable(state.value) ? movesOf(state.value.markers[0], legs) : [];
    dimAfter = drawTrail(floor.over, moves, Math.max(state.value.rows, state.value.columns) > LONGEST_WITH_ARROWS);
    const pair = moves.find(({ part }) => part === "pair");
    const times = BigInt(legs.find(({ part }) => part === "pair")?.times ?? 0);
    trips.hidden = !pair || times === 1n;
    if (pair) fill(put(trips, pair.to), html("span", {}, `× ${times.toLocaleString("en")}`));
    seek(moves.length);
  }

  /**
   * @param {bigint} nth
   * @param {string} [letters]
   */
  function showWalk(nth, letters) {
    const note = letters ? say("walks.nth", nth) : say(why.possible ? "maze.first" : "maze.none");
    const answer = letters ? [letters] : colouredAnswer(why);
    fill(slot("summary"), html("h2", { class: "letters" }, ...answer), html("p", {}, note));
    replay(letters ? [...letters].map((letter) => ({ part: "other", letters: letter, times: "1" })) : why.legs);
    reasons.classList.toggle("other-walk", Boolean(letters));
  }

  /** @param {Why} answer */
  function receive(answer) {
    why = answer;
    showWalk(1n);
    fill(
      reasons,
      html("p", { class: why.possible ? "reason" : "reason ending" }, why.reason),
      ...why.parts.map(partRow),
    );
    picker.element.hidden = !why.possible;
    if (why.possible) picker.count();
  }

  return {
    show() {
      const drawable = isDrawable(state.value);
      floor.grid.element.hidden = !drawable;
      sketch.show(!drawable);
      if (drawable) floor.show(state.value);
      editor.show();
      k.show();
      scrubber.pause();
      picker.expire();
      job.ask("explain", state.value, {}, receive, () => {
        fill(slot("summary"));
        fill(reasons);
        replay([]);
      });
    },
  };
}

/** @param {Why} why */
function colouredAnswer({ letters: answer, parts }) {
  const walked = parts.filter(({ letters }) => letters);
  if (walked.length === 0) return [answer || '""'];
  // Parts that are written as runs need a space between them, and plain letters must stay the judge's answer.
  const gap = walked.map(({ letters }) => letters).join("") === answer ? "" : " ";
  return walked.flatMap(({ part, letters }, index) => [index > 0 && gap, html("span", { class: part }, letters)]);
}

/** @param {Part} shown */
function partRow({ part, label, letters, words }) {
  return html(
    "div",
    { class: `part ${part}`, "data-empty": !letters },
    html("h3", {}, html("i"), label, html("code", {}, letters)),
    html("p", {}, words),
  );
}
