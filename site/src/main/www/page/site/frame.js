// The sandbox's own side: it starts and ends workers for sandbox.js, and answers every message to show that it lives.
"use strict";

// Workers inherit this. It is added only now, since it forbids loading even this site's files.
document.head.append(
  Object.assign(document.createElement("meta"), {
    httpEquiv: "Content-Security-Policy",
    content: "default-src 'none'; script-src blob: 'unsafe-eval'; worker-src blob:",
  }),
);

addEventListener("message", ({ source, ports: [page] }) => {
  // Another site could frame this file without the sandbox, to run its code in this site's name.
  if (self.origin !== "null" || source !== parent || !page) return;
  /** @type {Map<number, {worker: Worker, address: string}>} */
  const workers = new Map();
  /** @type {Promise<WebAssembly.Module> | undefined} Python's. Shared, it keeps what the browser has optimised. */
  let compiled;
  /** @param {MessageEvent<{start?: number, script: Blob, wasm?: Blob, end: number}>} message */
  page.onmessage = ({ data, ports }) => {
    if (data.start) {
      const address = URL.createObjectURL(data.script);
      const worker = new Worker(address);
      const module = data.wasm && (compiled ??= data.wasm.arrayBuffer().then(WebAssembly.compile));
      Promise.resolve(module)
        .catch(String)
        .then((given) => worker.postMessage(given, [...ports]));
      workers.set(data.start, { worker, address });
    }
    const ended = workers.get(data.end);
    if (ended) {
      ended.worker.terminate();
      URL.revokeObjectURL(ended.address);
      workers.delete(data.end);
    }
    page.postMessage(null);
  };
});
