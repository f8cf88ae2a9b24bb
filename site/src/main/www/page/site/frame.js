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
  page.onmessage = (/** @type {MessageEvent<{start?: number, script: Blob, end: number}>} */ { data, ports }) => {
    if (data.start) {
      const address = URL.createObjectURL(data.script);
      const worker = new Worker(address);
      worker.postMessage(null, [...ports]);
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
