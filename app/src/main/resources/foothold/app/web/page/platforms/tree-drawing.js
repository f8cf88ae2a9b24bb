// Lays out and draws the open part of a tree, which can be dragged and zoomed.

import { iconButton } from "../controls.js";
import { fill, html, set, svg } from "../dom.js";
import { keyOf } from "../keys.js";
import { say } from "../words.js";
import { signedScore } from "./answers.js";

/** @import * as D3 from "d3" */
/** @import { TreeNode } from "./answers.js" */
/** @typedef {D3.HierarchyPointNode<TreeNode>} Placed */

const d3 = /** @type {typeof D3} */ (Reflect.get(globalThis, "d3"));

const WIDTH = 112;
const HEIGHT = 48;
const COLUMN = WIDTH + 12;
const LEVEL = 112;
const GUTTER = 48; // for the levels' names
const LEAST_FITTED_SCALE = 0.75;

export class TreeDrawing {
  #bands = svg("g");
  #names = svg("g", { class: "levels" });
  #tree = svg("g");
  #canvas = svg("svg", { role: "tree", "aria-label": say("view.tree") }, this.#bands, this.#tree, this.#names);
  #zoom = /** @type {D3.ZoomBehavior<SVGSVGElement, unknown>} */ (d3.zoom())
    .scaleExtent([0.2, 2])
    .clickDistance(4)
    .on("zoom", () => this.#applyZoom());
  element = html(
    "div",
    { class: "tree" },
    this.#canvas,
    html(
      "div",
      { class: "zoom" },
      iconButton("less", say("tree.out"), () => this.#zoom.scaleBy(d3.select(this.#canvas), 0.8)),
      iconButton("more", say("tree.in"), () => this.#zoom.scaleBy(d3.select(this.#canvas), 1.25)),
    ),
  );

  /** The levels below the root that are drawn. */
  depth = 0;
  /** @type {Placed[]} */
  #nodes = [];
  #press;
  #pick;

  /**
   * @param {(node: TreeNode) => void} press a node is clicked
   * @param {(node: TreeNode) => void} pick the arrow keys reach a node
   */
  constructor(press, pick) {
    this.#press = press;
    this.#pick = pick;
    const frame = () => {
      const { width, height } = this.element.getBoundingClientRect();
      return /** @type {[[number, number], [number, number]]} */ ([
        [0, 0],
        [width, height],
      ]);
    };
    d3.select(this.#canvas).call(this.#zoom.extent(frame)).on("dblclick.zoom", null);
  }

  /**
   * @param {TreeNode | undefined} top
   * @param {(node: TreeNode) => TreeNode[] | undefined} childrenOf
   * @param {string} picked the moves that lead to the picked node
   */
  draw(top, childrenOf, picked) {
    const before = this.#nodes.find(({ data }) => data.play === picked);
    const layout = /** @type {D3.TreeLayout<TreeNode>} */ (d3.tree()).nodeSize([COLUMN, LEVEL]);
    layout.separation((one, other) => (one.parent === other.parent ? 1 : 1.15));
    this.#nodes = top ? layout(d3.hierarchy(top, childrenOf)).descendants() : [];
    this.depth = this.#nodes[0]?.height ?? 0;
    const chosen = this.#nodes.find(({ data }) => data.play === picked);
    const hadFocus = this.#tree.contains(document.activeElement);
    const nodes = this.#nodes.map((node) => this.#node(node, node === chosen));
    fill(this.#tree, ...this.#nodes.flatMap(edge), ...nodes);
    if (chosen && hadFocus) nodes[this.#nodes.indexOf(chosen)].focus({ preventScroll: true });
    if (chosen) this.#keepInView(chosen, before);
    else this.#applyZoom();
  }

  /**
   * @param {Placed} node
   * @param {boolean} isPicked
   */
  #node(node, isPicked) {
    const { data, x, y, depth, children } = node;
    const closed = !data.ending && !children;
    return svg(
      "g",
      {
        class: `node ${data.winner}`,
        transform: `translate(${x} ${y})`,
        role: "treeitem",
        tabindex: isPicked ? 0 : -1,
        "aria-level": depth + 1,
        "aria-selected": String(isPicked),
        "aria-expanded": !data.ending && String(!closed),
        "aria-label": [data.play.at(-1), data.words, signedScore(data), data.ending?.label].filter(Boolean).join(", "),
        "data-play": data.play,
        onclick: () => this.#press(data),
        onkeydown: (event) => this.#type(event, node),
      },
      svg("rect", { x: -WIDTH / 2, y: -HEIGHT / 2, width: WIDTH, height: HEIGHT, rx: 9 }),
      svg("text", { class: "score", y: -9 }, signedScore(data)),
      svg("text", { y: 9 }, data.words),
      closed && svg("circle", { cy: HEIGHT / 2 + 4, r: 8 }),
      closed && svg("path", { d: `M-4 ${HEIGHT / 2 + 4}h8m-4 -4v8` }),
      data.ending && svg("text", { class: "leaf", y: HEIGHT / 2 + 14 }, data.ending.label),
    );
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Placed} node
   */
  #type(event, node) {
    const key = keyOf(event);
    const level = this.#nodes.filter(({ depth }) => depth === node.depth);
    /** @type {Record<string, Placed | null | undefined>} */
    const neighbours = {
      ArrowUp: node.parent,
      ArrowDown: node.children?.find(({ data }) => data.best),
      ArrowLeft: level[level.indexOf(node) - 1],
      ArrowRight: level[level.indexOf(node) + 1],
    };
    const next = neighbours[key];
    if (next) this.#pick(next.data);
    else if (["Enter", " ", "ArrowDown"].includes(key)) this.#press(node.data);
    else if (!(key in neighbours)) return;
    event.preventDefault();
  }

  /**
   * Shows the whole tree while it is legible. After that, the picked node stays put unless its children need room.
   * @param {Placed} node
   * @param {Placed} [before] the same node in the last layout
   */
  #keepInView(node, before) {
    const { width, height } = this.#canvas.getBoundingClientRect();
    const whole = extent(this.#nodes);
    const fit = Math.min(1, (width - GUTTER) / (whole.right - whole.left), height / (whole.bottom - whole.top));
    let { k, x, y } = d3.zoomTransform(this.#canvas);
    if (fit >= LEAST_FITTED_SCALE || !before) {
      k = Math.max(fit, LEAST_FITTED_SCALE);
      x = (width + GUTTER - k * (whole.left + whole.right)) / 2;
      y = -k * whole.top;
    } else x += k * (before.x - node.x);
    for (const near of [extent([node, ...(node.children ?? [])]), extent([node])]) {
      x = Math.max(Math.min(x, width - k * near.right), GUTTER - k * near.left);
      y = Math.max(Math.min(y, height - k * near.bottom), -k * near.top);
    }
    this.#zoom.transform(d3.select(this.#canvas), d3.zoomIdentity.translate(x, y).scale(k));
  }

  /** The levels' bands and names follow the tree up and down, but stay at the left edge. */
  #applyZoom() {
    const view = d3.zoomTransform(this.#canvas);
    set(this.#tree, { transform: String(view) });
    const levels = [...new Map(this.#nodes.map(({ y, data }) => [y, data]))];
    const band = (/** @type {number} */ y, /** @type {number | string} */ width, /** @type {string} */ level) =>
      svg("rect", { class: level, y: view.applyY(y - LEVEL / 2), width, height: view.k * LEVEL });
    fill(this.#bands, ...levels.map(([y, { level }]) => band(y, "100%", level)));
    fill(
      this.#names,
      ...levels.flatMap(([y, { level, mover }]) => [
        band(y, GUTTER, level),
        svg("text", { class: mover, x: GUTTER / 2, y: view.applyY(y) - 8 }, mover),
        svg("text", { x: GUTTER / 2, y: view.applyY(y) + 9 }, level),
      ]),
    );
  }
}

/**
 * Returns the line from a node's parent, with its move's letter. The best child's is bold and starred.
 * @param {Placed} node
 */
function edge({ parent, x, y, data }) {
  if (!parent) return [];
  const [top, bottom] = [parent.y + HEIGHT / 2, y - HEIGHT / 2];
  const bend = top + (bottom - top) * 0.3;
  const path = svg("path", { d: `M${parent.x} ${top}C${parent.x} ${bend + 16} ${x} ${bend - 8} ${x} ${bottom}` });
  const side = x < parent.x ? -1 : 1;
  const label = svg("text", { x: x + side * 16, y: bottom - 12 }, `${data.play.at(-1)}${data.best ? "★" : ""}`);
  return [svg("g", { class: data.best ? "edge best" : "edge", "aria-hidden": "true" }, path, label)];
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
