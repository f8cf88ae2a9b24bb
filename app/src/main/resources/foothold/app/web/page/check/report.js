// Draws a check's report. It knows no verdict but by its tone, and no finding but a compiler's.

import { button } from "../controls.js";
import { h, redraw } from "../dom.js";
import { say } from "../words.js";
import { goToLine } from "./code-editor.js";
import { failingCase, openButton } from "./failing-case.js";

/** @import { Problem } from "../case.js" */
/** @import { Content } from "../dom.js" */
/** @import { Answer } from "../questions.js" */
/** @import { Finding, Report } from "./answers.js" */
/** @import { Mark } from "./code-editor.js" */

const FAILURES = ["wrong-answer", "runtime-error", "time-limit", "memory-limit", "compile-error"];

/** @type {Answer["question"] | undefined} the check whose edit the user has asked to see */
let revealed;

/** @param {Report} report */
export function reportSummary({ verdict, title }) {
  const tone = verdict === "pass" ? "passed" : FAILURES.includes(verdict ?? "") ? "failed" : "neutral";
  const [name, sentence] = title.split(/: (.*)/s);
  // The command line's name for a verdict is for scripts, such as "wrong-answer" or "오답(wrong-answer)".
  const words = name.replace(/\s*\(.*\)$/, "").replace("-", " ");
  return { headline: h("span", { class: "outcome", "data-tone": tone }, words), note: sentence };
}

/**
 * @param {Report | undefined} report
 * @returns {Mark[]}
 */
export function marksOf(report) {
  /** @type {Mark[]} */
  const suspects = report?.hint?.lines.map((line) => ({ line, kind: "suspect" })) ?? [];
  return suspects.concat(report?.diagnosis?.flatMap(({ line }) => (line ? { line, kind: "named" } : [])) ?? []);
}

/**
 * @param {Report} report
 * @param {Answer<Report>} answer
 */
export function reportDetails(report, answer) {
  const { problem, remarks, failure, input, diagnosis = [], prints, notes } = report;
  return [
    remarks.map((remark) => h("p", { class: "remark" }, remark)),
    failure && faultyLine(report, answer),
    failure && input && failingCase(problem, input, failure),
    part(failure ? "check.diagnosis" : "check.why", ...diagnosis.map((each) => finding(problem, each))),
    prints && part("check.prints", verbatim(prints.trimEnd())),
    part("check.notes", ...notes.map((note) => h("p", { class: "note" }, note))),
  ];
}

/**
 * @param {string} key of the heading
 * @param {Content[]} items
 */
function part(key, ...items) {
  return items.length > 0 && h("div", { class: "items", "data-key": key }, h("h3", {}, say(key)), items);
}

/** @param {Content} text */
function verbatim(text) {
  return h("pre", { class: "scroll", tabindex: 0 }, text);
}

/**
 * Its box is there from the start, since the line is found after the rest is shown.
 * @param {Report} report
 * @param {Answer<Report>} answer
 */
function faultyLine({ hint, hintWords }, { status, error, question }) {
  const box = (/** @type {Content[]} */ ...content) =>
    h("div", { class: "faulty", "data-found": Boolean(hint), role: "status" }, ...content);
  if (!hint) {
    const unfinished = say(status === "pending" ? "check.line.searching" : "check.line.unsought");
    return h("div", {}, box(h("p", { class: "scroll" }, hintWords ?? error ?? unfinished)));
  }
  const isShown = revealed === question;
  const toggle = () => {
    revealed = isShown ? undefined : question;
    redraw();
  };
  return h(
    "div",
    {},
    box(
      h(
        "p",
        { class: "scroll" },
        button({ class: "link" }, () => goToLine(hint.lines[0]), hintWords),
        h("small", {}, say("check.line.kept")),
      ),
      button({ "aria-expanded": String(isShown) }, toggle, say(isShown ? "check.edit.hide" : "check.edit.show")),
    ),
    isShown && h("div", { class: "edit" }, verbatim(diffLines(hint.diff))),
  );
}

/** @param {string} diff unified, with two lines of file names first */
function diffLines(diff) {
  const lines = diff.split(/\r?\n/).slice(2);
  return lines
    .filter((line) => /^[-+ ]/.test(line))
    .map((line) => h({ "-": "del", "+": "ins" }[line[0]] ?? "span", {}, line));
}

/**
 * A finding's first line is a sentence. The rest is quoted code or a tool's output, and keeps its layout.
 * @param {Problem} problem
 * @param {Finding} finding
 */
function finding(problem, { kind, message, line, input }) {
  const lines = message.split("\n");
  const sentence = kind === "compile-error" && lines.length > 1 ? undefined : lines.shift();
  return h(
    "div",
    { class: "finding" },
    sentence && h("p", {}, sentence),
    lines.length > 0 && verbatim(sentence ? lines.map((each) => each.replace(/^ {4}/, "")).join("\n") : message),
    line ? button({ class: "link" }, () => goToLine(line), say("check.line.go", String(line))) : undefined,
    input && openButton(problem, input),
  );
}
