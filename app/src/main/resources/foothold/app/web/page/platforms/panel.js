// The words beside a platform board.

import { icon } from "../controls.js";
import { fill, html, slot } from "../dom.js";
import { say } from "../words.js";
import { token } from "./board.js";

/** @import { Moment, Player, Step } from "./answers.js" */

/**
 * @param {Player | undefined} player
 * @param {string} headline
 * @param {string} note
 */
export function summarise(player, headline, note) {
  const badge = player && html("i", { "aria-hidden": "true" }, token(player));
  fill(slot("summary"), html("h2", {}, badge, html("span", {}, headline)), html("p", {}, note));
}

/** @param {Moment} moment */
export function summariseMoment({ played, mover, ending, solution, proved }) {
  const turn = played.length > 0 ? say("turn.after", mover, played.length) : say("turn.first", mover);
  const outcome = solution ?? proved;
  if (!outcome) return summarise(undefined, say("unproved"), turn);
  const { winner, answer } = outcome;
  const headline = solution?.headline ?? say("proved.headline", winner, answer);
  if (played.length === 0) summarise(winner, headline, say("answer", answer));
  else if (ending) summarise(winner, say("won", winner, played.length), ending.label);
  else summarise(winner, headline, say("turn.total", turn, played.length + answer));
}

/**
 * Lists the legal moves, with their verdicts and the best one's reason if the moment has a solution.
 * @param {Moment} moment
 * @param {(step: Step) => void} [play]
 */
export function moveList({ mover, legalMoves, ending, solution }, play) {
  if (ending) return [html("p", { class: "ending" }, ending.words)];
  const rows = legalMoves.map((step, index) => {
    const verdict = solution?.moves[index];
    return html(
      play ? "button" : "div",
      { class: "move", "data-best": verdict?.best, "data-key": step.move, onclick: play && (() => play(step)) },
      icon(step.move),
      html("code", {}, step.move),
      html(
        "b",
        { class: verdict && (verdict.winner === mover ? "wins" : "loses") },
        verdict?.words ?? say(`move.${step.move}`),
      ),
      verdict && html("span", {}, verdict.best && "★ ", verdict.standing),
      verdict?.best && html("small", {}, solution?.reason),
    );
  });
  return [html("h3", {}, say("moves", mover)), html("div", { class: "moves" }, ...rows)];
}

/**
 * Returns a move of a line in short, such as "3 A d".
 * @param {Step} step
 * @param {number} index
 */
export function plyLabel(step, index) {
  return [html("small", {}, String(index + 1)), " ", token(step.player), " ", html("code", {}, step.move)];
}

/**
 * Replaces a list's buttons, and keeps the keyboard in the list even if its own button is gone.
 * @param {HTMLElement} list
 * @param {Node[]} children
 */
export function refill(list, children) {
  const focused = list.contains(document.activeElement);
  fill(list, ...children);
  if (focused && (document.activeElement === list || !list.contains(document.activeElement))) {
    list.tabIndex = -1;
    (list.querySelector("button") ?? list).focus({ preventScroll: true });
  }
}
