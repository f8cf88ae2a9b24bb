// The page's side of the frame in which solutions run. The frame has no origin, and so no way to the page or its
// storage. Where a browser gives it a process of its own, a solution that takes all memory ends only that process.

/** A frame's own thread is never busy, so one that is silent for this many beats is gone. */
const SILENT_BEATS = 10;
const BEAT_MILLIS = 500;

/**
 * @typedef {object} Sandbox
 * @property {MessagePort} port
 * @property {Map<number, () => void>} workers what to call for each if the frame is lost
 * @property {((alive: boolean) => void)[]} asking
 */

/** @type {Sandbox | undefined} */
let current;
let workersStarted = 0;

/** @returns {Sandbox} */
function open() {
  const { port1: port, port2: theirs } = new MessageChannel();
  /** @type {Sandbox} */
  const sandbox = { port, workers: new Map(), asking: [] };
  const frame = document.createElement("iframe");
  frame.hidden = true;
  frame.sandbox.add("allow-scripts");
  frame.src = new URL("frame.html", import.meta.url).href;
  document.body.append(frame);

  let silent = 0;
  port.onmessage = () => {
    silent = 0;
    sandbox.asking.splice(0).forEach((tell) => tell(true));
  };
  frame.onload = () => {
    frame.onload = null;
    frame.contentWindow?.postMessage(null, "*", [theirs]);
    const beat = setInterval(() => {
      port.postMessage({});
      if (++silent <= SILENT_BEATS) return;
      clearInterval(beat);
      frame.remove();
      current = undefined;
      sandbox.asking.splice(0).forEach((tell) => tell(false));
      sandbox.workers.forEach((lose) => lose());
    }, BEAT_MILLIS);
  };
  return sandbox;
}

/**
 * Starts a worker, whose first message brings the other end of `port`, and `wasm` compiled.
 * @param {Blob} script
 * @param {Blob | undefined} wasm
 * @param {() => void} onLost
 * @returns {{port: MessagePort, end: () => void, sandbox: Sandbox}}
 */
export function startWorker(script, wasm, onLost) {
  const sandbox = (current ??= open());
  const id = ++workersStarted;
  const { port1: port, port2: theirs } = new MessageChannel();
  sandbox.workers.set(id, onLost);
  sandbox.port.postMessage({ start: id, script, wasm }, [theirs]);
  const end = () => {
    port.close();
    sandbox.workers.delete(id);
    sandbox.port.postMessage({ end: id });
  };
  return { port, end, sandbox };
}

/**
 * @param {Sandbox} sandbox
 * @returns {Promise<boolean>}
 */
export async function isSandboxAlive(sandbox) {
  sandbox.port.postMessage({});
  return sandbox === current && new Promise((tell) => sandbox.asking.push(tell));
}
