// usage: node bundle.mjs NAME    Prints one of the game's scripts, bundled, or minifies stdin as CSS.
// The build copies js/ next to node_modules/ before it runs this.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build, transform } from "esbuild";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const text = (relative) => readFileSync(path(relative), "utf8");
const target = JSON.parse(text("../../package.json")).browserslist.map((query) => query.replace(" >= ", ""));

function patch(source, before, after) {
  if (!source.includes(before)) throw new Error(`PyScript has changed: cannot find ${before}`);
  return source.replace(before, after);
}

const reexport = (file) => () => `export { default } from ${JSON.stringify(path(file))};`;

// Each of these modules of PyScript is rewritten as it is bundled.
const CHANGES = {
  // The editor, terminal and other plugins are not used.
  "@pyscript/core/src/plugins.js": () => "export default {};",
  "@pyscript/core/src/plugins/codemirror.js": () => "export default {};",
  "@pyscript/core/src/plugins/donkey.js": () => "export default {};",
  "@pyscript/core/src/zero-redirect.js": () => "",
  "polyscript/esm/3rd-party.js": () => "export const toml = null, zip = null;",
  "polyscript/esm/interpreter/micropython.js": () => "export default { type: 'micropython' };",
  "polyscript/esm/interpreter/pyodide_graph.js": () => "export default {};",
  // The pyscript package is shipped precompiled, with the standard library.
  "@pyscript/core/src/stdlib/pyscript.js": () => "export default {};",
  "@webreflection/idb-map/index.js": reexport("../runtime/memory-map.js"),
  "@webreflection/idb-map/sync.js": reexport("../runtime/memory-map.js"),
  "polyscript/esm/worker/xworker.js": reexport("../runtime/spawn.js"),
  "polyscript/esm/interpreters.js": (source) =>
    patch(
      source,
      "import(/* webpackIgnore: true */url)",
      "swapsolve.parts.pyodide().then(() => swapsolve.interpreter)",
    ),
};

const WORKER_CHANGES = {
  // These pass events to Python handlers that the game has not got. Each would fail, and a
  // failure is itself an error event, so one error would set off an endless run of them.
  "polyscript/esm/worker/_template.js": (source) =>
    ["error", "message", "messageerror"].reduce((rest, type) => patch(rest, `add('${type}');`, ""), source),
};

/** The changes that each script must meet, so that an upgrade cannot lose one unseen. */
const EXPECTED = { pyscript: CHANGES, worker: WORKER_CHANGES };

const changes = (expected = {}) => ({
  name: "changes",
  setup({ onLoad, onEnd }) {
    const unseen = new Set(Object.keys(expected));
    onLoad({ filter: /node_modules/ }, ({ path: file }) => {
      const name = file.replaceAll("\\", "/").split("node_modules/").pop();
      unseen.delete(name);
      const change = CHANGES[name] ?? WORKER_CHANGES[name];
      return change && { contents: change(readFileSync(file, "utf8")) };
    });
    onEnd(() => ({ errors: [...unseen].map((name) => ({ text: `PyScript has lost ${name}` })) }));
  },
});

// PyScript resolves its paths against the page or the module. Neither has a usable address in a
// blob worker or on disk, and globals.js looks only at the last part of a path.
const BASE = JSON.stringify("file:///swapsolve/");

/** A module and its imports as one async function, which a classic script can hold. */
const part = (name) => ({
  entryPoints: [path(`../runtime/${name}.js`)],
  format: "esm",
  banner: { js: `swapsolve.parts.${name} = async () => { "use strict";` },
  footer: { js: "};" },
  inject: [path("../runtime/globals.js")],
  define: {
    "import.meta.url": BASE,
    "location.href": BASE,
    PYODIDE_INFO: JSON.stringify(JSON.parse(text("../../node_modules/pyodide/pyodide-lock.json")).info),
  },
  alias: {
    "@pyscript/core": path("../../node_modules/@pyscript/core/src/core.js"),
    "polyscript/esm": path("../../node_modules/polyscript/esm"),
  },
  external: ["node:*", "ws"],
  plugins: [changes(EXPECTED[name])],
});

async function make(name) {
  if (name === "css") {
    return (await transform(readFileSync(0, "utf8"), { loader: "css", minify: true, target })).code;
  }
  const options = name.endsWith(".js") ? { entryPoints: [path(`../${name}`)] } : part(name);
  const common = { bundle: true, minify: true, write: false, logLevel: "error", target };
  return (await build({ ...common, ...options })).outputFiles[0].text;
}

process.stdout.write(await make(process.argv[2]));
