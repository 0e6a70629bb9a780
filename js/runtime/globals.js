// What PyScript and Pyodide get in place of some browser globals. The bundler swaps these in,
// so the page's own globals are untouched.

const WASM = "pyodide.asm.wasm";

/** Answers from the files that the loader downloaded, by name. Nothing reaches the network. */
export async function fetch(url) {
  const name = String(url).split("/").pop();
  const file = swapsolve.files[name];
  return new Response(name === WASM ? null : file, { status: file ? 200 : 404 });
}

/** The loader compiles the interpreter once, for the page and the worker. */
async function instantiate(_response, imports) {
  const module = await swapsolve.files[WASM];
  // Pyodide would only log a failure here, and then wait for ever.
  const instance = await WebAssembly.instantiate(module, imports).catch((error) => {
    reportError(error);
    throw error;
  });
  return { module, instance };
}
export { instantiate as "WebAssembly.instantiateStreaming" };
