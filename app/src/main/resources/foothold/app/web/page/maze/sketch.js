// Stands in for a maze that is too large to draw cell by cell: the picture that "explain --svg" gives.

import { state } from "../address.js";
import { html } from "../dom.js";
import { Job } from "../job.js";

export class Sketch {
  // The panel says in words all that the picture shows.
  element = html("img", { class: "sketch", alt: "", hidden: true });
  #job;

  /** @param {AbortSignal} leaving */
  constructor(leaving) {
    this.#job = new Job(leaving);
  }

  /** @param {boolean} needed */
  show(needed) {
    this.#job.cancel();
    this.element.hidden = true;
    if (!needed) return;
    this.#job.ask("picture", state.value, {}, (/** @type {{svg: string}} */ { svg }) => {
      this.element.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
      this.element.hidden = false;
    });
  }
}
