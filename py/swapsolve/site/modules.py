"""Bundles the game's Python, and just the library modules that it leads to, pack by pack."""

import importlib.util
import io
import marshal
import sys
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from swapsolve.core.refusal import Refusal
from swapsolve.site.bytecode import IN_PYODIDE, Compiled, Compiler
from swapsolve.site.checkout import PACKAGE, read_tree
from swapsolve.site.node import Tools
from swapsolve.web.packs import PACKS, pack_holding

Files = dict[str, bytes]

_NOT_FOR_THE_BROWSER = ("swapsolve/site/", "swapsolve/cli/", "swapsolve/__main__.py")
_FOR_THE_BUILD = {"babel", "PIL"}
_NAME_EVERY_CODEC = ("encodings/", "locale.py")
#: Python reads these from a zip, before sitecustomize has shown it the rest.
_FIRST = ("encodings/", "sitecustomize.pyc")

#: Imported by the interpreter's C or by Pyodide's JavaScript, where no scan of Python can see it.
_RUNTIME = """
    _pyodide._future_helper _pyodide._importhook _pyodide.docstring _pyodide.jsbind _pylong
    _strptime copyreg encodings.ascii encodings.latin_1 encodings.raw_unicode_escape
    encodings.unicode_escape encodings.utf_8 numbers pyodide._package_loader pyodide.code
    pyodide.ffi pyodide.webloop pyscript sitecustomize traceback warnings
""".split()  # noqa: SIM905

#: The interpreter has these built in.
_FROZEN = """
    _collections_abc.pyc _sitebuiltins.pyc abc.pyc codecs.pyc genericpath.pyc
    importlib/machinery.pyc importlib/util.pyc io.pyc os.pyc posixpath.pyc site.pyc
    stat.pyc zipimport.pyc
""".split()  # noqa: SIM905

#: Libraries import these for help, debugging, networks, archives and other things that a game
#: never calls. Each ships as in_pyodide/left_out.py, unless the game itself imports it.
_UNCALLED = """
    _pydatetime _pyio _pyrepl argparse asyncio.base_events asyncio.base_subprocess asyncio.graph
    asyncio.proactor_events asyncio.selector_events asyncio.sslproto asyncio.streams
    asyncio.subprocess asyncio.windows_events asyncio.windows_utils bz2 cProfile compression
    concurrent.futures.interpreter concurrent.futures.process ctypes difflib doctest email getopt
    gzip htpy._contexts http importlib._bootstrap importlib._bootstrap_external importlib.metadata
    importlib.readers importlib.resources lzma multiprocessing optparse pdb pickletools plistlib
    profile py_compile pydoc pyodide.console pyodide.http pyscript.web rlcompleter segno.cli
    selectors socket sqlite3 ssl statistics subprocess tarfile tempfile tracemalloc unittest
    urllib.request uuid webbrowser xml.dom zipfile
""".split()  # noqa: SIM905


class Bundles(NamedTuple):
    """Compiled modules and data files, by their paths."""

    library: Files
    app: Files
    packs: dict[str, Files]
    #: For each pack, the others that it imports.
    needs: dict[str, list[str]]
    #: The packages from PyPI that are among them.
    third_party: list[str]


def bundle(tools: Tools, extra: Mapping[str, bytes]) -> Bundles:
    """`extra` holds more files for the game, such as benchmarks."""
    game = _package_files(PACKAGE)
    game = {path: game[path] for path in game if not path.startswith(_NOT_FOR_THE_BROWSER)}
    with Compiler(tools) as compiler:
        sources = _Sources(compiler, game | dict(extra), _runtime_sources(tools.packages))
        third_party = sources.add_third_party()
        reached = {name: sources.reach(name) for name in (None, *PACKS)}
    start = reached[None][0]
    # Every stand-in comes with the page, so that none can arrive on top of a real module.
    library = {path: body for _, stand_ins in reached.values() for path, body in stand_ins.items()}
    library |= {path: start[path] for path in start.keys() - _FROZEN if not sources.is_ours(path)}
    app = {path: start[path] for path in start if sources.is_ours(path)}
    packs, needs = {}, {}
    for name in PACKS:
        new = {path: body for path, body in reached[name][0].items() if path not in start}
        holders = {path: _holder(path) or name for path in new}
        packs[name] = {path: new[path] for path in new if holders[path] == name}
        needs[name] = sorted(set(holders.values()) - {name})
    return Bundles(library, app, packs, needs, third_party)


def marshalled(files: Files) -> bytes:
    """A .modules file, as in_pyodide/sitecustomize.py reads it. Version 2 is repeatable."""
    return marshal.dumps(dict(sorted(files.items())), 2)


def library_zip(library: Files) -> bytes:
    """Uncompressed: gzip over the whole zip is smaller, and the browser undoes it faster."""
    first = {path: body for path, body in library.items() if path.startswith(_FIRST)}
    first["library.modules"] = marshalled({path: library[path] for path in library.keys() - first})
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted(first):
            entry = zipfile.ZipInfo(path)
            entry.create_system = 0  # The same bytes on every system.
            archive.writestr(entry, first[path])
    return buffer.getvalue()


class _Sources:
    """Every file that could be shipped, and which of them lead to which."""

    def __init__(self, compiler: Compiler, ours: Files, library: Files) -> None:
        self._compiler, self._ours, self._all = compiler, ours, library | ours
        self._stand_in = (IN_PYODIDE / "left_out.py").read_bytes()
        self._compiled: dict[tuple[str, bool], Compiled] = {}

    def is_ours(self, path: str) -> bool:
        return path in self._ours or path.removesuffix("c") in self._ours

    def add_third_party(self) -> list[str]:
        """Take in the installed packages that the game imports or a pack names."""
        names = [name for path in self._ours for name in self._imports(path)]
        names += [name for pack in PACKS.values() for name in pack.modules]
        roots = {name.partition(".")[0] for name in names} - sys.stdlib_module_names
        if unwanted := roots & _FOR_THE_BUILD:
            raise Refusal(f"“{min(unwanted)}” is for the build only, and the game imports it.")
        added = []
        for name in sorted(roots):
            spec = None if any(self._paths(name)) else importlib.util.find_spec(name)
            if spec and spec.origin and spec.origin.endswith("__init__.py"):
                self._all |= _package_files(Path(spec.origin).parent)
                added.append(name)
        return added

    def reach(self, pack: str | None) -> tuple[Files, Files]:
        """What a pack, or with None the page, holds and leads to: real files, and stand-ins."""
        held = [path for path in self._ours if _holder(path) == pack]
        named = list(PACKS[pack].modules) if pack else _RUNTIME
        called = [name for path in held for name in self._leads_to(path, pack)] + named
        left_out = tuple(
            name.replace(".", "/") + end
            for name in _UNCALLED
            for end in "./"
            if not any(f"{other}.".startswith(f"{name}.") for other in called)
        )
        found = {path: self._all[path] for path in held if not path.endswith(".py")}
        waiting = [path for path in held if path.endswith(".py")]
        waiting += [path for name in named for path in self._paths(name)]
        seen, stand_ins = set(), {}
        while waiting:
            if (path := waiting.pop()) in seen:
                continue
            seen.add(path)
            if path.startswith(left_out):
                stand_ins[f"{path}c"] = self._compile(path, left_out=True).bytecode
            else:
                found[f"{path}c"] = self._compile(path).bytecode
                waiting += [to for name in self._leads_to(path, pack) for to in self._paths(name)]
        return found, stand_ins

    def _leads_to(self, path: str, pack: str | None) -> list[str]:
        """An import inside a function does not lead into another pack: its caller loads that."""
        if not path.endswith(".py"):
            return []
        module = self._compile(path)
        later = module.imports + ([] if path.startswith(_NAME_EVERY_CODEC) else module.codecs)
        return module.at_once + [name for name in later if _claim(name) in (None, pack)]

    def _imports(self, path: str) -> list[str]:
        return self._compile(path).imports if path.endswith(".py") else []

    def _compile(self, path: str, *, left_out: bool = False) -> Compiled:
        if (path, left_out) not in self._compiled:
            source = self._stand_in if left_out else self._all[path]
            compiled = self._compiler.compile(path, source, library=path not in self._ours)
            self._compiled[path, left_out] = compiled
        return self._compiled[path, left_out]

    def _paths(self, name: str) -> Iterator[str]:
        """The files that importing a dotted name runs: its own, and those of its packages."""
        stem = ""
        for part in name.split("."):
            stem += part
            yield from (path for path in (f"{stem}.py", f"{stem}/__init__.py") if path in self._all)
            stem += "/"


def _claim(module: str) -> str | None:
    """A pack may name a standard module, to have it whole, but that module is anyone's to use."""
    return None if module.partition(".")[0] in sys.stdlib_module_names else pack_holding(module)


def _holder(path: str) -> str | None:
    return _claim(path.replace("/", "."))


def _package_files(folder: Path) -> Files:
    return {
        f"{folder.name}/{path}": content
        for path, content in read_tree(folder).items()
        if "__pycache__" not in path
        and not path.endswith((".po", ".pot"))
        and "/." not in f"/{path}"
    }


def _runtime_sources(packages: Path) -> Files:
    with zipfile.ZipFile(packages / "pyodide" / "python_stdlib.zip") as stdlib:
        sources = {path: stdlib.read(path) for path in stdlib.namelist()}
    sources["sitecustomize.py"] = (IN_PYODIDE / "sitecustomize.py").read_bytes()
    return sources | _package_files(packages / "@pyscript/core/src/stdlib/pyscript")
