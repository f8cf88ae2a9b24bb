// The board editor. Verdicts follow each change.

import { h } from "../dom.js";
import { editor } from "../grid/editor.js";
import { isEdit, sizeFields } from "../grid/edits.js";
import { caseLink, gameOf } from "../link.js";
import { ask } from "../questions.js";
import { say } from "../words.js";
import { board } from "./board.js";
import { moveList, reason, summary } from "./panel.js";

/**
 * @param {import("../link.js").State} state
 * @returns {import("../views.js").View}
 */
export function editView(state) {
  const { value } = state;
  const answer = ask("explain", value, { play: "" });
  const sight = { cell: value.markers[0], name: isEdit(value) ? undefined : caseLink(value) };
  return {
    ...summary(answer, ""),
    answers: [answer],
    stage: board(value, "", { moment: answer.soFar, editor: editor(value), sight }),
    details: [
      h("div", { class: "sizes" }, sizeFields(value)),
      moveList(say("moves", "A"), answer.soFar),
      reason(answer.soFar),
      h(
        "div",
        { class: "rest scroll" },
        h("p", { class: "hint" }, say("edit.hint.platforms")),
        h("p", { class: "hint keys" }, say("edit.keys.platforms")),
        (state.line || gameOf(state)) && h("p", { class: "hint" }, say("edit.moves")),
      ),
    ],
    picture: { name: "move0", parameters: { play: "" } },
  };
}
