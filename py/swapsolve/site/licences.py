"""Gathers the licences of the other people's work that the site carries."""

import importlib.metadata
import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from swapsolve.site.checkout import ROOT

_BUILD_TOOLS = ("esbuild", "@esbuild/", "@types/", "ws")

#: Pyodide's npm package has no licence file.
_PYODIDE = """\
Pyodide is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source code is at https://github.com/pyodide/pyodide

It holds CPython and its standard library, which this site ships trimmed and precompiled.
Copyright (c) 2001 Python Software Foundation; All Rights Reserved. They are under the Python
Software Foundation License Version 2, which also lists the libraries built into CPython:
https://docs.python.org/3/license.html

It is built with Emscripten, under the MIT License:
https://github.com/emscripten-core/emscripten/blob/main/LICENSE"""

#: The licence file of zxing-wasm covers only its own code.
_ZXING = """
Its reader is ZXing-C++, by the ZXing authors, compiled with Emscripten. That and the C++ binding
are under the Apache License 2.0: https://www.apache.org/licenses/LICENSE-2.0
The source code is at https://github.com/zxing-cpp/zxing-cpp"""

_HEADING = """\
Swap & Solve carries the work of others, under these licences.
PyScript is bundled without its plugins, and changed to load its files from memory."""


def licences(packages: Path, python_packages: Iterable[str]) -> str:
    sections = dict([*_from_npm(packages), *_from_pypi(python_packages)])
    rule = "=" * 78
    parts = [f"{rule}\n{title}\n{rule}\n{text.strip()}" for title, text in sections.items()]
    return "\n\n".join([_HEADING, *parts]) + "\n"


def _from_npm(packages: Path) -> Iterator[tuple[str, str]]:
    lock = json.loads((ROOT / "package-lock.json").read_bytes())
    for path, package in lock["packages"].items():
        name = path.rpartition("node_modules/")[2]
        if name and not package.get("dev") and not name.startswith(_BUILD_TOOLS):
            files = sorted((packages.parent / path).glob("LICEN[CS]E*"))
            text = "\n".join(file.read_text("utf-8") for file in files)
            text += _ZXING if name == "zxing-wasm" else ""
            short = _PYODIDE if name == "pyodide" else f"Licence: {package['license']}"
            yield f"{name} {package['version']}", text or short


def _from_pypi(names: Iterable[str]) -> Iterator[tuple[str, str]]:
    for name in names:
        package = importlib.metadata.distribution(name)
        files = [file for file in package.files or [] if file.name.startswith("LICEN")]
        yield f"{name} {package.version}", "\n".join(file.read_text("utf-8") for file in files)
