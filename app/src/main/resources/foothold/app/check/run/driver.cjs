// Runs a JavaScript solution on the cases on standard input. DriverSession.java describes the protocol.
"use strict";

const fs = require("fs");
const util = require("util");
const vm = require("vm");

const SOURCE = "solution.js";
const GATE = "__foothold__";
const LONGEST_TEXT = 100000;
const MODE = process.env["FOOTHOLD_MODE"];
const WATCHED = MODE === "WATCHED" || MODE === "SAMPLED";
const PARAMETERS = ["exports", "require", "module", "__filename", "__dirname", GATE];
/** A call of solution: not a member, and not the head of a function or a method. */
const CALL = /(?<![\p{ID_Continue}$.]|function[\s*]*)solution(?=\s*\()(?!\s*\([^()]*\)\s*\{)/gu;

const exit = process.exit.bind(process);

/**
 * @param {string} kind
 * @param {number} [line]
 * @param {string} [text]
 */
function reply(kind, line = 0, text = "") {
  const escaped = text.slice(0, LONGEST_TEXT).replace(/\\/g, "\\\\").replace(/\n/g, "\\n").replace(/\r/g, "\\r");
  send(2, Buffer.from(`\n@foothold ${kind} ${line} ${escaped}\n`));
}

/**
 * Node's own streams may hold text back until a loop has ended.
 *
 * @param {number} descriptor
 * @param {Buffer} bytes
 */
function send(descriptor, bytes) {
  for (let sent = 0; sent < bytes.length;) {
    try {
      sent += fs.writeSync(descriptor, bytes, sent);
    } catch (error) {
      if (/** @type {{code?: string}} */ (error).code !== "EAGAIN") exit(1);
    }
  }
}

/**
 * Returns the file as a function's body, on the same lines. Each solution(...) becomes GATE(solution)(...), which adds
 * no frame to a recursion.
 *
 * @param {string} source
 * @returns {string}
 */
function asBody(source) {
  return source
    .replace(/^#!/, "//")
    .replace(/^export +(default +)?(?=function|const|let|var|class)/gm, "")
    .replace(/^export +(default +\w+|\{.*\})/gm, "")
    .replace(/^import +(?:\* +as +)?(\w+|\{.*\}) +from +(["'].*["'])/gm, "const $1 = require($2)")
    .replace(CALL, `${GATE}(solution)`);
}

/**
 * Runs the file anew, without its own test calls: they would leave its globals used. It is compiled anew too, since
 * optimised code has smaller frames than the judge's first run would.
 *
 * @param {string} body
 * @returns {unknown} the file's solution
 */
function load(body) {
  let loading = true;
  /** @type {unknown} */
  let skipped;
  /** @param {unknown} solution */
  const gate = (solution) => {
    if (!loading) return solution;
    skipped = solution;
    return () => undefined;
  };
  /** @type {{exports: any}} */
  const module = { exports: {} };
  const ending = '\n;return typeof solution === "function" ? solution : module.exports.solution || module.exports;';
  try {
    const file = vm.compileFunction(body + ending, PARAMETERS, { filename: SOURCE });
    return file.call(module.exports, module.exports, require, module, SOURCE, ".", gate);
  } catch (error) {
    if (skipped) return skipped; // what failed is the test code that wanted a result
    throw error;
  } finally {
    loading = false;
    if (skipped) reply("skipped");
  }
}

/**
 * Returns a function that takes back what a solution has done to the global object, such as its implicit globals.
 *
 * @returns {() => void}
 */
function rememberGlobals() {
  const before = new Map(Object.entries(Object.getOwnPropertyDescriptors(globalThis)));
  return () => {
    for (const name of Object.getOwnPropertyNames(globalThis)) {
      const was = before.get(name);
      if (!was) Reflect.deleteProperty(globalThis, name);
      else if ("value" in was && Reflect.get(globalThis, name) !== was.value) {
        Reflect.defineProperty(globalThis, name, was);
      }
    }
  };
}

/**
 * @param {string[]} words
 * @returns {unknown[]}
 */
function argumentsOf(words) {
  const values = words.map((word) => parseInt(word, 10));
  if (process.argv[2] === "maze") return values;
  const [rows = 0, columns = 0] = values;
  const board = [];
  for (let row = 0; row < rows; row++) board.push(values.slice(2 + row * columns, 2 + (row + 1) * columns));
  return [board, values.slice(-4, -2), values.slice(-2)];
}

/** @param {unknown} answer */
function reportAnswer(answer) {
  if (typeof answer === "string" || answer instanceof String) reply("text", 0, String(answer));
  else if (Number.isInteger(answer) || typeof answer === "bigint") reply("number", 0, String(answer));
  else reply("other", 0, util.inspect(answer, { breakLength: Infinity }));
}

/**
 * @param {string} kind
 * @param {unknown} error
 */
function reportError(kind, error) {
  const place = error instanceof Error ? /solution\.js:(\d+)/.exec(String(error.stack)) : null;
  reply(kind, place ? Number(place[1]) : 0, error instanceof Error ? String(error) : util.inspect(error));
}

/** What the solution prints is thrown away, unless it is watched. */
function redirectPrints() {
  if (!WATCHED) {
    for (const name of ["log", "info", "debug", "warn", "error", "table", "dir", "trace", "assert"]) {
      Reflect.set(console, name, () => undefined);
    }
    return;
  }
  for (const stream of [process.stdout, process.stderr]) {
    stream.write = (/** @type {string} */ text) => {
      send(1, Buffer.from(text));
      return true;
    };
  }
}

/**
 * Lets a call run for half a second under the profiler, and reports the line on which it spent most of that.
 *
 * @param {() => void} call
 */
function reportRunning(call) {
  const session = new (require("inspector").Session)();
  session.connect();
  session.post("Profiler.enable");
  session.post("Profiler.start");
  try {
    vm.runInNewContext("call()", { call }, { timeout: 500 });
  } catch {
    // It was still running, as expected.
  }
  session.post("Profiler.stop", (_, { profile }) => {
    /** @type {number[]} */
    const ticks = [];
    for (const node of profile.nodes.filter((each) => each.callFrame.url.endsWith(SOURCE))) {
      for (const at of node.positionTicks ?? []) ticks[at.line] = (ticks[at.line] ?? 0) + at.ticks;
    }
    reply("running", Math.max(0, ticks.indexOf(Math.max(...Object.values(ticks)))));
    reply("time");
  });
}

/**
 * @param {string} body
 * @param {unknown[]} given
 */
function run(body, given) {
  const solution = load(body);
  if (typeof solution !== "function") return reply("absent");
  if (MODE === "SAMPLED") return reportRunning(() => solution(...given));
  const answer = solution(...given);
  if (WATCHED && Array.isArray(given[0])) reply("board", 0, given[0].flat().map(Number).join(" "));
  return reportAnswer(answer);
}

function main() {
  const cases = fs.readFileSync(0, "utf8").split("\n").filter(Boolean);
  redirectPrints();
  // A test framework's blocks hold test calls too.
  for (const name of ["describe", "it", "test"]) Reflect.set(globalThis, name, () => reply("skipped"));
  process.exit = (code) => {
    reportError("exit", Object.assign(new Error(), { name: `process.exit(${code ?? ""})` }));
    return exit(0);
  };
  const restoreGlobals = rememberGlobals();
  reply("ready");
  let compiled = { variant: "", body: "" };
  for (const line of cases) {
    const [variant = "", ...values] = line.split(" ");
    try {
      if (variant !== compiled.variant) {
        const body = asBody(fs.readFileSync(variant === "0" ? SOURCE : `variant${variant}.js`, "utf8"));
        vm.compileFunction(body, PARAMETERS, { filename: SOURCE });
        compiled = { variant, body };
      }
    } catch (error) {
      reportError("syntax", error);
      continue;
    }
    try {
      run(compiled.body, argumentsOf(values));
    } catch (error) {
      reportError(error instanceof RangeError && error.message.includes("call stack") ? "stack" : "error", error);
    }
    restoreGlobals();
  }
}

main();
exit(0); // a timer or a reader that the solution left open would keep Node running
