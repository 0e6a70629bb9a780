"""The script that the PyScript worker runs. The page's end is worker_link.py."""

import gc
from pathlib import Path
from typing import Any

from polyscript import xworker
from pyscript.ffi import to_js
from sitecustomize import add_modules

add_modules(Path("app.modules").read_bytes())

from swapsolve.web.shell import jobs  # noqa: E402


def answer(request: Any, *packs: Any) -> Any:
    """`packs` are the modules that the page has loaded since the last request."""
    for pack in packs:
        add_modules(pack.to_bytes())
    return to_js(jobs.answer(request.to_bytes()))


# PyScript looks these up here for each such event. If that failed, the failure would be one more.
xworker.onerror = xworker.onmessage = xworker.onmessageerror = lambda _event: None
gc.freeze()
gc.enable()  # See site/in_pyodide/sitecustomize.py.
__export__ = ["answer"]
