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

// The only modules of PyScript that are not bundled as published. docs/hosting.md says why.
const CHANGES = {
  "@pyscript/core/src/stdlib/pyscript.js": () => "export default {};",
  "@webreflection/idb-map/index.js": reexport("../runtime/memory-map.js"),
  "polyscript/esm/worker/xworker.js": reexport("../runtime/spawn.js"),
  "polyscript/esm/interpreters.js": (source) =>
    patch(
      source,
      "import(/* webpackIgnore: true */url)",
      "swapsolve.parts.pyodide().then(() => swapsolve.interpreter)",
    ),
};

/** With `expectAll`, it fails unless it meets each change, so that an upgrade cannot lose one. */
const changes = (expectAll) => ({
  name: "changes",
  setup({ onLoad, onResolve, onEnd }) {
    const unseen = new Set(expectAll ? Object.keys(CHANGES) : []);
    // PyScript imports its editor, terminal and so on only if they are switched on.
    onResolve({ filter: /./ }, ({ kind, path: name }) => {
      if (kind === "dynamic-import" && name !== "./plugins/error.js") return { external: true };
    });
    onLoad({ filter: /node_modules/ }, ({ path: file }) => {
      const name = file.replaceAll("\\", "/").split("node_modules/").pop();
      unseen.delete(name);
      return CHANGES[name] && { contents: CHANGES[name](readFileSync(file, "utf8")) };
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
  // The comment has Chrome compile it all at once, off the main thread, and not each layer in turn.
  banner: { js: `//# allFunctionsCalledOnLoad\nswapsolve.parts.${name} = async () => { "use strict";` },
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
  plugins: [changes(name === "pyscript")],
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
