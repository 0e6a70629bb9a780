"""Slow work, sent from the page to its worker.

Calls and results are pickled. Both ends are this program, and nothing read from a link, a file or
storage is ever unpickled.
"""

import pickle
from collections.abc import Callable
from typing import Any

from swapsolve.core.refusal import Refusal


class JobFailed(Exception):
    """An unexpected error in the worker; its text is the worker's traceback."""


def request_for(function: Callable[..., object], args: tuple[object, ...]) -> bytes:
    return pickle.dumps((function, args))


def answer(request: bytes) -> bytes:
    """Run a request, in the worker."""
    try:
        function, args = pickle.loads(request)
        return pickle.dumps(("result", function(*args)))
    except Refusal as refusal:
        return refusal_reply(refusal)
    except Exception:
        import traceback

        return pickle.dumps(("error", traceback.format_exc()))


def refusal_reply(refusal: Refusal) -> bytes:
    return pickle.dumps(("refusal", (refusal.reason, refusal.kind)))


def result_of(reply: bytes) -> Any:
    """The value in a reply, on the page. Raises what the job raised."""
    outcome, value = pickle.loads(reply)
    if outcome == "refusal":
        raise Refusal(*value)
    if outcome == "error":
        raise JobFailed(value)
    return value
