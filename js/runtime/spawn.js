// Replaces PyScript's way of making a Worker with one that also works from a file on disk:
// a classic worker, which is handed the page's files in place of fetching them.

import coincident from "coincident/window/main";

const { Worker } = coincident({ transfer: false });
const listeners = [];
let url;

/** PyScript gives out a worker only once it is up. This gives the next one at once. */
export function onSpawn(listener) {
  listeners.push(listener);
}

export default function spawn(options) {
  const listener = listeners.shift();
  const { files } = swapsolve;
  const source = [
    "globalThis.swapsolve = { parts: {} };",
    files["pyodide.js"],
    files["pyscript-worker.js"],
    "swapsolve.parts.worker();",
  ];
  url ??= URL.createObjectURL(new Blob(source, { type: "text/javascript" }));
  const worker = new Worker(url, { ...options, type: "classic" });
  worker.lockName = `swapsolve-worker-${Math.random()}`;
  worker.postMessage({ files, lockName: worker.lockName });
  listener?.(worker);
  return worker;
}
