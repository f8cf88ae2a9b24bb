// Takes a case in any form that the command line reads, or one of the page's own links.

import { open } from "./address.js";
import { fromArguments } from "./case.js";
import { button } from "./controls.js";
import { h, redraw } from "./dom.js";
import { thumbnail } from "./grid/thumbnail.js";
import { linkIn } from "./link.js";
import { notify, shortened } from "./notice.js";
import { ask } from "./questions.js";
import { wholeNumber } from "./stepper.js";
import { say } from "./words.js";

/** @import { Case, Problem } from "./case.js" */
/** @typedef {(value: Case) => void} Load */
/**
 * @typedef {object} Entry a case, or the `error` that it is not one
 * @property {Problem} problem
 * @property {Record<string, string>} arguments
 * @property {{result: string, answer?: string, differs?: boolean}} [stated]
 * @property {string} [error]
 */

/** @type {{load: Load, text: string, isSubmitted: boolean} | undefined} the open dialog */
let form;

/**
 * Lets Ctrl+V work anywhere on the page. A number field keeps only a number for itself.
 * @param {Load} load
 */
export function acceptPastes(load) {
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    const field =
      event.target instanceof Element ? event.target.closest("textarea, [contenteditable], .stepper input") : null;
    if (!text?.trim() || form || (field && (!field.matches("input") || wholeNumber(text) !== undefined))) return;
    event.preventDefault();
    askForCase(load, text);
    submit();
  });
}

/**
 * @param {Load} load
 * @param {string} text
 */
export function askForCase(load, text = "") {
  form = { load, text, isSubmitted: false };
  redraw();
}

function submit() {
  if (!form) return;
  const link = linkIn(form.text);
  if (link) {
    close();
    return open(link);
  }
  ask("cases", form.text).question.retry();
  form.isSubmitted = true;
}

/** The text is then no longer asked about, so a slow reply cannot load it. */
function close() {
  form = undefined;
  document.querySelector("dialog")?.close(); // which gives the focus back
  redraw();
}

export function pasteDialog() {
  const shown = form;
  if (!shown) return undefined;
  const field = h("textarea", {
    rows: 6,
    spellcheck: 0,
    "aria-label": say("paste.title"),
    placeholder: "[[1,1,1],[1,1,1],[1,1,1]], [1,0], [1,2]\n\n3 4 2 3 3 1 5",
    value: shown.text,
    oninput: (event) => askForCase(shown.load, event.target.value),
    onkeydown: (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && submit(),
  });
  const found = shown.isSubmitted && findings(shown.text, shown.load);
  if (!form) return undefined;
  return h(
    "dialog",
    {
      "aria-label": say("paste.title"),
      oncancel: close,
      ref: (/** @type {HTMLDialogElement | null} */ dialog) => void (dialog?.open === false && dialog.showModal()),
    },
    h("h2", {}, say("paste.title")),
    h("p", { class: "hint" }, say("paste.hint")),
    field,
    h(
      "div",
      { class: "actions" },
      button({}, close, say("cancel")),
      button({ class: "primary" }, submit, say("paste.load")),
    ),
    h("div", { class: "findings", role: "status" }, found),
  );
}

/**
 * Lists what a text holds. If that is one good case, it is loaded.
 * @param {string} text
 * @param {Load} load
 */
function findings(text, load) {
  const { result, error } = ask("cases", text);
  if (!result) return h("p", { class: error ? "fault" : "hint" }, error ?? say("working"));
  /** @type {Entry[]} */
  const entries = result.cases;
  if (entries.length === 1) return void pick(entries[0], load);
  return [
    h("p", {}, say(entries.every(({ error }) => error) ? "paste.none" : "paste.several")),
    ...entries.map((entry, index) => {
      const number = h("b", {}, String(index + 1));
      if (entry.error) return h("p", { class: "fault" }, number, entry.error);
      const value = fromArguments(entry.problem, entry.arguments);
      const remark = h("small", { class: entry.stated?.differs && "fault" }, statement(entry));
      return button(
        {},
        () => pick(entry, load),
        number,
        thumbnail(value),
        h("span", {}, h("code", {}, outline(value)), remark),
      );
    }),
    result.more && h("p", {}, say("paste.more", entries.length)),
  ];
}

/**
 * @param {Entry} entry
 * @param {Load} load
 */
function pick(entry, load) {
  close();
  load(fromArguments(entry.problem, entry.arguments));
  if (entry.stated && entry.stated.differs !== false) notify(statement(entry), { lasting: true });
}

/** @param {Case} value */
function outline({ problem, rows, columns, markers: [one, other], k }) {
  const rest = problem === "maze" ? `(${one}) → (${other}), k=${k}` : `aloc=[${one}], bloc=[${other}]`;
  return `${rows}×${columns}, ${rest}`;
}

/** @param {Entry} entry */
function statement({ stated }) {
  if (!stated) return "";
  const verdict = stated.answer === undefined ? "unchecked" : stated.differs ? "differs" : "agrees";
  return say(`paste.stated.${verdict}`, shortened(stated.result), shortened(stated.answer ?? ""));
}
