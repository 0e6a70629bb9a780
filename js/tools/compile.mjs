// usage: node compile.mjs snapshot SCRIPT   Prints the memory of a Pyodide that has run SCRIPT.
//        node compile.mjs serve SNAPSHOT    Answers each line of stdin with SCRIPT's answer(line).
// Bytecode has to come from Pyodide's own Python. The snapshot makes that quick to start.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { loadPyodide } from "pyodide";

const [mode, file] = process.argv.slice(2);

if (mode === "snapshot") {
  // Tracebacks keep their line numbers. The columns would be a tenth of the download.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  const python = await loadPyodide({ _makeSnapshot: true, env });
  python.runPython(readFileSync(file, "utf8"));
  process.stdout.write(python.makeMemorySnapshot());
} else {
  const python = await loadPyodide({ _loadSnapshot: readFileSync(file) });
  const answer = python.globals.get("answer");
  for await (const line of createInterface({ input: process.stdin })) console.log(answer(line));
}
