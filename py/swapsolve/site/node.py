"""Installs the pinned npm packages, and runs the scripts in js/tools/ beside them."""

import shutil
import subprocess
import sys
from pathlib import Path

from swapsolve.core.refusal import Refusal
from swapsolve.site.checkout import ROOT, cached, cached_path, digest, read_tree

_NPM_FILES = ("package.json", "package-lock.json")


def program(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise Refusal(f"Building the site needs Node.js 18 or newer, and “{name}” is not on PATH.")
    return path


def run(name: str, *arguments: str | Path, cwd: Path | None = None, stdin: bytes = b"") -> bytes:
    done = subprocess.run([program(name), *arguments], cwd=cwd, input=stdin, capture_output=True)
    if done.returncode != 0:
        command = " ".join([name, *map(str, arguments)])
        raise Refusal(f"“{command}” failed:\n{done.stderr.decode(errors='replace')[-2000:]}")
    return done.stdout


def node_modules() -> Path:
    """The folder that `npm ci` fills from the lock file."""

    def install(folder: Path) -> None:
        print("Fetching the browser's files. A first build takes about a minute.", file=sys.stderr)
        folder.mkdir()
        for name in _NPM_FILES:
            shutil.copy(ROOT / name, folder)
        run("npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", cwd=folder)

    key = digest(*((ROOT / name).read_bytes() for name in _NPM_FILES))
    return cached_path("npm", key, install) / "node_modules"


class Tools:
    """A copy of js/, in a place where Node finds the npm packages."""

    def __init__(self) -> None:
        self.packages = node_modules()
        sources = read_tree(ROOT / "js")
        self.key = digest(self.packages.parent.name, *sources, *sources.values())
        place = f"npm/{self.packages.parent.name}"
        self._js = cached_path(place, self.key, lambda to: shutil.copytree(ROOT / "js", to))

    def script(self, name: str) -> Path:
        return self._js / "tools" / name

    def bundle(self, name: str, source: bytes = b"") -> bytes:
        """One of the bundles that js/tools/bundle.mjs knows."""
        return cached(
            "bundle",
            digest(self.key, name, source),
            lambda: run("node", self.script("bundle.mjs"), name, stdin=source),
        )
