// Starts the page, and keeps the header and the view in step with the address.

import { follow, go, open, state } from "./address.js";
import { tabs } from "./controls.js";
import { fill, slot } from "./dom.js";
import { EXAMPLES } from "./examples.js";
import { searchesView } from "./maze/searches-view.js";
import { walkView } from "./maze/walk-view.js";
import { dismiss } from "./notice.js";
import { acceptPastes } from "./paste.js";
import { analyseView } from "./platforms/analyse-view.js";
import { editView } from "./platforms/edit-view.js";
import { playView } from "./platforms/play-view.js";
import { reviewView } from "./platforms/review-view.js";
import { treeView } from "./platforms/tree-view.js";
import { applyPreferences, drawPreferences } from "./preferences.js";
import { drawTools } from "./tools.js";
import { language, say } from "./words.js";

/** @import { State } from "./address.js" */
/** @import { Case, Problem } from "./case.js" */
/**
 * @typedef {object} View fills the slots of the page's main part
 * @property {(isNewCase: boolean) => void} show draws the current state
 * @property {() => Record<string, string>} [picture] the parameters for its picture, if not those of the whole case
 */

/** @type {Record<Problem, Record<string, (leaving: AbortSignal) => View>>} */
const VIEWS = {
  platforms: { analyse: analyseView, edit: editView, play: playView, review: reviewView, tree: treeView },
  maze: { walk: walkView, searches: searchesView },
};

/** @type {Partial<Record<Problem, State>>} */
const lastShown = {};

/** @type {{name: string, view: View, leave: AbortController, value?: Case} | undefined} */
let current;

function draw() {
  const { problem } = state.value;
  const names = Object.keys(VIEWS[problem]);
  const name = names.includes(state.view) ? state.view : names[0];
  if (current?.name !== name + language()) {
    current?.leave.abort();
    for (const id of /** @type {const} */ (["summary", "stage", "controls", "details"])) fill(slot(id));
    document.body.dataset.view = name;
    const leave = new AbortController();
    current = { name: name + language(), view: VIEWS[problem][name](leave.signal), leave };
    drawNavigation(problem, names, name);
  }
  const { view, value } = current;
  current.value = state.value;
  lastShown[problem] = state;
  if (value !== state.value) {
    dismiss();
    drawTools(() => view.picture?.() ?? {});
  }
  view.show(value !== state.value);
}

/**
 * @param {Problem} problem
 * @param {string[]} names
 * @param {string} name
 */
function drawNavigation(problem, names, name) {
  /** @param {Problem} chosen */
  const chooseProblem = (chosen) => {
    const last = lastShown[chosen];
    if (last) go(last);
    else open(EXAMPLES[chosen][0].link);
  };
  /** @param {string} chosen */
  const chooseView = (chosen) => {
    const keepsMoves = chosen === "analyse" || chosen === "tree";
    go({ view: chosen === names[0] ? "" : chosen, side: "", play: keepsMoves ? state.play : "" });
  };
  const problems = /** @type {Problem[]} */ (Object.keys(VIEWS));
  const offered = names.filter((each) => each !== "review"); // a review is reached from its game
  fill(slot("problems"), ...tabs(problems, problem, (each) => say(`problem.${each}`), chooseProblem));
  fill(slot("views"), ...tabs(offered, name === "review" ? "play" : name, (each) => say(`view.${each}`), chooseView));
  slot("problems").ariaLabel = say("problems");
  slot("views").ariaLabel = say("views");
  document.title = `${say(`title.${problem}`)} · Foothold`;
  drawPreferences(draw);
}

await applyPreferences();
acceptPastes();
follow(draw);
