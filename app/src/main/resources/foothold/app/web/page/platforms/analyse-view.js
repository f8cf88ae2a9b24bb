// The analysis: every move's verdict, and a line to step through.

import { amend, state } from "../address.js";
import { fill, html, slot } from "../dom.js";
import { Job } from "../job.js";
import { onKey } from "../keys.js";
import { Scrubber } from "../scrubber.js";
import { say } from "../words.js";
import { lettersOf } from "./answers.js";
import { Board } from "./board.js";
import { moveList, plyLabel, refill, summariseMoment } from "./panel.js";

/** @import { View } from "../main.js" */
/** @import { Ending, Moment, Step } from "./answers.js" */

/**
 * @param {AbortSignal} leaving
 * @returns {View}
 */
export function analyseView(leaving) {
  const board = new Board();
  const job = new Job(leaving);
  const scrubber = new Scrubber((at) => amend({ play: lettersOf(line.steps.slice(0, at)) }), leaving);
  const moves = html("div");
  const lineBox = html("div");
  fill(slot("stage"), board.grid.element);
  fill(slot("controls"), scrubber.element);
  fill(slot("details"), job.element, moves, lineBox);
  onKey(leaving, Object.fromEntries([..."dlru"].map((letter) => [letter, () => playLetter(letter)])));

  /**
   * The user's own moves, then best play. Stepping back keeps it, and another move replaces the rest.
   * @type {{steps: Step[], own: number, ending?: Ending}}
   */
  let line = { steps: [], own: 0 };
  /** @type {Step[]} */
  let legalMoves = [];

  /** @param {string} letter */
  function playLetter(letter) {
    if (legalMoves.some(({ move }) => move === letter)) advance(state.play + letter);
  }

  /** @param {string} play */
  function advance(play) {
    scrubber.pause();
    amend({ play });
  }

  function restart() {
    line = { steps: [], own: 0 };
    advance("");
  }

  /** @param {Moment} moment */
  function receive(moment) {
    const { played, solution } = moment;
    const letters = lettersOf(played);
    if (!lettersOf(line.steps).startsWith(letters)) line = { steps: played, own: played.length };
    if (solution && !line.ending && played.length === line.steps.length) {
      line = { ...line, steps: [...played, ...solution.steps], ending: solution.ending };
    }
    legalMoves = moment.legalMoves;
    const play = (/** @type {Step} */ step) => advance(letters + step.move);
    board.show(state.value, played, moment.ending);
    board.offer(moment, play);
    summariseMoment(moment);
    refill(moves, moveList(moment, play));
    drawLine(played.length, played.length === 0 ? solution?.parity : undefined);
  }

  /**
   * @param {number} at
   * @param {string} [parity]
   */
  function drawLine(at, parity) {
    const { steps, own, ending } = line;
    scrubber.show(at, steps.length);
    const plies = steps.map((step, index) =>
      html(
        "button",
        {
          class: index < own ? "ply own" : "ply",
          tabindex: -1, // the arrow keys reach each of them
          "aria-current": index + 1 === at && "step",
          onclick: () => advance(lettersOf(steps.slice(0, index + 1))),
        },
        ...plyLabel(step, index),
      ),
    );
    const reset = own > 0 && html("button", { class: "link", onclick: restart }, say("line.reset"));
    fill(
      lineBox,
      steps.length > 0 && html("h3", {}, say(own > 0 ? "line.own" : "line.best"), reset),
      steps.length > 0 && html("div", { class: "line" }, ...plies, ending && html("span", {}, ending.label)),
      parity && html("p", { class: "hint" }, parity),
    );
  }

  return {
    show(isNewCase) {
      if (isNewCase) {
        scrubber.pause();
        line = { steps: [], own: 0 };
      }
      legalMoves = [];
      if (lettersOf(line.steps).startsWith(state.play)) {
        board.show(state.value, line.steps.slice(0, state.play.length));
        scrubber.show(state.play.length, line.steps.length);
      }
      job.ask("explain", state.value, { play: state.play }, receive, () => {
        fill(slot("summary"));
        fill(moves);
        drawLine(state.play.length);
      });
    },
    picture: () => ({ play: state.play }),
  };
}
