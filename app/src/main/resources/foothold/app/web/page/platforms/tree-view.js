// The minimax tree, opened node by node, with the picked node's board beside it.

import { amend } from "../address.js";
import { h } from "../dom.js";
import { proofWords } from "../job.js";
import { caseLink } from "../link.js";
import { ask, isAwaited } from "../questions.js";
import { say } from "../words.js";
import { signedScore } from "./answers.js";
import { board } from "./board.js";
import { headline, rules } from "./panel.js";
import { treeDrawing } from "./tree-drawing.js";

/** @import { State } from "../link.js" */
/** @import { Answer } from "../questions.js" */
/** @import { View } from "../views.js" */
/** @import { Branch, TreeNode } from "./answers.js" */

/**
 * @param {State} state
 * @returns {View}
 */
export function treeView({ value, play, line, open: chosen }) {
  /** @type {Answer<Branch>} */
  const root = ask("tree", value, { play: "" });
  const top = root.result;
  // A tree of one level would not show that the levels take turns.
  const best = play ? [] : (top?.children.filter((child) => child.best && !child.ending) ?? []);
  const open = [...(chosen ?? best.map((child) => child.play)), play.slice(0, -1)];

  /** @type {Map<string, Answer<Branch>>} each open node's, by its moves from the root */
  const branches = new Map();
  /** @param {TreeNode} node */
  function grow(node) {
    if (node.ending || !open.some((path) => path.startsWith(node.play))) return;
    /** @type {Answer<Branch>} */
    const branch = node.play ? ask("tree", value, { play: node.play }) : root;
    branches.set(node.play, branch);
    branch.result?.children.forEach(grow);
  }
  if (top) grow(top.node);

  /** @type {(node: TreeNode, paths?: string[]) => void} */
  const pick = (node, paths = open) =>
    amend({
      play: node.play,
      line: line.startsWith(node.play) ? line : node.play,
      open: [...new Set(paths)].filter(Boolean),
    });
  const unfold = (/** @type {TreeNode} */ node) => pick(node, node.ending ? open : [...open, node.play]);
  /**
   * A press opens a node, and a second press on it closes it.
   * @param {TreeNode} node
   */
  function press(node) {
    if (node.play === play && branches.has(play))
      pick(
        node,
        open.filter((path) => !path.startsWith(play)),
      );
    else unfold(node);
  }

  const childrenOf = (/** @type {string} */ path) => branches.get(path)?.result?.children;
  const picked = play ? childrenOf(play.slice(0, -1))?.find((child) => child.play === play) : top?.node;
  // A node that was stopped is told of only while it is picked, or on the way to the one that is.
  const answers = [...branches].filter(([path, { status }]) => path && (status !== "stopped" || play.startsWith(path)));
  const awaited = [root, ...branches.values()].some(isAwaited);
  const drawn = [...branches.keys()].filter(childrenOf);
  return {
    headline: picked && headline(picked.winner, picked.words),
    note: picked && say("tree.score", signedScore(picked)),
    answers: [root, ...answers.map(([, answer]) => answer)],
    // A search's bounds count from its own node, where the tree counts from the root.
    soFar({ question, proof }) {
      const path = question.parameters.play;
      return proof && (path && `${path}: `) + proofWords(proof, "all", path.length);
    },
    ...treeDrawing({ name: caseLink(value), top: top?.node, childrenOf, picked: play, awaited, press, unfold, pick }),
    details: [
      h("div", { class: "inset" }, board(value, play, { ending: picked?.ending })),
      h(
        "div",
        { class: "rest scroll" },
        h("p", {}, rules(), picked && (picked.ending?.words ?? say(`tree.${picked.level}`, picked.mover))),
        h("p", { class: "hint" }, top?.scoring),
        h("p", { class: "hint" }, say("tree.hint")),
      ),
    ],
    picture: top && { name: "tree", parameters: { view: "tree", open: drawn.join(",") } },
  };
}
