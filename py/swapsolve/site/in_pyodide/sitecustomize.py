"""Python runs this first, in the page and in the worker. It makes the start quicker."""

import gc
import sys

#: Imported as Python starts, but used only later, if ever.
_DEFERRED = ("_colorize", "html", "ipaddress", "tokenize")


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
    for _name in _DEFERRED:
        _defer(_name)
    # Imports make nothing to collect. The page's script and the worker's switch it on again.
    gc.disable()
