"""Python runs this first, in the page and in the worker. It has modules imported from memory.

Unlike a zip, memory can take more of a package when a pack arrives, and is quicker to read.
"""

import encodings
import gc
import marshal
import sys
from _frozen_importlib import ModuleSpec  # Not from importlib, which is among the modules to come.
from _frozen_importlib_external import SourcelessFileLoader

_TOP = "/memory"
_files: dict[str, bytes] = {}

#: Imported as Python starts, but used only later, if ever.
_DEFERRED = ("_colorize", "html", "ipaddress", "tokenize")


def add_modules(bundle: bytes) -> None:
    """Take in a .modules file, which site/modules.py made."""
    _files.update({f"{_TOP}/{path}": content for path, content in marshal.loads(bundle).items()})
    # The pack may hold the real thing.
    for name, module in list(sys.modules.items()):
        if "LEFT_OUT" in getattr(module, "__dict__", ()):
            del sys.modules[name]


class _Loader(SourcelessFileLoader):
    def get_data(self, path: str) -> bytes:
        if path not in _files:
            raise FileNotFoundError(path)
        return _files[path]


class _Folder:
    """The finder for one entry of `sys.path` or of a package's `__path__`."""

    def __init__(self, path: str) -> None:
        if not path.startswith(_TOP):
            raise ImportError(path)
        self._path = path

    def find_spec(self, name: str, _target: object = None) -> ModuleSpec | None:
        stem = f"{self._path}/{name.rpartition('.')[2]}"
        for path, folders in ((f"{stem}/__init__.pyc", [stem]), (f"{stem}.pyc", None)):
            if path in _files:
                spec = ModuleSpec(name, _Loader(name, path), origin=path)
                spec.has_location, spec.submodule_search_locations = True, folders
                return spec
        return None

    def iter_modules(self, prefix: str) -> list[tuple[str, bool]]:
        """For `pkgutil.iter_modules`."""
        inside = [path.removeprefix(f"{self._path}/") for path in _files if path.endswith(".pyc")]
        names = [(path.removesuffix(".pyc").removesuffix("/__init__"), path) for path in inside]
        return sorted(
            (prefix + name, "/" in path)
            for name, path in names
            if "/" not in name and name != "__init__"
        )


def _defer(name: str) -> None:
    """Not importlib's LazyLoader, which loads a module as soon as a second one imports it."""

    def load(attribute: str) -> object:
        if attribute == "__file__":  # Tools that walk over every module ask for it.
            raise AttributeError(attribute)
        if sys.modules.get(name) is placeholder:
            del sys.modules[name]
        return getattr(__import__(name), attribute)

    placeholder = sys.modules[name] = type(sys)(name)
    vars(placeholder)["__getattr__"] = load


if __name__ == "sitecustomize":
    # Imports make nothing to collect. The page's script and the worker's switch it on again.
    gc.disable()
    add_modules(vars()["__loader__"].get_data("library.modules"))
    sys.path_hooks.insert(0, _Folder)
    sys.path.insert(0, _TOP)
    encodings.__path__.append(f"{_TOP}/encodings")
    for _name in _DEFERRED:
        _defer(_name)
