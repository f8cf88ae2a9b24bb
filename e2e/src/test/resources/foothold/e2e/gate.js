// Stands in place of the site's api.js. It makes a request before each question, which a test can hold, fail or answer
// as it does the server's. It also opens on the board, as plain "serve" does.

import { post as real } from "./api.js?real";

export async function* post(route, parameters, body, signal) {
  if (route === "host") {
    for await (const host of real(route, parameters, body, signal)) yield { ...host, opensOnCheck: false };
    return;
  }
  const address = `api/${route}?${new URLSearchParams(parameters)}`;
  const response = await fetch(address, { method: "POST", signal }).catch(() => undefined);
  if (response?.status === 204) return yield* real(route, parameters, body, signal);
  for await (const lines of response?.body.pipeThrough(new TextDecoderStream()) ?? []) {
    yield* lines.trim().split("\n").map(JSON.parse);
  }
}
