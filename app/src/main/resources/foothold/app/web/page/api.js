// Requests to the server. Each answer is JSON, one object a line.

import { fromArguments } from "./case.js";
import { language, say } from "./words.js";

/** @import { Case } from "./case.js" */

/**
 * Yields each object of an answer as it arrives. A failure is thrown with a message that can be shown.
 * @param {string} route with its parameters
 * @param {string} body
 * @param {AbortSignal} [signal] aborting closes the connection, which stops the search on the server
 * @returns {AsyncGenerator<any>}
 */
export async function* post(route, body, signal) {
  const unreachable = () => Promise.reject(new Error(say("server.gone")));
  const url = new URL(`api/${route}`, location.href);
  url.searchParams.set("lang", language());
  const response = await fetch(url, { method: "POST", body, signal }).catch(unreachable);
  if (!response.body) return unreachable();
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; ;) {
    const { done, value } = await reader.read().catch(unreachable);
    if (done) return;
    const lines = (rest + value).split("\n");
    rest = lines.pop() ?? "";
    for (const object of lines.map((line) => JSON.parse(line))) {
      if (object.error) throw new Error(object.error);
      yield object;
    }
  }
}

/**
 * Has the server read `text`. Each entry is a case with its judge's form, or only the reason that it is not one.
 * @param {string} text
 * @param {string} play moves that must be legal on the case
 * @returns {Promise<{value?: Case, text: string}[]>}
 */
export async function readCases(text, play = "") {
  const entries = [];
  for await (const { cases, more } of post(`cases?${new URLSearchParams({ play })}`, text)) {
    for (const { problem, arguments: given, judgeForm, error } of cases) {
      entries.push(error ? { text: error } : { value: fromArguments(problem, given), text: judgeForm });
    }
    if (more) entries.push({ text: say("paste.more", cases.length) });
  }
  return entries;
}
