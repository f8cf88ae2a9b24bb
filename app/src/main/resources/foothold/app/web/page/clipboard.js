// Copies a text, and says so.

import { notify, shortened } from "./notice.js";
import { say } from "./words.js";

const LONGEST_QUOTE = 120;

/**
 * @param {string} text
 * @param {() => import("./dom.js").Content} [more] what else the notice offers, which then stays
 */
export async function copy(text, more) {
  try {
    await navigator.clipboard.writeText(text);
    notify(say("copy.done", shortened(text, LONGEST_QUOTE)), { lasting: Boolean(more), more });
  } catch {
    notify(say("copy.refused", text), { lasting: true, more });
  }
}
