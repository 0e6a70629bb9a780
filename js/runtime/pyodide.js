// Pyodide, in the shape of the interpreter module that PyScript expects.

import { loadPyodide, version } from "pyodide/pyodide.mjs";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

// Pyodide takes a working importScripts for a classic worker that cannot import its modules.
// This one is classic, as only those start from a file on disk, but its modules are bundled.
if ("importScripts" in globalThis) {
  globalThis.importScripts = () => {
    throw new TypeError("The game's worker imports no scripts.");
  };
}

// With stack switching (JSPI), Pyodide now and then crashes Chromium's tab. The game needs none.
delete WebAssembly.Suspending;

swapsolve.interpreter = {
  version,
  async loadPyodide(options) {
    const lockFileContents = { info: PYODIDE_INFO, packages: {} };
    swapsolve.python = await loadPyodide({ ...options, createPyodideModule, lockFileContents });
    return swapsolve.python;
  },
};
