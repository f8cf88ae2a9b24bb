// Three searches of one maze, replayed side by side, a node at a time.

import { state } from "../address.js";
import { fill, html, slot } from "../dom.js";
import { LONGEST_SIDE } from "../grid/grid.js";
import { Job } from "../job.js";
import { Scrubber } from "../scrubber.js";
import { say } from "../words.js";
import { isDrawable } from "./floor.js";
import { movesStepper } from "./moves-stepper.js";
import { searchCard } from "./search-card.js";

/** @import { View } from "../main.js" */
/** @import { Searches } from "./answers.js" */

/**
 * @param {AbortSignal} leaving
 * @returns {View}
 */
export function searchesView(leaving) {
  const k = movesStepper();
  const job = new Job(leaving);
  const scrubber = new Scrubber(seek, leaving);
  const row = html("div", { class: "searches" });
  const note = html("p", { class: "caption" });
  fill(slot("summary"), html("h2", {}, say("searches.title")), html("p", {}, say("searches.note")));
  fill(slot("stage"), row, note);
  fill(slot("controls"), scrubber.element);
  fill(slot("details"), html("div", { class: "sizes" }, k.element), job.element);

  /** @type {ReturnType<typeof searchCard>[]} */
  let cards = [];
  let last = 0;

  /** @param {number} at the nodes visited */
  function seek(at) {
    scrubber.show(at, last);
    for (const card of cards) card.seek(at);
  }

  /** @param {Searches} answer */
  function receive({ searches, fates }) {
    const most = Math.max(...searches.map(({ nodes }) => nodes));
    cards = searches.map((search) => searchCard(state.value, search, fates, most));
    fill(row, ...cards.map(({ element }) => element));
    last = Math.max(...searches.map(({ trace }) => trace.length));
    const drawing = isDrawable(state.value) ? say("searches.legend") : say("maze.undrawn", LONGEST_SIDE);
    note.textContent = most > last ? `${drawing} ${say("searches.partial", last)}` : drawing;
    // The moment when the quickest is done shows the difference best.
    seek(Math.min(...searches.map(({ trace }) => trace.length)));
  }

  return {
    show() {
      k.show();
      scrubber.pause();
      job.ask("searches", state.value, {}, receive, () => fill(row));
    },
  };
}
