// The shapes of the server's answers about a game, which GameRoutes.java makes.

/** @import { Cell, Letter } from "../case.js" */

/** @typedef {"A" | "B"} Player */
/** @typedef {{player: Player, move: Letter, from: Cell, to: Cell}} Step `from` is the platform that falls */
/** @typedef {{loser: Player, cause: "noMove" | "fell", label: string, words: string}} Ending */
/** @typedef {{move: Letter, wins: boolean, best: boolean, words: string, standing: string}} Verdict */
/**
 * @typedef {object} Solution
 * @property {Player} winner
 * @property {number} length
 * @property {string} headline
 * @property {string} parity
 * @property {string} reason
 * @property {Verdict[]} verdicts one for each legal move, in the same order
 * @property {Step[]} line
 * @property {Ending} ending
 */
/** @typedef {{played: Step[], mover: Player, legalMoves: Step[], ending?: Ending, solution?: Solution}} Moment */
/** @typedef {{summary: string, moves: {step: Step, better?: Letter, words: string}[]}} Review */
/**
 * @typedef {object} TreeNode
 * @property {string} play
 * @property {Step[]} played
 * @property {Player} mover
 * @property {"MAX" | "MIN"} level
 * @property {Player} winner
 * @property {string} score
 * @property {string} words
 * @property {boolean} best
 * @property {Ending} [ending]
 */
/** @typedef {{node: TreeNode, children: TreeNode[], scoring: string}} Branch */

/** @param {Step[]} steps */
export function lettersOf(steps) {
  return steps.map((step) => step.move).join("");
}
