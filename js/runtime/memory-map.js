// Stands in for PyScript's IndexedDB maps, of packages and folders. The game has neither, and
// opening IndexedDB would stop it from starting in a browser that blocks storage.

export default class extends Map {
  constructor(_name) {
    super();
  }
  async entries() {
    return [...super.entries()];
  }
  async close() {}
}
