"""The page's end of the line to the PyScript worker. The other end is worker.py."""

from collections.abc import Callable
from typing import Any

from pyscript import window
from pyscript.ffi import create_proxy, to_js


class WorkerLink:
    """Starts a worker. After `on_failure` or `close`, it is stopped and calls nothing again."""

    def __init__(
        self, on_reply: Callable[[bytes], None], on_failure: Callable[[str], None]
    ) -> None:
        def replied(reply: Any) -> None:
            on_reply(reply.to_bytes())

        def failed(reason: str) -> None:
            on_failure(reason)

        self._link = window.swapsolve.linkWorker(create_proxy(replied), create_proxy(failed))

    def send(self, request: bytes) -> None:
        """One request at a time. It waits if the worker is still starting."""
        self._link.send(to_js(request))

    def close(self) -> None:
        self._link.close()
