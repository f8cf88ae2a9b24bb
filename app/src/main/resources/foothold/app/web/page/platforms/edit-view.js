// The board editor. Verdicts follow each change.

import { state } from "../address.js";
import { fill, html, slot } from "../dom.js";
import { Editor } from "../grid/editor.js";
import { Job } from "../job.js";
import { say } from "../words.js";
import { Board } from "./board.js";
import { moveList, summariseMoment } from "./panel.js";

/** @import { View } from "../main.js" */
/** @import { Moment } from "./answers.js" */

/**
 * @param {AbortSignal} leaving
 * @returns {View}
 */
export function editView(leaving) {
  const board = new Board();
  const editor = new Editor(board.grid);
  const job = new Job(leaving);
  const moves = html("div");
  fill(slot("stage"), board.grid.element);
  fill(
    slot("details"),
    html("div", { class: "sizes" }, editor.rows.element, editor.columns.element),
    html("p", { class: "hint" }, say("edit.hint.platforms")),
    html("p", { class: "hint keys" }, say("edit.keys.platforms")),
    job.element,
    moves,
  );

  /** @param {Moment} moment */
  function receive(moment) {
    board.offer(moment);
    summariseMoment(moment);
    fill(moves, ...moveList(moment));
  }

  return {
    show() {
      board.show(state.value, []);
      editor.show();
      job.ask("explain", state.value, {}, receive, () => {
        fill(slot("summary"));
        fill(moves);
      });
    },
  };
}
