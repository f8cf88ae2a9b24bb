// The Check view: the user's code, one button, and what its check found.

import { button, icon, once } from "../controls.js";
import { h, redraw } from "../dom.js";
import { ask } from "../questions.js";
import { say } from "../words.js";
import { codeEditor, noteLines } from "./code-editor.js";
import { choices, draft, revise, run, startCheck } from "./draft.js";
import { chooseFile } from "./intake.js";
import { marksOf, reportDetails, reportSummary } from "./report.js";

/** @import { Answer } from "../questions.js" */
/** @import { View } from "../views.js" */
/** @import { Host, Report, Told } from "./answers.js" */

const TYPING_MS = 250;

/** @type {Record<string, string>} those that are not their own name with a capital */
const LANGUAGE_NAMES = { cpp: "C++", csharp: "C#", javascript: "JavaScript" };

/** @type {Told} it stays while the next is asked for, so that the colours do not flicker at each key */
let told = { language: null, problem: null, languages: [] };
/** The code is asked about once the typing pauses. */
const typing = { latest: draft.code, settled: draft.code, timer: 0 };

/** @returns {View} */
export function checkView() {
  /** @type {Answer<Host>} */
  const host = ask("host", "");
  const telling = tell();
  /** @type {Answer<Report> | undefined} */
  const answer = run?.question.answer();
  const report = answer?.soFar;
  const first = report?.verdict === "pass" ? "" : report?.failure?.judgeForm;
  if (first !== undefined && first !== draft.first) revise({ first });

  const isRunning = answer?.status === "pending";
  const isStale = Boolean(report) && run?.code !== draft.code;
  // Somebody who has already mended the code does not wait for the faulty line.
  const stops = isRunning && !isStale;
  const canStart = draft.code.trim() !== "" && host.result?.runsCode !== false;
  return {
    ...(report ? reportSummary(report) : summary(answer)),
    answers: [],
    busy: isRunning || host.status === "pending" || telling,
    stage: h(
      "div",
      { class: "desk", onkeydown: (event) => shortcut(event, canStart) },
      toolbar(),
      h("div", { class: "sheet" }, codeEditor(told.language, marksOf(report)), !draft.code && invitation()),
      h(
        "div",
        { class: "launch", "data-running": isRunning },
        button(
          { class: !stops && "primary" },
          stops ? once(() => answer.question.stop()) : canStart && once(start),
          icon(stops ? "stop" : "run"),
          say(stops ? "job.stop" : "check.start"),
        ),
        isStale ? h("p", { class: "stale" }, say("check.stale")) : standing(answer),
      ),
    ),
    details: h(
      "div",
      // A new check's report starts at its top.
      { class: "report scroll", key: report ? "report" : "none", tabindex: -1 },
      report ? reportDetails(report, answer) : refusal(answer?.error ?? host.error),
      (!report || report.verdict === "unjudged") && siteLink("downloads"),
      !report && guide(host.result),
    ),
  };
}

function start() {
  noteLines();
  startCheck();
}

/**
 * Tab indents, so Escape is the keyboard's way out of the editor. A key that ends a Hangul syllable is not for us.
 * @param {KeyboardEvent} event
 * @param {boolean} canStart
 */
function shortcut(event, canStart) {
  if (event.isComposing) return;
  const launcher = /** @type {HTMLElement} */ (document.querySelector(".launch button"));
  if (event.key === "Escape") launcher.focus();
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  if (canStart && !event.repeat) start();
}

/** Asks what the code is, and returns whether that is still to come. */
function tell() {
  if (typing.latest !== draft.code) {
    clearTimeout(typing.timer);
    typing.latest = draft.code;
    typing.timer = window.setTimeout(() => {
      typing.settled = typing.latest;
      redraw();
    }, TYPING_MS);
  }
  /** @type {Answer<Told>} */
  const { result, status } = ask("code", typing.settled, choices());
  told = result ?? told;
  return status === "pending" || typing.settled !== draft.code;
}

function toolbar() {
  const languageName = (/** @type {string} */ name) => LANGUAGE_NAMES[name] ?? name[0].toUpperCase() + name.slice(1);
  return h(
    "div",
    { class: "toolbar" },
    choice("language", told.languages, languageName),
    choice("problem", ["platforms", "maze"], (name) => say(`title.${name}`)),
    button({ class: "plain", title: say("file.open") }, chooseFile, icon("file"), h("span", {}, say("file.open"))),
  );
}

/**
 * Returns a list whose first option shows what was told from the code.
 * @param {"language" | "problem"} field
 * @param {string[]} names
 * @param {(name: string) => string} label
 */
function choice(field, names, label) {
  const found = !draft[field] && told[field];
  const isLacking = !draft[field] && !found && typing.settled.trim() !== "";
  const automatic = found ? say("check.told", label(found)) : say(`check.${field}.${isLacking ? "choose" : "auto"}`);
  return h(
    "select",
    {
      "aria-label": say(`check.${field}`),
      "data-key": field,
      value: draft[field],
      onchange: (event) => revise({ [field]: event.target.value }),
    },
    h("option", { value: "" }, automatic),
    ...names.map((name) => h("option", { value: name }, label(name))),
  );
}

function invitation() {
  return h(
    "div",
    { class: "invitation" },
    icon("paste"),
    h("b", {}, say("check.invite")),
    h("span", {}, say("check.invite.how")),
  );
}

/**
 * Progress changes too often to read aloud, so it stands here and not in the summary.
 * @param {Answer | undefined} answer
 */
function standing(answer) {
  if (answer?.status === "pending") {
    const { words, waiting } = answer.progress ?? {};
    return h("p", {}, words ?? say(waiting ? "check.waiting" : "check.running"));
  }
  return h("p", { class: "shortcuts" }, say("check.keys"));
}

/** @param {Answer | undefined} answer one that has no report */
function summary(answer) {
  if (!answer) return { headline: h("span", {}, say("check.title")), note: say("check.pitch") };
  const key = answer.status === "pending" ? "running" : answer.status === "failed" ? "refused" : "stopped";
  return { headline: h("span", { class: "unanswered" }, say(`check.${key}`)) };
}

/** @param {string | undefined} words */
function refusal(words) {
  return words && h("p", { class: "obstacle", role: "alert" }, words);
}

/** @param {Host | undefined} host */
function guide(host) {
  return [
    host?.runsCode === false && refusal(host.words),
    h("ol", { class: "steps" }, ...[1, 2, 3].map((step) => h("li", {}, say(`check.step.${step}`)))),
    h("p", { class: "hint" }, say("check.private"), " ", host?.runsCode && host.words),
    siteLink("licences"),
  ];
}

/**
 * Only a published site has these.
 * @param {"downloads" | "licences"} name
 */
function siteLink(name) {
  const href = document.querySelector(`meta[name=${name}]`)?.getAttribute("content");
  return href ? h("p", { class: name }, h("a", { href }, say(`site.${name}`))) : undefined;
}
