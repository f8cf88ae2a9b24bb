// The page's words, which come from the server's bundles.

/** @type {{language: string, words: Record<string, string>}} */
let loaded = { language: "en", words: {} };

/** @param {string | null} chosen the language, or null to let the server choose */
export async function loadWords(chosen) {
  const response = await fetch(chosen ? `api/words?${new URLSearchParams({ lang: chosen })}` : "api/words");
  loaded = await response.json();
  document.documentElement.lang = loaded.language;
}

export function language() {
  return loaded.language;
}

/**
 * @param {string} key
 * @param {(string | number | bigint)[]} values for {0}, {1} and so on
 */
export function say(key, ...values) {
  return loaded.words[key].replace(/\{(\d)\}/g, (_, index) => {
    const value = values[index];
    return typeof value === "string" ? value : value.toLocaleString("en");
  });
}
