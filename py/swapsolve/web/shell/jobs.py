"""Slow work, sent from the page to its worker.

Calls and results are pickled. Both ends are this program, and nothing read from a link, a file or
storage is ever unpickled.
"""

import pickle
from collections.abc import Callable
from typing import Any

from swapsolve.core.refusal import Refusal
from swapsolve.web.packs import pack_holding

#: Starts a reply that is no pickle, but the name of a pack.
_NEEDS = b"needs "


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
    except Exception as error:
        import traceback

        missing = error.name if isinstance(error, ModuleNotFoundError) else None
        if missing and (pack := pack_holding(missing)):
            return _NEEDS + pack.encode()
        return pickle.dumps(("error", traceback.format_exc()))


def pack_needed(reply: bytes) -> str | None:
    """The pack that a job tried to import, and did not have."""
    return reply.removeprefix(_NEEDS).decode() if reply.startswith(_NEEDS) else None


def refusal_reply(refusal: Refusal) -> bytes:
    return pickle.dumps(("refusal", (refusal.reason, refusal.kind)))


def result_of(reply: bytes) -> Any:
    """The value in a reply, on the page. Raises what the job raised."""
    if pack := pack_needed(reply):
        raise ImportError(f"The pack {pack} lacks a module that a job imports.")
    outcome, value = pickle.loads(reply)
    if outcome == "refusal":
        raise Refusal(*value)
    if outcome == "error":
        raise JobFailed(value)
    return value
