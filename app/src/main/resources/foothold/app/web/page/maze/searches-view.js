// Three searches of one maze, replayed side by side, a node at a time.

import { amend } from "../address.js";
import { h } from "../dom.js";
import { movesField } from "../grid/edits.js";
import { LONGEST_SIDE } from "../grid/grid.js";
import { ask, isAwaited } from "../questions.js";
import { scrubber } from "../scrubber.js";
import { say } from "../words.js";
import { isDrawable } from "./floor.js";
import { LONGEST_WITH_FIGURES, hasFigures, searchCard } from "./search-card.js";

/**
 * @param {import("../link.js").State} state
 * @returns {import("../views.js").View}
 */
export function searchesView({ value, node }) {
  /** @type {import("../questions.js").Answer<import("./answers.js").Searches>} */
  const answer = ask("searches", value);
  const searches = answer.result?.searches ?? [];
  const lengths = searches.map(({ trace }) => trace.length);
  const last = Math.max(0, ...lengths);
  // The moment when the quickest is done shows the difference best.
  const at = Math.min(last, node ?? Math.min(...lengths));
  const legend = isDrawable(value)
    ? say(hasFigures(value) ? "searches.legend" : "searches.shades", LONGEST_WITH_FIGURES)
    : say("maze.undrawn", LONGEST_SIDE);
  return {
    headline: say("searches.title"),
    note: say(isAwaited(answer) ? "working" : "searches.note"),
    answers: [answer],
    stage: [
      h(
        "div",
        { class: "searches" },
        [0, 1, 2].map((index) => searchCard(value, answer.result, index, at)),
      ),
      h(
        "p",
        { class: "caption" },
        legend,
        searches.some(({ nodes }) => nodes > last) && ` ${say("searches.partial", last)}`,
      ),
    ],
    ...scrubber({ at, last, seek: (to) => amend({ node: to }), awaited: isAwaited(answer) }),
    details: movesField(value),
    picture: answer.result && { name: `searches${at}`, parameters: { view: "searches", node: String(at) } },
  };
}
