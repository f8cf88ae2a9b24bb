// Takes a case in any form that the command line reads.

import { go, state } from "./address.js";
import { readCases } from "./api.js";
import { fill, html } from "./dom.js";
import { isForField } from "./keys.js";
import { say } from "./words.js";

/** @import { Case } from "./case.js" */

const LONGEST_QUOTE = 120;

/** Lets Ctrl+V work anywhere on the page. */
export function acceptPastes() {
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    if (!text?.trim() || isForField(event)) return;
    event.preventDefault();
    askForCase(text);
  });
}

/**
 * Opens the dialog. Given text that is one good case, it loads that and never opens.
 * @param {string} pasted
 */
export function askForCase(pasted = "") {
  const field = html("textarea", {
    rows: 6,
    spellcheck: "false",
    "aria-label": say("paste.title"),
    placeholder: "[[1,1,1],[1,1,1],[1,1,1]], [1,0], [1,2]\n\n3 4 2 3 3 1 5",
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) read();
    },
  });
  field.value = pasted;
  const findings = html("div", { class: "findings", role: "alert" });
  const dialog = html(
    "dialog",
    { "aria-label": say("paste.title"), onclose: () => dialog.remove() },
    html("h2", {}, say("paste.title")),
    html("p", { class: "hint" }, say("paste.hint")),
    field,
    findings,
    html(
      "div",
      { class: "actions" },
      html("button", { onclick: () => dialog.close() }, say("cancel")),
      html("button", { class: "primary", onclick: () => read() }, say("paste.load")),
    ),
  );

  /** @param {Case} value */
  function load(value) {
    dialog.close();
    go({ value, play: "", side: "", view: value.problem === state.value.problem && !state.side ? state.view : "" });
  }

  /** @param {{value?: Case, text: string}} entry */
  function finding({ value, text }) {
    if (!value) return html("p", { class: "fault" }, text);
    return html("button", { onclick: () => load(value) }, html("code", {}, text.slice(0, LONGEST_QUOTE)));
  }

  function reveal() {
    if (!dialog.isConnected) document.body.appendChild(dialog).showModal();
  }

  async function read() {
    const entries = await readCases(field.value);
    if (entries.length === 1 && entries[0].value) return load(entries[0].value);
    fill(findings, entries.length > 1 && html("p", {}, say("paste.several")), ...entries.map(finding));
    reveal();
  }

  if (pasted) read();
  else reveal();
}
