// A played game, with each mistake marked. The board shows the choice that was there to make.

import { state } from "../address.js";
import { fill, html, slot } from "../dom.js";
import { Job } from "../job.js";
import { Scrubber } from "../scrubber.js";
import { say } from "../words.js";
import { lettersOf } from "./answers.js";
import { Board } from "./board.js";
import { plyLabel, summarise } from "./panel.js";
import { sideButtons } from "./play-view.js";

/** @import { View } from "../main.js" */
/** @import { Moment, Review } from "./answers.js" */

/**
 * @param {AbortSignal} leaving
 * @returns {View}
 */
export function reviewView(leaving) {
  const board = new Board();
  // A review searches many positions, so the bounds of the one that it is on would mislead.
  const reviewJob = new Job(leaving, { showsProof: false });
  const verdictJob = new Job(leaving);
  const scrubber = new Scrubber(seek, leaving);
  const list = html("div", { class: "review" });
  fill(slot("stage"), board.grid.element);
  fill(slot("controls"), scrubber.element);
  fill(slot("details"), sideButtons("play.again"), reviewJob.element, verdictJob.element, list);

  /** @type {Review["review"]} */
  let moves = [];

  /** @param {number} at the moves made */
  function seek(at) {
    const played = moves.slice(0, at);
    board.show(state.value, played);
    scrubber.show(at, moves.length);
    [...list.children].forEach((row, index) => (row.ariaCurrent = index === at ? "step" : null));
    verdictJob.ask("explain", state.value, { play: lettersOf(played) }, (/** @type {Moment} */ moment) => {
      board.show(state.value, played, moment.ending);
      board.offer(moment);
      if (at < moves.length) board.markPlayed(moves[at]);
    });
  }

  /** @param {Review} answer */
  function receive({ review, summary }) {
    moves = review;
    const mistakes = moves.filter(({ mistake }) => mistake);
    summarise(undefined, say(mistakes.length > 0 ? "review.title" : "review.flawless", mistakes.length), summary);
    const rows = moves.map((move, index) =>
      html(
        "button",
        { class: move.mistake && "mistake", tabindex: move.mistake ? undefined : -1, onclick: () => seek(index) },
        html("span", { class: "ply" }, ...plyLabel(move, index)),
        html("i", { "aria-hidden": "true" }, move.mistake ? "✕" : "✓"),
        html("span", {}, move.words),
      ),
    );
    fill(list, ...rows);
    seek(mistakes.length > 0 ? moves.indexOf(mistakes[0]) : moves.length);
  }

  return {
    show() {
      moves = [];
      verdictJob.cancel();
      scrubber.pause();
      scrubber.show(0, 0);
      board.show(state.value, []);
      fill(list);
      summarise(undefined, say("review.pending"), "");
      reviewJob.ask("review", state.value, { play: state.play }, receive);
    },
    picture: () => ({ view: "review", play: state.play }),
  };
}
