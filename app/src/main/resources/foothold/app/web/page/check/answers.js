// The shapes of the answers about code, which CodeRoute.java and ShownReport.java make.

/** @import { Problem } from "../case.js" */

/** @typedef {{opensOnCheck: boolean, runsCode: boolean, words: string}} Host `words` say where code runs, or why it cannot */
/** @typedef {{language: string | null, problem: Problem | null, languages: string[]}} Told */
/** @typedef {Record<string, unknown>} Input a case's arguments */
/** @typedef {{kind: string, message: string, line?: number, input?: Input}} Finding */
/** @typedef {{judgeForm: string, expected: string, actual: string | null}} Failure the answers are written as in code */
/**
 * @typedef {object} Report
 * @property {string | null} verdict
 * @property {Problem} problem
 * @property {string} title the verdict's name, a colon, and a sentence
 * @property {string[]} remarks
 * @property {Failure} [failure]
 * @property {Input | null} [input] the failure's
 * @property {Finding[]} [diagnosis]
 * @property {string} [prints]
 * @property {string[]} notes
 * @property {{lines: number[], diff: string} | null} [hint]
 * @property {string} [hintWords] where to look, or why that is not known
 */

export {};
