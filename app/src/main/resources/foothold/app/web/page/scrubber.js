// Steps, scrubs or runs through a sequence.

import { icon, iconButton } from "./controls.js";
import { fill, html, set } from "./dom.js";
import { onKey } from "./keys.js";
import { say } from "./words.js";

// A run starts slowly enough to follow and keeps gaining speed, so that ten thousand steps take under a minute.
const FIRST_STEP_MS = 650;
const DOUBLING_MS = 5000;
const FRAME_MS = 40;

export class Scrubber {
  #at = 0;
  #last = 0;
  #timer = 0;
  #seek;
  #slider = html("input", {
    type: "range",
    "aria-label": say("scrub"),
    oninput: () => this.#jump(this.#slider.valueAsNumber),
  });
  #counter = html("span", { class: "counter" });
  #run = iconButton("run", say("scrub.run"), () => (this.#timer ? this.pause() : this.#start()));
  #backwards = [
    iconButton("first", say("scrub.first"), () => this.#jump(0)),
    iconButton("back", say("scrub.back"), () => this.#jump(this.#at - 1)),
  ];
  #forwards = [
    iconButton("forward", say("scrub.forward"), () => this.#jump(this.#at + 1)),
    iconButton("last", say("scrub.last"), () => this.#jump(this.#last)),
  ];
  element = html(
    "div",
    { class: "scrubber" },
    this.#slider,
    this.#counter,
    html("div", {}, ...this.#backwards, this.#run, ...this.#forwards),
  );

  /**
   * @param {(at: number) => void} seek goes to a step, and calls `show`
   * @param {AbortSignal} leaving
   */
  constructor(seek, leaving) {
    this.#seek = seek;
    leaving.addEventListener("abort", () => this.pause());
    onKey(leaving, {
      ArrowLeft: () => this.#jump(this.#at - 1),
      ArrowRight: () => this.#jump(this.#at + 1),
      Home: () => this.#jump(0),
      End: () => this.#jump(this.#last),
    });
    this.show(0, 0);
  }

  /**
   * @param {number} at
   * @param {number} last
   * @param {string} counter
   */
  show(at, last, counter = say("scrub.counter", at, last)) {
    [this.#at, this.#last] = [at, last];
    set(this.#slider, { max: last, disabled: last === 0, "aria-valuetext": counter }).value = String(at);
    this.#counter.textContent = counter;
    // A button that was really disabled would drop the keyboard's focus.
    for (const button of this.#backwards) button.ariaDisabled = String(at === 0);
    for (const button of this.#forwards) button.ariaDisabled = String(at === last);
    this.#run.ariaDisabled = String(last === 0);
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#label("run");
  }

  /** @param {number} to */
  #jump(to) {
    this.pause();
    if (to >= 0 && to <= this.#last && to !== this.#at) this.#seek(to);
  }

  #start() {
    if (this.#last === 0) return;
    const began = performance.now();
    const advance = (/** @type {number} */ to) => {
      this.#seek(Math.min(to, this.#last));
      if (this.#at === this.#last) return this.pause();
      const pace = FIRST_STEP_MS / 2 ** ((performance.now() - began) / DOUBLING_MS);
      this.#timer = window.setTimeout(() => advance(this.#at + Math.ceil(FRAME_MS / pace)), Math.max(pace, FRAME_MS));
    };
    this.#label("pause");
    advance(this.#at === this.#last ? 0 : this.#at + 1);
  }

  /** @param {"run" | "pause"} action */
  #label(action) {
    const label = say(`scrub.${action}`);
    fill(set(this.#run, { title: label, "aria-label": label }), icon(action));
  }
}
