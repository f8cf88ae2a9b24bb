// The language and the theme. They belong to the reader, so the browser keeps them and a link does not.

import { button, iconButton } from "./controls.js";
import { h, redraw } from "./dom.js";
import { stored } from "./storage.js";
import { language, loadWords, otherLanguage, say, switchLanguage } from "./words.js";

export async function applyPreferences() {
  document.documentElement.dataset.theme = stored("theme") ?? "";
  await loadWords(stored("language"));
}

export function preferences() {
  return h(
    "div",
    { id: "preferences" },
    button({ class: "plain", lang: otherLanguage(), "data-key": "language" }, translate, say("language.other")),
    iconButton("theme", say("theme"), switchTheme),
  );
}

function translate() {
  switchLanguage();
  stored("language", language());
  redraw();
}

function switchTheme() {
  const { dataset } = document.documentElement;
  const dark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = dark ? "light" : "dark";
  stored("theme", dataset.theme);
}
