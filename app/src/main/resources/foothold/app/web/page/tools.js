// The ways in and out: examples, paste, copy and the picture.

import { open, state } from "./address.js";
import { readCases } from "./api.js";
import { icon } from "./controls.js";
import { fill, html, slot } from "./dom.js";
import { EXAMPLES } from "./examples.js";
import { Job } from "./job.js";
import { jsonOf, linkOf } from "./link.js";
import { dismiss, notify } from "./notice.js";
import { askForCase } from "./paste.js";
import { say } from "./words.js";

const pictureJob = new Job(undefined, { showsProof: false });

/** @param {() => Record<string, string>} picture returns the parameters for a picture of the current view */
export function drawTools(picture) {
  /** @type {(name: "paste" | "copy" | "save", action: () => unknown) => HTMLElement} */
  const tool = (name, action) =>
    html(
      "button",
      { class: "plain", title: say(`${name}.title`), "data-key": name, onclick: () => action() },
      icon(name),
      say(name),
    );
  fill(
    slot("tools"),
    examples(),
    tool("paste", askForCase),
    tool("copy", copy),
    tool("save", () => save(picture())),
  );
}

function examples() {
  const shown = linkOf(state.value);
  const list = html(
    "select",
    {
      "aria-label": say("examples"),
      "data-key": "examples",
      onchange: () => open(`${list.value}&view=${state.side ? "" : state.view}`),
    },
    html("option", { hidden: true, value: "" }, say("examples")),
    ...EXAMPLES[state.value.problem].map(({ name, number, link }) =>
      html("option", { value: link, selected: link === shown }, say(name, number ?? "")),
    ),
  );
  return list;
}

async function copy() {
  const [{ value, text }] = await readCases(jsonOf(linkOf(state.value)));
  if (!value) return notify(text, { lasting: true });
  await navigator.clipboard.writeText(text).then(
    () => notify(say("copy.done", text)),
    () => notify(say("copy.refused", text), { lasting: true }),
  );
}

/** @param {Record<string, string>} parameters */
function save(parameters) {
  const download = `foothold-${state.value.problem}.svg`;
  notify(pictureJob.element, { lasting: true, onClose: () => pictureJob.cancel() });
  pictureJob.ask("picture", state.value, parameters, (/** @type {{svg: string}} */ { svg }) => {
    const href = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    html("a", { href, download }).click();
    URL.revokeObjectURL(href);
    dismiss();
  });
}
