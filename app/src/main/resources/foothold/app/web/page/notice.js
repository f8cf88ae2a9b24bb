// A short message at the foot of the window.

import { state } from "./address.js";
import { iconButton } from "./controls.js";
import { h, redraw } from "./dom.js";
import { say } from "./words.js";

/** @import { Content } from "./dom.js" */
/** @import { State } from "./link.js" */

const BRIEF_MS = 3000;
const LONGEST_QUOTE = 40;

/** @type {{content: () => Content, about?: State} | undefined} */
let current;
let timer = 0;

/**
 * @param {string | (() => Content)} content a function is called at each drawing, until the notice is dismissed
 * @param {{lasting?: boolean, more?: () => Content}} options a lasting text stays until the state changes
 */
export function notify(content, { lasting = false, more } = {}) {
  dismiss();
  if (typeof content !== "string") current = { content };
  else {
    current = { content: () => h("p", {}, content, more?.()), about: lasting ? state : undefined };
    if (!lasting) timer = window.setTimeout(dismiss, BRIEF_MS);
  }
}

export function dismiss() {
  clearTimeout(timer);
  current = undefined;
  redraw();
}

export function notice() {
  if (current?.about && current.about !== state) current = undefined;
  const content = current?.content();
  return h("div", { id: "notice", role: "status" }, content, content && iconButton("close", say("close"), dismiss));
}

/**
 * Returns a text without its middle, if it is too long to quote.
 * @param {string} text
 */
export function shortened(text, longest = LONGEST_QUOTE) {
  return text.length > longest ? `${text.slice(0, longest / 2)}…${text.slice(-longest / 2)}` : text;
}
