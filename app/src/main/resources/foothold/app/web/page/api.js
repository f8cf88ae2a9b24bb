// The page's one way to reach the routes.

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
    const response = await fetch(`api/${route}?${new URLSearchParams(parameters)}`, { method: "POST", body, signal });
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
