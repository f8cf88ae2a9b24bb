// Steps, scrubs or runs through a sequence.

import { later, state } from "./address.js";
import { iconButton } from "./controls.js";
import { h, redraw } from "./dom.js";
import { NOT_YET } from "./keys.js";
import { say } from "./words.js";

/** @import { View } from "./views.js" */
/** @import { State } from "./link.js" */

// A run starts slowly enough to follow and keeps gaining speed, so that ten thousand steps take under a minute.
const FIRST_STEP_MS = 650;
const DOUBLING_MS = 5000;
const FRAME_MS = 40;

/** @type {{began: number, reached: State} | undefined} any change but its own ends a run */
let run;

/**
 * @param {object} sequence
 * @param {number} sequence.at
 * @param {number} sequence.last
 * @param {(at: number) => void} sequence.seek
 * @param {boolean} sequence.awaited whether the sequence is about to arrive
 * @param {string} [sequence.counter]
 * @returns {Pick<View, "controls" | "keys">}
 */
export function scrubber({ at, last, seek, awaited, counter = say("scrub.counter", at, last) }) {
  const jump = (/** @type {number} */ to) => to >= 0 && to <= last && to !== at && (() => seek(to));
  const key = (/** @type {number} */ to) => () => (awaited ? NOT_YET : (jump(to) || pause)());

  /**
   * @param {number} to
   * @param {number} began
   */
  function advance(to, began) {
    seek(Math.min(to, last));
    run = to < last ? { began, reached: state } : undefined;
  }

  if (run?.reached !== state) run = undefined;
  if (run && !awaited) {
    const pace = FIRST_STEP_MS / 2 ** ((performance.now() - run.began) / DOUBLING_MS);
    later(Math.max(pace, FRAME_MS), () => run && advance(at + Math.ceil(FRAME_MS / pace), run.began));
  }
  const start = last > 0 && (() => advance(at === last ? 0 : at + 1, performance.now()));
  const slider = h("input", {
    type: "range",
    "aria-label": say("scrub"),
    "aria-valuetext": counter,
    "aria-disabled": last === 0 && "true",
    max: last,
    value: at,
    oninput: (event) => seek(event.target.valueAsNumber),
  });
  const buttons = [
    iconButton("first", say("scrub.first"), jump(0)),
    iconButton("back", say("scrub.back"), jump(at - 1)),
    run ? iconButton("pause", say("scrub.pause"), pause) : iconButton("run", say("scrub.run"), start),
    iconButton("forward", say("scrub.forward"), jump(at + 1)),
    iconButton("last", say("scrub.last"), jump(last)),
  ];
  const count = h("span", { class: "counter", title: counter }, awaited ? "…" : counter);
  return {
    controls: h("div", { class: "scrubber" }, slider, count, h("div", {}, ...buttons)),
    keys: { ArrowLeft: key(at - 1), ArrowRight: key(at + 1), Home: key(0), End: key(last) },
  };
}

function pause() {
  run = undefined;
  redraw();
}
