// Which part of the tree is in view. It can be dragged and zoomed, and is kept while another view is shown.

import { redraw } from "../dom.js";

/** @import * as D3 from "d3" */
/** @typedef {{left: number, right: number, top: number, bottom: number}} Extent */
/**
 * @typedef {object} Scene
 * @property {string} name the case's
 * @property {Extent} whole
 * @property {Extent[]} wanted what should be in view, the most wanted last
 * @property {string} picked
 * @property {Map<string, number>} places how far across each node is
 */

export const d3 = /** @type {typeof D3} */ (Reflect.get(globalThis, "d3"));

/** The width kept for the levels' names. */
export const GUTTER = 48;

const LEAST_SCALE = 0.2;
const LEAST_LEGIBLE_SCALE = 0.75;

export let camera = d3.zoomIdentity;

/** @type {SVGSVGElement | undefined} */
let canvas;
/** @type {Scene | undefined} */
let scene;
/** Until the user takes hold of the tree it is fitted. After that, nothing moves unless it must. */
let isHeld = false;

const zoom = /** @type {D3.ZoomBehavior<SVGSVGElement, unknown>} */ (d3.zoom())
  .scaleExtent([LEAST_SCALE, 2])
  .clickDistance(4)
  .extent(() => [[0, 0], size()])
  .on("zoom", ({ transform, sourceEvent }) => {
    camera = transform;
    if (sourceEvent) hold();
    redraw();
  });

export function hold() {
  isHeld = true;
}

/** @param {number} factor */
export function zoomBy(factor) {
  hold();
  if (canvas) zoom.scaleBy(d3.select(canvas), factor);
}

export function showWhole() {
  if (scene) look(fitted(scene.whole, LEAST_SCALE));
}

/**
 * Follows each drawing. The picked node stays put, unless it or its children need room.
 * @param {SVGSVGElement} element
 * @param {Scene | undefined} next
 */
export function watch(element, next) {
  if (element !== canvas) {
    d3.select((canvas = element))
      .call(zoom)
      .on("dblclick.zoom", null);
    look(camera);
  }
  if (!next) return;
  const last = scene;
  scene = next;
  if (last?.name !== next.name) isHeld = false;
  else if (last.picked === next.picked && String([...last.places]) === String([...next.places])) return;
  const from = isHeld ? camera : fitted(next.whole, LEAST_LEGIBLE_SCALE);
  const { k } = from;
  let { x, y } = from;
  const [before, after] = [last, next].map((each) => each?.places.get(next.picked));
  if (isHeld && before !== undefined && after !== undefined) x += k * (before - after);
  const [width, height] = size();
  for (const { left, right, top, bottom } of next.wanted) {
    x = Math.max(Math.min(x, width - k * right), GUTTER - k * left);
    y = Math.max(Math.min(y, height - k * bottom), -k * top);
  }
  look({ k, x, y });
}

/**
 * @param {Extent} whole
 * @param {number} least scale
 */
function fitted({ left, right, top, bottom }, least) {
  const [width, height] = size();
  const k = Math.max(least, Math.min(1, (width - GUTTER) / (right - left), height / (bottom - top)));
  return { k, x: (width + GUTTER - k * (left + right)) / 2, y: -k * top };
}

/** @param {{k: number, x: number, y: number}} view */
function look({ k, x, y }) {
  if (canvas) zoom.transform(d3.select(canvas), d3.zoomIdentity.translate(x, y).scale(k));
}

/** @returns {[number, number]} */
function size() {
  const { width = 0, height = 0 } = canvas?.getBoundingClientRect() ?? {};
  return [width, height];
}
