// Fetches the packs that web/packs.py declares, for web/browser/packs.py.

import { addScript, addStyles } from "./attach.js";
import { downloadAll } from "./download.js";

/** Long enough for the worker to start first. */
const QUIET_MS = 5000;

/** Calls `make` once for each name, or again if it failed. */
function once(make) {
  const made = new Map();
  return (name) => {
    if (!made.has(name)) {
      made.set(name, make(name));
      made.get(name).catch(() => made.delete(name));
    }
    return made.get(name);
  };
}

export class Packs {
  constructor(listing) {
    this.listing = listing;
  }

  fetch = once((name) => {
    const files = Object.entries(downloadAll(this.listing[name].files));
    return Promise.all(files.map(async ([file, bytes]) => [file, await bytes]));
  });

  apply = once(async (name) => {
    const files = await this.fetch(name);
    for (const [file, bytes] of files) {
      if (file.endsWith(".modules")) swapsolve.packModules.push(new Uint8Array(bytes));
      else swapsolve.files[file] = bytes;
    }
    for (const [file, bytes] of files) {
      if (file.endsWith(".css")) await addStyles(bytes);
      if (file.endsWith(".js")) await addScript(bytes);
    }
  });

  /** Resolves to whether the pack, and those that it imports, are all in place. */
  async load(name) {
    const names = [...this.listing[name].needs, name];
    try {
      await Promise.all(names.map(this.fetch));
      for (const each of names) await this.apply(each);
      return true;
    } catch {
      return false;
    }
  }

  async fetchRest() {
    await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
    // A failure is told if that pack is ever needed.
    for (const name of Object.keys(this.listing)) await this.fetch(name).catch(() => {});
  }
}
