"""Runs benchmark functions inside the real page's worker.

    with browser_worker() as worker:
        rows = worker.call(measure, seed, count)
        print(worker.peak_megabytes())

The function's module is imported in the worker, so it must import this one only inside `main`.
"""

import base64
import inspect
import pickle
import pkgutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from swapsolve.site.build import build_site
from swapsolve.site.checkout import ROOT
from swapsolve.web.shell import jobs
from tests.support.browser import run_python, visiting

_START = """
from swapsolve.web.browser.worker_link import WorkerLink
import base64, js
link = WorkerLink(
    lambda reply: js.benchmark.resolve(base64.b64encode(reply).decode()),
    lambda reason: js.benchmark.reject(reason),
)
"""
_SEND = """request => new Promise((resolve, reject) => {
    globalThis.benchmark = { resolve, reject };
    swapsolve.python.runPython(`link.send(base64.b64decode("${request}"))`);
})"""


class BrowserWorker:
    def __init__(self, page: Any) -> None:
        self._page = page
        with page.expect_worker(timeout=0):
            run_python(page, _START)

    def call(self, function: Callable[..., Any], *args: object) -> Any:
        """Arguments and result are pickled, so use no class that `__main__` defines."""
        module = function.__module__
        if module == "__main__":
            path = Path(inspect.getfile(function)).resolve().relative_to(ROOT)
            module = ".".join(path.with_suffix("").parts)
        request = pickle.dumps((_Named(f"{module}:{function.__qualname__}"), args))
        reply = self._page.evaluate(_SEND, base64.b64encode(request).decode())
        return jobs.result_of(base64.b64decode(reply))

    def peak_megabytes(self) -> float:
        """The size of Python's whole WebAssembly memory, which grows and never shrinks."""
        size = "globalThis.swapsolve?.python?._module.HEAPU8.length ?? 0"
        return max(int(worker.evaluate(size)) for worker in self._page.workers) / 1e6


class _Named:
    """Unpickles as the function of that name, even one that runs here as `__main__`."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __reduce__(self) -> tuple[Any, ...]:
        return pkgutil.resolve_name, (self._name,)


@contextmanager
def browser_worker() -> Iterator[BrowserWorker]:
    """A fresh worker that can import the benchmarks that are loaded here."""
    # Not all of them: some import libraries that the build refuses to ship.
    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    paths = [Path(file) for file in files if Path(file).parent == ROOT / "benchmarks"]
    extra = {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in paths}
    with visiting(build_site(extra)) as visitor:
        yield BrowserWorker(visitor.open())
