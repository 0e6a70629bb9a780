// Downloads the game and starts PyScript on it.
// Every file then stays in memory, so a running game never meets a file of a newer version.

import { addScript, addStyles } from "./attach.js";
import { WASM, downloadAll } from "./download.js";
import { Trouble, onRetry, ready, showProgress, showTrouble } from "./loader.js";
import { offline, reloadNewest, saveForOffline } from "./offline.js";
import { Packs } from "./packs.js";

// The share of the bar that each stage ends on.
const DOWNLOADED = 0.8;
const PYTHON_UP = 0.95;

/** What the runtime's bundles and the Python in web/browser/ share with this script. */
const swapsolve = (globalThis.swapsolve = { offline, files: {}, parts: {}, packModules: [] });

function readListing() {
  try {
    return JSON.parse(document.getElementById("files").textContent);
  } catch {
    throw new Trouble("damaged", location.pathname.split("/").pop());
  }
}

function addFont(bytes) {
  const font = new FontFace("Nunito", bytes, { weight: "200 1000" });
  // Some school devices forbid web fonts, and the game reads well in their own.
  return font.load().then(() => document.fonts.add(font), console.warn);
}

async function keep([name, file]) {
  swapsolve.files[name] = await file;
}

async function startPyScript(files, listing) {
  const run = (name) => files[name].then((bytes) => addScript(bytes, listing[name].url));
  await Promise.all([
    ...Object.entries(files).map(keep),
    files["game.css"].then(addStyles),
    run("pyodide.js"),
    run("pyscript.js"),
    files["nunito.woff2"].then(addFont),
  ]);
  await swapsolve.parts.pyscript();
}

async function boot() {
  showProgress(0);
  const onProgress = (share) => showProgress(share * DOWNLOADED);
  const { start, packs } = readListing();
  swapsolve.packs = new Packs(packs);
  const { [WASM]: interpreter, ...others } = downloadAll(start, onProgress);
  // The interpreter comes last, so PyScript sets up meanwhile. If it never comes, PyScript waits.
  swapsolve.files[WASM] = interpreter.catch(() => new Promise(() => {}));
  await Promise.all([keep([WASM, interpreter]), startPyScript(others, start)]);
}

addEventListener("py:ready", () => {
  showProgress(PYTHON_UP);
  document.documentElement.toggleAttribute("data-python", true);
});
// PyScript says "done" after an error too. After a good start, showTrouble does nothing.
addEventListener("py:done", () => showTrouble(swapsolve.python.runPython(
  "import sys; repr(getattr(sys, 'last_exc', ''))",
)));
addEventListener("error", (event) => showTrouble(event.error ?? event.message));
addEventListener("unhandledrejection", (event) => showTrouble(event.reason));
onRetry(reloadNewest);
// With every pack in memory, a tab outlasts its network, and an update taken in another tab.
ready.then(saveForOffline).then(() => offline.originKind === "file" || swapsolve.packs.fetchRest());

if (!document.documentElement.dataset.trouble) {
  addEventListener("DOMContentLoaded", () => boot().catch(showTrouble));
}
