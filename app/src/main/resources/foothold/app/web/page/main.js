// Starts the page, and draws all of it from the state.

import { followAddress, go, state, unread } from "./address.js";
import { tabs } from "./controls.js";
import { drawWith, fillPage, h, redraw } from "./dom.js";
import { EXAMPLES } from "./examples.js";
import { job } from "./job.js";
import { listenForKeys, useKeys } from "./keys.js";
import { caseOf, fresh, problemOf } from "./link.js";
import { notice } from "./notice.js";
import { openingView } from "./opening-view.js";
import { acceptPastes, pasteDialog } from "./paste.js";
import { applyPreferences, preferences } from "./preferences.js";
import { fetchAsked } from "./questions.js";
import { load, tools } from "./tools.js";
import { VIEWS, WITHIN } from "./views.js";
import { language, say } from "./words.js";

/** @import { Problem } from "./case.js" */
/** @import { State } from "./link.js" */
/** @import { View } from "./views.js" */

/** @type {Record<Problem, State>} */
const lastShown = { platforms: state, maze: fresh(caseOf(EXAMPLES.maze[0].link), "") };

function draw() {
  const problem = unread === undefined ? state.value.problem : problemOf(unread);
  const names = Object.keys(VIEWS[problem]);
  const name = unread !== undefined ? "opening" : names.includes(state.view) ? state.view : names[0];
  if (unread === undefined) lastShown[problem] = state;
  const view = unread === undefined ? VIEWS[problem][name](state) : openingView(unread);
  document.documentElement.lang = language();
  document.title = `${say(`title.${problem}`)} · Foothold`;
  document.body.dataset.view = name;
  fillPage([header(problem, view), main(names, name, view), notice(), pasteDialog()]);
  fetchAsked();
  useKeys(view.keys ?? {});
}

/**
 * @param {Problem} problem
 * @param {View} view
 */
function header(problem, view) {
  const problems = /** @type {Problem[]} */ (Object.keys(VIEWS));
  const choose = (/** @type {Problem} */ chosen) => go(lastShown[chosen]);
  return h(
    "header",
    {},
    h("h1", {}, h("img", { src: "page/icon.svg", alt: "", width: 24, height: 24 }), h("span", {}, "Foothold")),
    h(
      "nav",
      { id: "problems", "aria-label": say("problems") },
      tabs(problems, problem, (each) => say(`problem.${each}`), choose),
    ),
    tools(problem, view.picture),
    preferences(),
  );
}

/**
 * @param {string[]} names
 * @param {string} name
 * @param {View} view
 */
function main(names, name, view) {
  const offered = names.filter((each) => !(each in WITHIN));
  const choose =
    names.includes(name) && ((/** @type {string} */ chosen) => go({ view: chosen === names[0] ? "" : chosen }));
  const busy = view.answers.some(({ status }) => status === "pending");
  const status = job(view.answers, view.soFar);
  const part = (/** @type {"stage" | "controls" | "details"} */ id) =>
    view[id] && h("section", { id, key: name + id, tabindex: -1 }, view[id]);
  return h(
    "main",
    { tabindex: -1, "data-busy": busy },
    h(
      "nav",
      { id: "views", "aria-label": say("views") },
      tabs(offered, WITHIN[name] ?? name, (each) => say(`view.${each}`), choose),
    ),
    h(
      "section",
      { id: "summary", "aria-live": "polite", tabindex: -1 },
      h("h2", { class: !view.headline && "unanswered" }, view.headline ?? say(busy ? "working" : "unanswered")),
      h("p", { class: "note", hidden: Boolean(status) }, view.note),
      status,
    ),
    part("stage"),
    part("controls"),
    part("details"),
  );
}

await applyPreferences();
followAddress();
listenForKeys();
acceptPastes(load);
addEventListener("resize", redraw);
drawWith(draw);
