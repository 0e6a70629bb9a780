// Fetches the game's files, checks that each is whole, and counts the bytes as they come.
// In the single file, each URL is a data: URL, so one path serves both kinds of page.

import { Trouble } from "./loader.js";

const WASM = "pyodide.asm.wasm";

/** Gives each file by name, as a Blob or, for the interpreter, as compiled WebAssembly. */
export async function downloadAll(listing, onProgress) {
  const entries = Object.entries(listing);
  const total = entries.reduce((sum, [, file]) => sum + file.size, 0);
  const received = new Map();

  async function get([name, file]) {
    const onBytes = (count) => {
      received.set(name, count);
      onProgress([...received.values()].reduce((a, b) => a + b) / total);
    };
    const attempt = (cache) => download(name, file, cache, onBytes);
    // The second try goes past every cache, in case one holds a bad copy.
    return [name, await attempt("default").catch(() => attempt("reload"))];
  }

  return Object.fromEntries(await Promise.all(entries.map(get)));
}

async function download(name, file, cache, onBytes) {
  const response = await fetch(file.url, { cache }).catch(() => null);
  if (!response?.ok) {
    throw new Trouble("missing", `${name}: ${response ? `HTTP ${response.status}` : "no answer"}`);
  }
  try {
    if (name === WASM && response.headers.get("Content-Type") === "application/wasm") {
      // Compiling the response itself lets the browser keep the machine code for the next visit.
      const counted = readWhole(response.clone(), file.size, onBytes);
      return (await Promise.all([counted, WebAssembly.compileStreaming(response)]))[1];
    }
    const stored = await readWhole(response, file.size, onBytes);
    const blob = file.gzipped ? await gunzip(stored) : stored;
    return name === WASM ? await WebAssembly.compile(await blob.arrayBuffer()) : blob;
  } catch (error) {
    throw new Trouble("damaged", `${name}: ${error.message}`);
  }
}

async function readWhole(response, size, onBytes) {
  const reader = response.body.getReader();
  const chunks = [];
  let count = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    count += part.value.length;
    onBytes(Math.min(count, size));
  }
  if (count !== size) throw new Error(`got ${count} bytes of ${size}`);
  return new Blob(chunks);
}

function gunzip(blob) {
  return new Response(blob.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
}
