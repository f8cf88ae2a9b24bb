// What the page shows, kept in the address so that a link, a reload and the back button all work.

import { readCases } from "./api.js";
import { EXAMPLES } from "./examples.js";
import { jsonOf, linkOf } from "./link.js";
import { notify } from "./notice.js";
import { say } from "./words.js";

/** @import { Case } from "./case.js" */
/**
 * @typedef {object} State
 * @property {Case} value
 * @property {string} view "" for the problem's first view
 * @property {string} side the player that the user plays, or ""
 * @property {string} play the moves made on a platform board
 */

// Browsers refuse a page that rewrites its address more than about three times a second for long.
const REWRITE_MS = 350;

/** @type {State} */
export let state;

/** @type {() => void} */
let listener;
let rewrittenAt = -Infinity;
let pendingRewrite = 0;
let latestOpening = 0;

/** @param {() => void} onChange called once the address has been read, and after each change */
export function follow(onChange) {
  listener = onChange;
  const readAddress = () => {
    clearTimeout(pendingRewrite);
    pendingRewrite = 0;
    open(location.hash.slice(1), amend);
  };
  addEventListener("popstate", readAddress);
  readAddress();
}

/**
 * Shows a link's case, or the first example if it has none.
 * @param {string} link
 * @param {(next: State) => void} arrive
 * @returns {Promise<void>}
 */
export async function open(link, arrive = go) {
  const opening = ++latestOpening;
  const fields = new URLSearchParams(link);
  const field = (/** @type {string} */ name) => fields.get(name) ?? "";
  const play = field("play").toLowerCase().replace(/[\s,]/g, "");
  const [found] = await readCases(jsonOf(link) || jsonOf(EXAMPLES.platforms[0].link), play);
  if (opening !== latestOpening) return;
  if (found.value) return arrive({ value: found.value, view: field("view"), side: field("side"), play });
  // A faulty link stays in the address, to be corrected there.
  if (!state && link) await open("", show);
  notify(say("link.faulty", found.reason ?? found.text), { lasting: true });
}

/**
 * Makes a change that the back button undoes.
 * @param {Partial<State>} change
 */
export function go(change) {
  if (pendingRewrite) rewrite();
  const address = addressOf({ ...state, ...change });
  if (address !== location.hash) history.pushState(null, "", address);
  show(change);
}

/**
 * Makes a change that is part of the last one, such as a step along a line or the rest of a drag.
 * @param {Partial<State>} change
 */
export function amend(change) {
  const wait = rewrittenAt + REWRITE_MS - performance.now();
  show(change);
  if (wait <= 0) rewrite();
  else pendingRewrite ||= window.setTimeout(rewrite, wait);
}

/** @param {Partial<State>} change */
function show(change) {
  state = { ...state, ...change };
  listener();
}

function rewrite() {
  clearTimeout(pendingRewrite);
  pendingRewrite = 0;
  rewrittenAt = performance.now();
  history.replaceState(null, "", addressOf(state));
}

/** @param {State} shown */
function addressOf({ value, view, side, play }) {
  const rest = new URLSearchParams(Object.entries({ view, side, play }).filter(([, text]) => text));
  return `#${[linkOf(value), String(rest)].filter(Boolean).join("&")}`;
}
