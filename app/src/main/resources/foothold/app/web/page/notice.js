// A short message at the foot of the window.

import { iconButton } from "./controls.js";
import { fill, html, slot } from "./dom.js";
import { say } from "./words.js";

const BRIEF_MS = 3000;

let timer = 0;
let closed = () => {};

/**
 * @param {string | HTMLElement} content
 * @param {{lasting?: boolean, onClose?: () => void}} options a lasting notice stays until the case changes
 */
export function notify(content, { lasting = false, onClose = () => {} } = {}) {
  dismiss();
  closed = onClose;
  const body = typeof content === "string" ? html("p", {}, content) : content;
  fill(slot("notice"), body, lasting && iconButton("close", say("close"), dismiss));
  if (!lasting) timer = window.setTimeout(dismiss, BRIEF_MS);
}

export function dismiss() {
  clearTimeout(timer);
  closed();
  closed = () => {};
  fill(slot("notice"));
}
