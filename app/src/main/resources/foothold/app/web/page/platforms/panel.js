// The words beside a platform board.

import { button, icon } from "../controls.js";
import { h } from "../dom.js";
import { isExact, proofWords } from "../job.js";
import { say } from "../words.js";
import { verdictOf } from "./answers.js";
import { moverAfter, token } from "./board.js";

/** @import { Letter } from "../case.js" */
/** @import { Answer } from "../questions.js" */
/** @import { View } from "../views.js" */
/** @import { Moment } from "./answers.js" */

/** @type {Letter[]} */
export const LETTERS = ["d", "l", "r", "u"];

/**
 * @param {string | undefined} player
 * @param {string} words
 */
export function headline(player, words) {
  return [player && h("i", { "aria-hidden": "true" }, token(player)), h("span", {}, words)];
}

/**
 * Says who wins from the position after `play`, as soon as that is proved.
 * @param {Answer<Moment>} answer
 * @param {string} play
 * @returns {Pick<View, "headline" | "note" | "soFar">}
 */
export function summary({ soFar: moment, proof }, play) {
  const turn = play ? say("turn.after", moverAfter(play), play.length) : say("turn.first", "A");
  const soFar = () => proofWords(proof, play ? "left" : "all");
  const proved = proof && isExact(proof) ? { winner: proof.winner ?? "", answer: proof.minLength } : undefined;
  const outcome = moment?.solution ?? proved;
  if (!outcome) return { headline: moment && headline(undefined, say("unproved")), note: turn, soFar };
  const { winner, answer } = outcome;
  if (play && moment?.ending)
    return { headline: headline(winner, say("won", winner, play.length)), note: moment.ending.label };
  return {
    headline: headline(winner, moment?.solution?.headline ?? say("proved.headline", winner, answer)),
    note: play ? say("turn.total", turn, play.length + answer) : say("answer", answer),
    soFar,
  };
}

/**
 * Lists the four moves, each always in its own place. Those that are not known to be legal are dead.
 * @param {string} title
 * @param {Moment | undefined} moment
 * @param {(letter: string) => (event: MouseEvent) => unknown} [press]
 */
export function moveList(title, moment, press) {
  const rows = LETTERS.map((letter) => {
    const isLegal = Boolean(moment?.legalMoves.some(({ move }) => move === letter));
    const verdict = moment && verdictOf(moment, letter);
    const result = verdict && (verdict.winner === moment?.mover ? "wins" : "loses");
    const attributes = { class: "move", "data-key": letter, "data-legal": isLegal, "data-best": verdict?.best };
    const content = [
      icon(letter),
      h("code", {}, letter),
      h("b", { class: result }, verdict ? say(`verdict.${result}`, verdict.length) : say(`move.${letter}`)),
      h("span", {}, verdict?.best && "★ ", verdict?.standing),
    ];
    return press ? button(attributes, isLegal && press(letter), content) : h("div", attributes, content);
  });
  return h("div", {}, h("h3", {}, title), h("div", { class: "moves" }, rows));
}

/**
 * Says why the best move is best, or why there is none.
 * @param {Moment | undefined} moment
 */
export function reason(moment) {
  return h("p", { class: "why" }, rules(), moment?.ending?.words ?? moment?.solution?.reason);
}

/** Returns a button that shows the three rules. A view has at most one. */
export function rules() {
  const list = [1, 2, 3].map((number) =>
    h("span", { role: "listitem" }, say("rules.item", number, say(`rule.${number}`))),
  );
  return [
    h("button", { class: "link", popovertarget: "rules" }, say("rules")),
    h("span", { id: "rules", popover: "auto" }, h("b", {}, say("rules.title")), h("span", { role: "list" }, list)),
  ];
}

/**
 * Returns a move of a line in short, such as "3 A d".
 * @param {string} letter
 * @param {number} index
 */
export function plyLabel(letter, index) {
  return [h("small", {}, String(index + 1)), " ", token(index % 2 ? "B" : "A"), " ", h("code", {}, letter)];
}
