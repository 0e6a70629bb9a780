// Fetches the game's files, checks that each is whole, and counts the bytes as they come.
// In the single file, each URL is a data: URL, so one path serves both kinds of page.

import { Trouble } from "./loader.js";

export const WASM = "pyodide.asm.wasm";

/** Gives, by name, a promise of each file's bytes or, for the interpreter, its compiled module. */
export function downloadAll(listing, onProgress = () => {}) {
  const total = Object.values(listing).reduce((sum, file) => sum + file.size, 0);
  const received = new Map();

  function get(name) {
    const onBytes = (count) => {
      received.set(name, count);
      onProgress([...received.values()].reduce((a, b) => a + b) / total);
    };
    const attempt = (cache) => download(name, listing[name], cache, onBytes);
    // The second try goes past every cache, in case one holds a bad copy.
    return attempt("default").catch(() => attempt("reload"));
  }

  const others = Object.keys(listing).filter((name) => name !== WASM);
  const files = Object.fromEntries(others.map((name) => [name, get(name)]));
  // Pyodide's script goes ahead, to be compiled while the far larger interpreter comes.
  if (WASM in listing) files[WASM] = files["pyodide.js"].then(() => get(WASM));
  return files;
}

async function download(name, file, cache, onBytes) {
  const response = await fetch(file.url, { cache }).catch(() => null);
  if (!response?.ok) {
    throw new Trouble("missing", response ? `${name}: HTTP ${response.status}` : name);
  }
  try {
    // Compiling the response itself lets the browser keep the machine code for the next visit.
    if (name === WASM && response.headers.get("Content-Type") === "application/wasm") {
      const checked = counted(response.clone(), file.size, onBytes).pipeTo(new WritableStream());
      return (await Promise.all([checked, WebAssembly.compileStreaming(response)]))[1];
    }
    let stream = counted(response, file.size, onBytes);
    if (file.gzipped) stream = stream.pipeThrough(new DecompressionStream("gzip"));
    const bytes = await new Response(stream).arrayBuffer();
    return name === WASM ? await WebAssembly.compile(bytes) : bytes;
  } catch {
    throw new Trouble("damaged", name);
  }
}

/** The response's body, which fails at its end if it was not of this size. */
function counted(response, size, onBytes) {
  let count = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      count += chunk.length;
      onBytes(Math.min(count, size));
      output.enqueue(chunk);
    },
    flush() {
      if (count !== size) throw new Error(`Got ${count} bytes of ${size}.`);
    },
  });
  return response.body.pipeThrough(counter);
}
