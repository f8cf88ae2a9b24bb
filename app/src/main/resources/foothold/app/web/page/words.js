// The page's words, which come from the server's bundles. Both languages are loaded, so a switch needs no request.

import { post } from "./api.js";

/** @type {Record<string, Record<string, string>>} */
const words = {};
let current = "en";

/** @param {string | null} chosen the language, or null to let the server choose */
export async function loadWords(chosen) {
  for await (const line of post("words", { bilingual: "1", ...(chosen && { lang: chosen }) }, "")) {
    for (const each of [line, line.translation]) words[each.language] = each.words;
    current = line.language;
  }
}

export function language() {
  return current;
}

export function otherLanguage() {
  return current === "ko" ? "en" : "ko";
}

export function switchLanguage() {
  current = otherLanguage();
}

/**
 * @param {string} key
 * @param {(string | number | bigint)[]} values for {0}, {1} and so on
 */
export function say(key, ...values) {
  return words[current][key].replace(/\{(\d)\}/g, (_, index) => {
    const value = values[index];
    return typeof value === "string" ? value : value.toLocaleString("en");
  });
}
