"""What a fuzz target is."""

import json
from collections.abc import Callable, Iterable
from typing import NamedTuple

from swapsolve.core.refusal import Refusal


class Target(NamedTuple):
    #: Returns, or raises Refusal. Anything else is a finding.
    run: Callable[[bytes], object]
    #: Inputs that it accepts.
    seeds: Callable[[], Iterable[bytes]]

    def accepts(self, data: bytes) -> bool:
        try:
            self.run(data)
        except Refusal as refusal:
            if not str(refusal).strip():
                raise AssertionError("a refusal must name its cause") from refusal
            return False
        return True


def text_of(data: bytes) -> str:
    """Bad bytes become lone surrogates, which a browser's strings can hold too."""
    return data.decode(errors="surrogateescape")


def bytes_of(text: str) -> bytes:
    return text.encode(errors="backslashreplace")


def json_of(data: bytes) -> dict:
    """For targets whose input is a JSON object that they pack up before the parser sees it."""
    try:
        value = json.loads(data)
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, dict):
        raise Refusal("The input is no JSON object.")
    return value


def json_bytes(value: object) -> bytes:
    return json.dumps(value).encode()


def seeded(*texts: str) -> Callable[[], list[bytes]]:
    return lambda: [text.encode() for text in texts]
