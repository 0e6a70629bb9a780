// Starts a PyScript worker and watches over it, for web/browser/worker_link.py.

import { PyWorker, config, offline_interpreter } from "@pyscript/core";
import { onSpawn } from "./spawn.js";

const PATIENCE_MS = 60_000;

/** Both callbacks are Python proxies, which are freed when the link closes. */
export function linkWorker(onReply, onFailure) {
  let worker;
  let open = true;
  let packsSent = 0;

  function close() {
    if (!open) return;
    open = false;
    clearTimeout(watchdog);
    worker?.terminate();
    // Later, as one of them may be running now.
    queueMicrotask(() => [onReply, onFailure].forEach((callback) => callback.destroy()));
  }

  function fail(reason) {
    if (!open) return;
    close();
    onFailure(String(reason?.message ?? reason));
  }

  async function start() {
    const { py } = config;
    const started = PyWorker("worker.py", { config: py, version: offline_interpreter(py) });
    onSpawn((spawned) => {
      worker = spawned;
      if (!open) worker.terminate();
      worker.addEventListener("error", (event) => {
        event.preventDefault();
        fail(event.message ?? "The worker could not start.");
      });
    });
    await started;
    clearTimeout(watchdog);
    // A worker holds its lock for life (see worker.js), so getting it means that it has died.
    navigator.locks?.request(worker.lockName, () => fail("The worker died.")).catch(() => {});
  }

  const watchdog = setTimeout(fail, PATIENCE_MS, "The worker did not start in time.");
  const started = start();
  started.catch(fail);

  return {
    close,
    send(request) {
      const packs = swapsolve.packModules.slice(packsSent);
      packsSent += packs.length;
      const answered = started.then(() => worker.sync.answer(request, ...packs));
      answered.then((reply) => open && onReply(reply), fail);
    },
  };
}
