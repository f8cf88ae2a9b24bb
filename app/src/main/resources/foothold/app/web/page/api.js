// The page's one way to reach the routes, and the only file that knows of a server and its secret.

import { isEmbedded } from "./embedding.js";
import { stored } from "./storage.js";

const SECRET = "secret";

// "serve --check" opens the page with its secret in the query. It moves to storage, where a reload and a new tab find it.
const given = new URLSearchParams(location.search).get(SECRET)?.match(/^\w+$/)?.[0];
if (given && !isEmbedded()) stored(SECRET, given);
if (given) history.replaceState(history.state, "", location.pathname + location.hash);

/** @returns {Record<string, string>} */
function credentials() {
  const secret = !isEmbedded() && (stored(SECRET) ?? given);
  return secret ? { Authorization: `Bearer ${secret}` } : {};
}

/**
 * Yields each object of an answer as it arrives. It ends early, with no error, if the server cannot be reached.
 * @param {string} route
 * @param {Record<string, string>} parameters
 * @param {string} body
 * @param {AbortSignal} [signal] aborting closes the connection, which stops the search on the server
 * @returns {AsyncGenerator<any>}
 */
export async function* post(route, parameters, body, signal) {
  try {
    const request = { method: "POST", headers: credentials(), body, signal };
    const response = await fetch(`api/${route}?${new URLSearchParams(parameters)}`, request);
    const reader = /** @type {ReadableStream} */ (response.body).pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      const lines = (rest + part.value).split("\n");
      rest = lines.pop() ?? "";
      yield* lines.map((line) => JSON.parse(line));
    }
  } catch {
    // The caller finds that the last line is missing.
  }
}
