// The language and the theme. They belong to the reader, so the browser keeps them and a link does not.

import { iconButton } from "./controls.js";
import { fill, html, slot } from "./dom.js";
import { notify } from "./notice.js";
import { language, loadWords, say } from "./words.js";

export async function applyPreferences() {
  document.documentElement.dataset.theme = stored("theme") ?? "";
  await loadWords(stored("language"));
}

/** @param {() => void} redraw called when the language has changed */
export function drawPreferences(redraw) {
  const other = language() === "ko" ? "en" : "ko";
  const translate = () =>
    loadWords(other).then(
      () => {
        stored("language", other);
        redraw();
      },
      () => notify(say("server.gone")),
    );
  fill(
    slot("preferences"),
    html("button", { class: "plain", lang: other, "data-key": "language", onclick: translate }, say("language.other")),
    iconButton("theme", say("theme"), switchTheme),
  );
}

function switchTheme() {
  const { dataset } = document.documentElement;
  const dark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = dark ? "light" : "dark";
  stored("theme", dataset.theme);
}

/**
 * Reads a preference, after writing it if a value is given. A browser may forbid both.
 * @param {string} name
 * @param {string} [value]
 */
function stored(name, value) {
  try {
    if (value) localStorage.setItem(name, value);
    return localStorage.getItem(name);
  } catch {
    return null;
  }
}
