// A played game, with each mistake marked. The board shows the choice that was there to make.

import { amend } from "../address.js";
import { button } from "../controls.js";
import { h, inView } from "../dom.js";
import { gameOf } from "../link.js";
import { ask, isAwaited } from "../questions.js";
import { scrubber } from "../scrubber.js";
import { say } from "../words.js";
import { board } from "./board.js";
import { headline, plyLabel, rules } from "./panel.js";
import { resultFor, sideButtons } from "./play-view.js";

/** @import { State } from "../link.js" */
/** @import { Answer } from "../questions.js" */
/** @import { View } from "../views.js" */
/** @import { Review } from "./answers.js" */

/**
 * @param {State} state
 * @returns {View}
 */
export function reviewView(state) {
  const { value, side, step } = state;
  const game = gameOf(state);
  /** @type {Answer<Review>} */
  const answer = ask("review", value, { play: game });
  const review = answer.result;
  const firstMistake = review?.review.findIndex(({ mistake }) => mistake) ?? -1;
  const at = Math.min(step ?? (firstMistake < 0 ? game.length : firstMistake), game.length);
  const play = game.slice(0, at);
  const verdicts = review && ask("explain", value, { play });
  const seek = (/** @type {number} */ to) => amend({ step: to });
  const rows = review?.review.map(({ move, mistake, outcome, words }, index) =>
    button(
      {
        class: mistake && "mistake",
        tabindex: !mistake && -1,
        "aria-current": index === at && "step",
        ref: index === Math.min(at, game.length - 1) ? inView(game + at) : undefined,
      },
      () => seek(index),
      h("span", { class: "ply" }, plyLabel(move, index)),
      h("i", { "aria-hidden": "true" }, mistake ? "✕" : "✓"),
      h("b", {}, outcome),
      h("span", {}, words),
    ),
  );
  return {
    headline: review && headline(side, title(review, side)),
    note: review && [side && !review.ending && `${say("review.side", side)} `, review.summary],
    answers: verdicts ? [answer, verdicts] : [answer],
    stage: board(value, play, { moment: verdicts?.soFar, counted: at, chosen: game[at] }),
    ...scrubber({ at, last: game.length, seek, awaited: isAwaited(answer) }),
    details: [
      sideButtons("play.again"),
      h("p", { class: "hint" }, rules(), say("review.counting")),
      h("div", { class: "rest scroll" }, h("div", { class: "review" }, rows)),
    ],
    picture: { name: `review${game.length}`, parameters: { view: "review", play: game } },
  };
}

/**
 * @param {Review} review
 * @param {string} side
 */
function title({ review, ending }, side) {
  const mistakes = review.filter(({ mistake }) => mistake).length;
  if (ending && side) return resultFor(side, ending);
  if (review.length === 0) return say("review.empty");
  if (ending) return say("won", ending.loser === "A" ? "B" : "A", review.length);
  return say(mistakes > 0 ? "review.title" : "review.sound", mistakes);
}
