// Shows how many walks a maze has, and steps through them in dictionary order.

import { state } from "../address.js";
import { Stepper } from "../controls.js";
import { fill, html } from "../dom.js";
import { Job } from "../job.js";
import { say } from "../words.js";

const MOST_DIGITS_IN_FULL = 15;

export class WalkPicker {
  #job;
  #choose;
  #count = html("div", { class: "count" });
  #number = new Stepper(say("walks.number"), (nth) => this.#pick(nth));
  #total = "1";

  /**
   * @param {(nth: bigint, letters?: string) => void} choose the first walk comes without letters, as it is known
   * @param {AbortSignal} leaving
   */
  constructor(choose, leaving) {
    this.#choose = choose;
    this.#job = new Job(leaving);
    this.element = html("div", { class: "walks", hidden: true }, this.#count, this.#number.element, this.#job.element);
  }

  /** Marks the count as out of date. It keeps its place, so that the panel does not jump at each edit. */
  expire() {
    this.#job.cancel();
    this.#count.inert = this.#number.element.inert = true;
  }

  /** Counts the current maze's walks. */
  count() {
    this.#job.ask("walks", state.value, {}, (/** @type {{count?: string, limit?: string}} */ { count, limit }) => {
      this.#count.inert = this.#number.element.inert = false;
      this.#number.element.hidden = !count;
      this.#total = count ?? "1";
      this.#number.show(1, 1, this.#total);
      fill(this.#count, html("span", {}, say("walks.count")), count ? figure(count) : html("span", {}, limit));
    });
  }

  /** @param {bigint} nth */
  #pick(nth) {
    this.#number.show(nth, 1, this.#total);
    this.#job.cancel();
    if (nth === 1n) this.#choose(nth);
    else this.#job.ask("walks", state.value, { nth: String(nth) }, ({ walk }) => this.#choose(nth, walk));
  }
}

/**
 * Returns a count in full, or a long one's first digits, with the rest on request.
 * @param {string} digits
 */
function figure(digits) {
  if (digits.length <= MOST_DIGITS_IN_FULL) return html("b", {}, BigInt(digits).toLocaleString("en"));
  const rounded = html("b", {}, `${digits[0]}.${digits.slice(1, 3)}… × 10`, html("sup", {}, String(digits.length - 1)));
  return html("details", {}, html("summary", {}, rounded), html("code", {}, digits));
}
