// Requests to the server. Each answer is JSON, one object a line.

import { fromArguments } from "./case.js";
import { language, say } from "./words.js";

/** @import { Case } from "./case.js" */

/**
 * Yields each object of an answer as it arrives. If the server cannot be reached, the last one is an `error` too.
 * @param {string} route with its parameters
 * @param {string} body
 * @param {AbortSignal} [signal] aborting closes the connection, which stops the search on the server
 * @returns {AsyncGenerator<any>}
 */
export async function* post(route, body, signal) {
  const url = new URL(`api/${route}`, location.href);
  url.searchParams.set("lang", language());
  try {
    const response = await fetch(url, { method: "POST", body, signal });
    const reader = /** @type {ReadableStream} */ (response.body).pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      const lines = (rest + part.value).split("\n");
      rest = lines.pop() ?? "";
      yield* lines.map((line) => JSON.parse(line));
    }
  } catch {
    yield { error: say("server.gone") };
  }
}

/**
 * Has the server read `text`. Each entry is a case with its judge's form, or the error that it is not one,
 * which `reason` repeats without the line's number.
 * @param {string} text
 * @param {string} play moves that must be legal on the case
 * @returns {Promise<{value?: Case, text: string, reason?: string}[]>}
 */
export async function readCases(text, play = "") {
  const entries = [];
  for await (const answer of post(`cases?${new URLSearchParams({ play })}`, text)) {
    for (const { problem, arguments: given, judgeForm, error, reason } of answer.cases ?? [answer]) {
      entries.push(error ? { text: error, reason } : { value: fromArguments(problem, given), text: judgeForm });
    }
    if (answer.more) entries.push({ text: say("paste.more", answer.cases.length) });
  }
  return entries;
}
