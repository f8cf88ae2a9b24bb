// Lays out and draws the open part of a tree.

import { iconButton } from "../controls.js";
import { h } from "../dom.js";
import { WAITING_KEYS, keyOf } from "../keys.js";
import { say } from "../words.js";
import { signedScore } from "./answers.js";
import { GUTTER, camera, d3, hold, showWhole, watch, zoomBy } from "./tree-camera.js";

/** @import * as D3 from "d3" */
/** @import { TreeNode } from "./answers.js" */
/** @typedef {D3.HierarchyPointNode<TreeNode>} Placed */
/**
 * @typedef {object} Tree
 * @property {string} name the case's
 * @property {TreeNode | undefined} top
 * @property {(path: string) => TreeNode[] | undefined} childrenOf
 * @property {string} picked the moves that lead to the picked node
 * @property {boolean} awaited whether more nodes are about to arrive
 * @property {(node: TreeNode) => void} press a node is clicked
 * @property {(node: TreeNode) => void} unfold
 * @property {(node: TreeNode) => void} pick the arrow keys reach a node
 */

const WIDTH = 112;
const HEIGHT = 48;
const COLUMN = WIDTH + 12;
const LEVEL = 112;

/**
 * @param {Tree} tree
 * @returns {Pick<import("../views.js").View, "stage" | "keys">}
 */
export function treeDrawing(tree) {
  const layout = /** @type {D3.TreeLayout<TreeNode>} */ (d3.tree()).nodeSize([COLUMN, LEVEL]);
  layout.separation((one, other) => (one.parent === other.parent ? 1 : 1.15));
  const nodes = tree.top ? layout(d3.hierarchy(tree.top, ({ play }) => tree.childrenOf(play))).descendants() : [];
  const chosen = nodes.find(({ data }) => data.play === tree.picked);
  const scene = chosen && {
    name: tree.name,
    picked: tree.picked,
    whole: extent(nodes),
    wanted: [extent([chosen, ...(chosen.children ?? [])]), extent([chosen])],
    places: new Map(nodes.map(({ data, x }) => [data.play, x])),
  };

  /** @param {SVGSVGElement | null} canvas */
  function follow(canvas) {
    if (!canvas) return;
    watch(canvas, scene);
    const picked = /** @type {SVGElement | null} */ (canvas.querySelector("[aria-selected=true]"));
    if (canvas.contains(document.activeElement)) picked?.focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (!chosen || !["Enter", " "].includes(keyOf(event))) return;
    event.preventDefault();
    tree.press(chosen.data);
  }

  // The levels' bands and names follow the tree up and down, but stay at the left edge.
  const levels = [...new Map(nodes.map(({ y, data }) => [y, data]))];
  const band = (/** @type {number} */ y, /** @type {number | string} */ width, /** @type {string} */ level) =>
    h("rect", { class: level, y: camera.applyY(y - LEVEL / 2), width, height: camera.k * LEVEL });
  const names = levels.map(([y, { level, mover }]) => [
    band(y, GUTTER, level),
    h("text", { class: mover, x: GUTTER / 2, y: camera.applyY(y) - 8 }, mover),
    h("text", { x: GUTTER / 2, y: camera.applyY(y) + 9 }, level),
  ]);
  const stage = h(
    "div",
    { class: "tree" },
    h(
      "svg",
      {
        role: "tree",
        "aria-label": say("view.tree"),
        ref: follow,
        onkeydown,
      },
      h(
        "g",
        {},
        levels.map(([y, { level }]) => band(y, "100%", level)),
      ),
      h(
        "g",
        { transform: String(camera) },
        nodes.map(edge),
        nodes.map((each) => node(each, each === chosen, tree)),
      ),
      h("g", { class: "levels" }, names),
    ),
    h(
      "div",
      { class: "zoom" },
      iconButton("less", say("tree.out"), () => zoomBy(0.8)),
      iconButton("more", say("tree.in"), () => zoomBy(1.25)),
      iconButton("fit", say("tree.fit"), showWhole),
    ),
  );
  return { stage, keys: tree.awaited ? WAITING_KEYS : chosen && arrows(chosen, nodes, tree) };
}

/**
 * @param {Placed} placed
 * @param {boolean} isPicked
 * @param {Tree} tree
 */
function node({ data, x, y, depth, children }, isPicked, { press }) {
  const closed = !data.ending && !children;
  return h(
    "g",
    {
      key: `node ${data.play}`,
      class: `node ${data.winner}`,
      transform: `translate(${x} ${y})`,
      role: "treeitem",
      tabindex: isPicked ? 0 : -1,
      "aria-level": depth + 1,
      "aria-selected": String(isPicked),
      "aria-expanded": !data.ending && String(!closed),
      "aria-label": [data.play.at(-1), data.words, signedScore(data), data.ending?.label].filter(Boolean).join(", "),
      "data-play": data.play,
      onclick() {
        hold();
        press(data);
      },
    },
    h("rect", { x: -WIDTH / 2, y: -HEIGHT / 2, width: WIDTH, height: HEIGHT, rx: 9 }),
    h("text", { class: "score", y: -9 }, signedScore(data)),
    h("text", { y: 9 }, data.words),
    closed && h("circle", { cy: HEIGHT / 2 + 4, r: 8 }),
    closed && h("path", { d: `M-4 ${HEIGHT / 2 + 4}h8m-4 -4v8` }),
    data.ending && h("text", { class: "leaf", y: HEIGHT / 2 + 14 }, data.ending.label),
  );
}

/**
 * @param {Placed} picked
 * @param {Placed[]} nodes
 * @param {Tree} tree
 */
function arrows(picked, nodes, { pick, unfold }) {
  const level = nodes.filter(({ depth }) => depth === picked.depth);
  const to = (/** @type {Placed | null | undefined} */ next) => () => next && pick(next.data);
  return {
    ArrowUp: to(picked.parent),
    ArrowDown: picked.children ? to(picked.children.find(({ data }) => data.best)) : () => unfold(picked.data),
    ArrowLeft: to(level[level.indexOf(picked) - 1]),
    ArrowRight: to(level[level.indexOf(picked) + 1]),
  };
}

/**
 * Returns the line from a node's parent, with its move's letter. The best child's is bold and starred.
 * @param {Placed} node
 */
function edge({ parent, x, y, data }) {
  if (!parent) return undefined;
  const [top, bottom] = [parent.y + HEIGHT / 2, y - HEIGHT / 2];
  const bend = top + (bottom - top) * 0.3;
  const path = h("path", { d: `M${parent.x} ${top}C${parent.x} ${bend + 16} ${x} ${bend - 8} ${x} ${bottom}` });
  const side = x < parent.x ? -1 : 1;
  const label = h("text", { x: x + side * 16, y: bottom - 12 }, `${data.play.at(-1)}${data.best ? "★" : ""}`);
  return h("g", { class: data.best ? "edge best" : "edge", "aria-hidden": "true" }, path, label);
}

/** @param {Placed[]} nodes */
function extent(nodes) {
  const xs = nodes.map(({ x }) => x);
  const ys = nodes.map(({ y }) => y);
  return {
    left: Math.min(...xs) - COLUMN / 2,
    right: Math.max(...xs) + COLUMN / 2,
    top: Math.min(...ys) - LEVEL / 2,
    bottom: Math.max(...ys) + LEVEL / 2,
  };
}
