// The user's code and its check. They are no part of the page's state, so that no link can hold them or start a run.

import { redraw } from "../dom.js";
import { askOnce } from "../questions.js";
import { stored } from "../storage.js";

/** @import { Answer } from "../questions.js" */
/**
 * @typedef {object} Draft what the browser keeps
 * @property {string} code
 * @property {string} language the user's choice, or "" to have it told from the code
 * @property {string} problem likewise
 * @property {string} first the case that failed last
 */

const ITEM = "foothold.draft";

/** @type {Draft} */
export let draft = { code: "", language: "", problem: "", first: "", ...kept() };

/** @type {{code: string, question: Answer["question"]} | undefined} the last check, which goes on in any view */
export let run;

/** @returns {Partial<Draft>} */
function kept() {
  try {
    const fields = Object.entries(JSON.parse(stored(ITEM) ?? "{}"));
    return Object.fromEntries(fields.filter(([, field]) => typeof field === "string"));
  } catch {
    return {};
  }
}

/** @param {Partial<Draft>} change */
export function revise(change) {
  draft = { ...draft, ...change };
  stored(ITEM, JSON.stringify(draft));
  redraw();
}

/**
 * Takes code that replaces all that was there. It is often the same solution mended elsewhere, so `first` is kept.
 * @param {string} code
 */
export function startOver(code) {
  run?.question.stop();
  run = undefined;
  revise({ code, language: "", problem: "" });
}

/** Returns the user's choices, as a route's parameters. */
export function choices() {
  const { language, problem } = draft;
  return { ...(language && { language }), ...(problem && { problem }) };
}

export function startCheck() {
  run?.question.stop();
  const { code, first } = draft;
  run = { code, question: askOnce("check", code, { ...choices(), ...(first && { first }) }) };
  redraw();
}
