"""The script that the PyScript worker runs. The page's end is worker_link.py."""

import gc
import sys
from typing import Any

from pyodide.ffi import to_js

sys.path.insert(0, "/home/pyodide/app.zip")

from swapsolve.web.shell import jobs


def answer(request: Any) -> Any:
    return to_js(jobs.answer(request.to_bytes()))


gc.freeze()
gc.enable()  # See site/in_pyodide/sitecustomize.py.
__export__ = ["answer"]
