// The shapes of the server's answers about a maze, which MazeRoutes.java makes.

/** @import { Cell } from "../case.js" */

/** @typedef {"leadIn" | "pair" | "wayOut"} PartKind */
/** @typedef {{part: PartKind, label: string, letters: string, length: string, words: string}} Part */
/** @typedef {{part: PartKind | "other", letters: string, times: string}} Leg only a first walk has parts */
/**
 * @typedef {object} Why
 * @property {boolean} possible
 * @property {string} letters
 * @property {string} [answer] the judge's, unless it is too long to send
 * @property {string} [notation]
 * @property {string} reason
 * @property {Part[]} parts
 * @property {Leg[]} legs
 * @property {{number: string, refused: string[]}[]} turns
 */
/** @typedef {"visited" | "tooFar" | "oddSpareMoves" | "outOfMoves" | "found"} Fate */
/**
 * @typedef {object} Search
 * @property {string} method
 * @property {string} label
 * @property {number} nodes
 * @property {"finished" | "outOfNodes"} status
 * @property {boolean} found
 * @property {[cell: Cell, depth: number, fate: Fate][]} trace
 */
/** @typedef {{searches: Search[], fates: Record<Fate, string>}} Searches */

export {};
