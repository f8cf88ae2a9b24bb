// One question to the server at a time, with its progress, and buttons to stop it and to try again.

import { post } from "./api.js";
import { html } from "./dom.js";
import { jsonOf, linkOf } from "./link.js";
import { language, say } from "./words.js";

/** @import { Case } from "./case.js" */
/** @typedef {{winner?: string, minLength: number, maxLength: number}} Proof */

const MOST_REMEMBERED = 64;
// The server takes a moment to notice a cancelled search, so a drag over a hard board must not send one for each cell.
const SETTLE_MS = 250;

/** @type {Map<string, unknown>} */
const remembered = new Map();

export class Job {
  #text = html("p");
  #button = html("button", { onclick: () => this.#press() });
  // Progress changes ten times a second, which is too often to read aloud.
  element = html("div", { class: "job", hidden: true, "aria-live": "off" }, this.#text, this.#button);

  #running = new AbortController();
  #unanswered = false;
  #press = () => {};

  /**
   * @param {AbortSignal} [leaving] cancels the job
   * @param {{showsProof?: boolean}} options whether progress tells what is proved so far
   */
  constructor(leaving, { showsProof = true } = {}) {
    this.showsProof = showsProof;
    leaving?.addEventListener("abort", () => this.cancel());
  }

  cancel() {
    this.#running.abort();
    this.element.hidden = true;
  }

  /**
   * Asks about a case, in place of the last question.
   * @param {string} route
   * @param {Case} value
   * @param {Record<string, string>} parameters
   * @param {(answer: any) => void} receive takes the answer. Before that it takes any part that needs no search, and
   *   that part again with `proved` once the winner and the length are known
   * @param {() => void} [forget] removes the last answer, if this question is refused
   */
  async ask(route, value, parameters, receive, forget) {
    this.cancel();
    const path = `${route}?${new URLSearchParams(parameters)}`;
    const body = jsonOf(linkOf(value));
    const key = language() + path + body;
    if (remembered.has(key)) return receive(remembered.get(key));

    const { signal } = (this.#running = new AbortController());
    const again = () => this.ask(route, value, parameters, receive, forget);
    const soFar = (/** @type {Proof | undefined} */ proof) => (proof && this.showsProof ? describe(proof) : "");
    if (this.#unanswered) await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    if (signal.aborted) return;
    this.#unanswered = true;
    let partial;
    for await (const line of post(path, body, signal)) {
      if (signal.aborted) return;
      const proof = line.progress?.proved ?? line.stopped;
      if (partial && this.showsProof && proof && isExact(proof)) {
        receive({ ...partial, proved: { winner: proof.winner, answer: proof.minLength } });
        partial = undefined;
      }
      if (line.partial) receive((partial = line.partial));
      else if (line.progress) this.#showProgress(line.progress, soFar(line.progress.proved), again);
      else {
        this.#unanswered = false;
        this.element.hidden = true;
        if (line.stopped) this.#show("stopped", say("job.timeout") + soFar(line.stopped), again);
        else if (line.error) {
          forget?.();
          this.#show("failed", line.error, again);
        } else receive(remember(key, line));
      }
    }
  }

  /**
   * @param {{waiting: boolean, seconds: number, nodes?: number}} progress
   * @param {string} soFar
   * @param {() => void} again
   */
  #showProgress({ waiting, seconds, nodes }, soFar, again) {
    const doing = waiting ? "job.waiting" : nodes ? "job.searching" : "job.working";
    this.#show("running", say(doing, seconds.toFixed(1), nodes ?? 0) + soFar, () => {
      this.cancel();
      this.#show("stopped", say("job.stopped") + soFar, again);
    });
  }

  /**
   * @param {"running" | "stopped" | "failed"} status
   * @param {string} text
   * @param {() => void} press
   */
  #show(status, text, press) {
    this.element.hidden = false;
    this.element.dataset.status = status;
    this.#text.textContent = text;
    this.#text.role = status === "running" ? null : "alert";
    const label = say(status === "running" ? "job.stop" : "job.again");
    if (this.#button.textContent !== label) this.#button.textContent = label;
    this.#press = press;
  }
}

/** @param {Proof} proof */
function isExact({ winner, minLength, maxLength }) {
  return Boolean(winner) && minLength === maxLength;
}

/** @param {Proof} proof */
function describe(proof) {
  const { winner, minLength, maxLength } = proof;
  if (!winner) return `\n${say("proved.nothing", minLength, maxLength)}`;
  return `\n${say(isExact(proof) ? "proved.length" : "proved.winner", minLength, maxLength, winner)}`;
}

/**
 * @param {string} key
 * @param {unknown} answer
 */
function remember(key, answer) {
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(key, answer);
  return answer;
}
