// The shapes of the server's answers about a game, which GameRoutes.java makes.

/** @import { Cell, Letter } from "../case.js" */

/** @typedef {"A" | "B"} Player */
/** @typedef {{player: Player, move: Letter, from: Cell, to: Cell}} Step `from` is the platform that falls */
/** @typedef {{loser: Player, cause: "noMove" | "fell", label: string, words: string}} Ending */
/** @typedef {{move: Letter, winner: Player, length: number, best?: boolean, standing?: string}} Verdict */
/**
 * @typedef {object} Solution
 * @property {number} answer
 * @property {Player} winner
 * @property {string} headline
 * @property {string} parity
 * @property {string} reason
 * @property {Verdict[]} moves one for each legal move, in the same order
 * @property {Step[]} steps the best line
 * @property {Ending} ending
 */
/**
 * @typedef {object} Moment
 * @property {Step[]} played
 * @property {Player} mover
 * @property {Step[]} legalMoves
 * @property {Ending} [ending]
 * @property {Solution} [solution]
 * @property {Verdict[]} [provedMoves] those proved so far, until there is a solution
 */
/** @typedef {{summary: string, ending?: Ending, review: (Step & {mistake?: string, outcome: string, words: string})[]}} Review */
/**
 * @typedef {object} TreeNode
 * @property {string} play
 * @property {Player} mover
 * @property {"MAX" | "MIN"} level
 * @property {Player} winner
 * @property {number} score
 * @property {string} words
 * @property {boolean} best
 * @property {Ending} [ending]
 */
/** @typedef {{node: TreeNode, children: TreeNode[], scoring: string}} Branch */

/** @param {TreeNode} node */
export function signedScore({ score }) {
  return score > 0 ? `+${score}` : String(score);
}

/** @param {Step[]} steps */
export function lettersOf(steps) {
  return steps.map((step) => step.move).join("");
}

/**
 * Returns a legal move's verdict, if it is proved.
 * @param {Moment} moment
 * @param {string} letter
 */
export function verdictOf({ solution, provedMoves }, letter) {
  return (solution?.moves ?? provedMoves)?.find(({ move }) => move === letter);
}
