// The minimax tree, opened node by node, with the picked node's board beside it.

import { amend, state } from "../address.js";
import { fill, html, slot } from "../dom.js";
import { Job } from "../job.js";
import { say } from "../words.js";
import { signedScore } from "./answers.js";
import { Board } from "./board.js";
import { summarise } from "./panel.js";
import { TreeDrawing } from "./tree-drawing.js";

/** @import { View } from "../main.js" */
/** @import { Branch, TreeNode } from "./answers.js" */

/**
 * @param {AbortSignal} leaving
 * @returns {View}
 */
export function treeView(leaving) {
  const board = new Board();
  const job = new Job(leaving);
  const drawing = new TreeDrawing(press, pick);
  const about = html("div");
  fill(slot("stage"), drawing.element);
  fill(slot("details"), job.element, html("div", { class: "inset" }, board.grid.element), about);

  /** @type {Map<string, Branch>} the branches fetched so far, by their moves from the root */
  const branches = new Map();
  /** @type {Set<string>} */
  const expanded = new Set();

  /** @param {TreeNode} node */
  function pick({ play }) {
    amend({ play });
  }

  /**
   * A press opens a node, and a second press on it closes it.
   * @param {TreeNode} node
   */
  function press(node) {
    if (node.play === state.play && expanded.has(node.play)) expanded.delete(node.play);
    else if (!node.ending) expanded.add(node.play);
    pick(node);
  }

  /** Draws what is known, and fetches the first open node whose children are not. */
  function grow() {
    const missing = [...expanded].find((play) => !branches.has(play));
    draw();
    if (missing === undefined) return job.cancel();
    // A search's bounds count from its own node, where the tree counts from the root.
    job.showsProof = missing === "";
    job.ask("tree", state.value, { play: missing }, (/** @type {Branch} */ branch) => {
      branches.set(missing, branch);
      // A tree of one level would not show that the levels take turns.
      const best = branch.children.find((child) => child.best && !child.ending);
      if (missing === "" && state.play === "" && best) expanded.add(best.play);
      grow();
    });
  }

  function draw() {
    const top = branches.get("");
    const { play } = state;
    const picked = play ? branches.get(play.slice(0, -1))?.children.find((child) => child.play === play) : top?.node;
    drawing.draw(top?.node, (node) => (expanded.has(node.play) ? branches.get(node.play)?.children : undefined), play);
    if (!top || !picked) return;
    board.show(state.value, picked.played, picked.ending);
    summarise(picked.winner, picked.words, say("tree.score", signedScore(picked)));
    fill(
      about,
      html("p", {}, picked.ending?.words ?? say(`tree.${picked.level}`, picked.mover)),
      html("p", { class: "hint" }, top.scoring),
      html("p", { class: "hint" }, say("tree.hint")),
    );
  }

  return {
    show(isNewCase) {
      if (isNewCase) {
        branches.clear();
        expanded.clear();
        expanded.add("");
        board.show(state.value, []);
        summarise(undefined, say("tree.title"), "");
        fill(about);
      }
      for (let depth = 0; depth < state.play.length; depth++) expanded.add(state.play.slice(0, depth));
      grow();
    },
    picture: () => ({ view: "tree", depth: String(drawing.depth) }),
  };
}
