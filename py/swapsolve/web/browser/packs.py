"""The page's end of js/page/packs.js: it makes a fetched pack's modules importable."""

from pyscript import window
from sitecustomize import add_modules


class Packs:
    def __init__(self) -> None:
        self.loaded: set[str] = set()
        self._bundles_added = 0

    async def load(self, name: str) -> bool:
        if not await window.swapsolve.packs.load(name):
            return False
        for bundle in window.swapsolve.packModules.slice(self._bundles_added):
            add_modules(bundle.to_bytes())
            self._bundles_added += 1
        self.loaded.add(name)
        return True

    def file(self, name: str) -> bytes:
        return bytes(getattr(window.swapsolve.files, name).to_bytes())
