// Stands in for a view while the server checks a link from outside, and says what is wrong with a faulty one.

import { amend, go } from "./address.js";
import { fromArguments } from "./case.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { EXAMPLES } from "./examples.js";
import { WAITING_KEYS } from "./keys.js";
import { caseOf, faultOf, fresh, jsonOf, problemOf, stateOf } from "./link.js";
import { ask } from "./questions.js";
import { say } from "./words.js";

/**
 * @param {string} link
 * @returns {import("./views.js").View}
 */
export function openingView(link) {
  const example = EXAMPLES[problemOf(link)][0].link;
  const { play, line, game } = stateOf(link, caseOf(example));
  const answers = [...new Set([play, line, game])].map((play) =>
    ask("cases", jsonOf(link) || jsonOf(example), { play }),
  );
  if (answers.every(({ result }) => result)) {
    const [found] = answers[0].result.cases;
    amend(stateOf(link, fromArguments(found.problem, found.arguments)));
  }
  const refusal = answers.find(({ reason }) => reason)?.reason;
  if (!refusal) return { answers, stage: undefined, keys: answers.some(({ error }) => error) ? {} : WAITING_KEYS };
  // A faulty link stays in the address, to be corrected there.
  return {
    headline: say("link.faulty"),
    note: say("link.correct"),
    answers: [],
    stage: h(
      "div",
      { class: "refusal" },
      h("p", { class: "fault", role: "alert" }, faultOf(link) ?? refusal),
      button({}, () => go(fresh(caseOf(example), "")), say("link.example")),
    ),
  };
}
