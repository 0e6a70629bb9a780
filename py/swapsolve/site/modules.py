"""Packs the game's Python, and just the library modules that its imports lead to, as two zips."""

import importlib.util
import io
import sys
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from swapsolve.site.bytecode import IN_PYODIDE, Compiled, Compiler
from swapsolve.site.checkout import PACKAGE, read_tree
from swapsolve.site.node import Tools

Files = dict[str, bytes]

_NOT_FOR_THE_BROWSER = ("swapsolve/site/", "swapsolve/cli/", "swapsolve/__main__.py")
_NAME_EVERY_CODEC = ("encodings/", "locale.py")

#: Imported by the interpreter's C or by Pyodide's JavaScript, where no scan of Python can see it.
_RUNTIME = """
    _pyodide._future_helper _pyodide._importhook _pyodide.docstring _pyodide.jsbind _pylong
    _strptime copyreg encodings.ascii encodings.latin_1 encodings.raw_unicode_escape
    encodings.unicode_escape encodings.utf_8 numbers pyodide._package_loader pyodide.code
    pyodide.ffi pyodide.webloop pyscript sitecustomize traceback warnings
""".split()  # noqa: SIM905

#: Libraries import these for help, debugging, networks, processes and archives, which a game never
#: calls. Each ships as in_pyodide/left_out.py, unless the game itself imports it.
_UNCALLED = """
    _pydatetime _pyio _pyrepl argparse asyncio.base_events asyncio.base_subprocess asyncio.graph
    asyncio.proactor_events asyncio.selector_events asyncio.sslproto asyncio.streams
    asyncio.subprocess asyncio.windows_events asyncio.windows_utils bz2 cProfile compression
    concurrent.futures.interpreter concurrent.futures.process ctypes difflib doctest email getopt
    gzip http importlib._bootstrap importlib._bootstrap_external importlib.metadata
    importlib.readers importlib.resources lzma multiprocessing optparse pdb pickletools plistlib
    profile py_compile pydoc pyodide.console pyodide.http pyscript.web rlcompleter segno.cli
    selectors socket sqlite3 ssl statistics subprocess tarfile tempfile tracemalloc unittest
    urllib.request uuid webbrowser xml.dom zipfile
""".split()  # noqa: SIM905


class Zips(NamedTuple):
    library: bytes
    app: bytes
    #: The packages from PyPI that are in `library`.
    third_party: list[str]


def pack(tools: Tools, extra: Mapping[str, bytes]) -> Zips:
    """`extra` holds more files for the game's zip, such as benchmarks."""
    game = _game_files()
    library = _runtime_sources(tools.packages)
    with Compiler(tools) as compiler:
        files = {**game, **extra}
        compiled = {
            path: compiler.compile(path, source, library=False)
            for path, source in files.items()
            if path.endswith(".py")
        }
        imported = {name for path in compiled if path in game for name in _names(compiled[path])}
        third_party = _add_third_party(library, imported)
        wanted = [name for module in compiled.values() for name in _names(module)]
        _leave_out_uncalled(library, wanted)
        needed = _follow([*_RUNTIME, *wanted], library, compiler)
    data = {path: content for path, content in files.items() if path not in compiled}
    return Zips(_zip(_as_pyc(needed)), _zip(_as_pyc(compiled) | data), third_party)


def _game_files() -> Files:
    return {
        path: content
        for path, content in _package_files(PACKAGE).items()
        if not path.startswith(_NOT_FOR_THE_BROWSER)
    }


def _package_files(folder: Path) -> Files:
    return {
        f"{folder.name}/{path}": content
        for path, content in read_tree(folder).items()
        if "__pycache__" not in path and "/." not in f"/{path}"
    }


def _runtime_sources(packages: Path) -> Files:
    with zipfile.ZipFile(packages / "pyodide" / "python_stdlib.zip") as stdlib:
        sources = {path: stdlib.read(path) for path in stdlib.namelist()}
    sources["sitecustomize.py"] = (IN_PYODIDE / "sitecustomize.py").read_bytes()
    return sources | _package_files(packages / "@pyscript/core/src/stdlib/pyscript")


def _add_third_party(library: Files, imported: Iterable[str]) -> list[str]:
    """Add the installed packages that the game imports to `library`, and name them."""
    added = []
    roots = {name.partition(".")[0] for name in imported}
    for name in sorted(roots - sys.stdlib_module_names - {PACKAGE.name}):
        spec = None if any(_paths(name, library)) else importlib.util.find_spec(name)
        if spec and spec.origin and spec.origin.endswith("__init__.py"):
            library |= _package_files(Path(spec.origin).parent)
            added.append(name)
    return added


def _names(module: Compiled) -> list[str]:
    return module.imports + module.codecs


def _paths(name: str, library: Files) -> Iterator[str]:
    """The files that importing a dotted name runs: its own, and those of its packages."""
    stem = ""
    for part in name.split("."):
        stem += part
        yield from (path for path in (f"{stem}.py", f"{stem}/__init__.py") if path in library)
        stem += "/"


def _leave_out_uncalled(library: Files, wanted: list[str]) -> None:
    stand_in = (IN_PYODIDE / "left_out.py").read_bytes()
    for name in _UNCALLED:
        if not any(f"{other}.".startswith(f"{name}.") for other in wanted):
            stem = name.replace(".", "/")
            library |= {
                path: stand_in for path in library if path.startswith((f"{stem}.", f"{stem}/"))
            }


def _follow(names: list[str], library: Files, compiler: Compiler) -> dict[str, Compiled]:
    """Compile the library modules that `names` lead to."""
    needed: dict[str, Compiled] = {}
    while names:
        for path in _paths(names.pop(), library):
            if path not in needed:
                module = needed[path] = compiler.compile(path, library[path], library=True)
                names += module.imports if path.startswith(_NAME_EVERY_CODEC) else _names(module)
    return needed


def _as_pyc(modules: Mapping[str, Compiled]) -> Files:
    return {f"{path}c": module.bytecode for path, module in modules.items()}


def _zip(files: Files) -> bytes:
    """Uncompressed: gzip over the whole zip is smaller, and the browser undoes it faster."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted(files):
            entry = zipfile.ZipInfo(path)
            entry.create_system = 0  # The same bytes on every system.
            archive.writestr(entry, files[path])
    return buffer.getvalue()
