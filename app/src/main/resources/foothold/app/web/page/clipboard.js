// Copies a text, and says so.

import { notify, shortened } from "./notice.js";
import { say } from "./words.js";

const LONGEST_QUOTE = 120;

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    notify(say("copy.done", shortened(text, LONGEST_QUOTE)));
  } catch {
    notify(say("copy.refused", text), { lasting: true });
  }
}
