// Asks the site to explain each board that the benchmark gives, and sends back each answer.

import { post } from "./page/api.js";

let answer = "";
for (;;) {
  const board = await (await fetch("next", { method: "POST", body: answer })).text();
  for await (const line of post("explain", {}, board)) answer = JSON.stringify(line);
}
