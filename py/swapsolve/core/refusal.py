"""The one kind of error that is meant for people to read."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from swapsolve.core.messages import Words

Args = TypeVarTuple("Args")
T = TypeVar("T")


class Refusal(ValueError):
    """Input or a move that cannot be taken. Code looks at its kind, and people read its reason."""

    #: Names the kind of slip, so that a teacher's report can count them.
    kind = "other"

    def __init__(self, reason: Words, kind: str | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        if kind is not None:
            self.kind = kind


class NothingYet(Refusal):
    """A good link has nothing to show. The player is offered another, with this label."""

    def __init__(self, reason: Words, label: Words, link: str) -> None:
        super().__init__(reason)
        self.label, self.link = label, link


def or_refusal(function: Callable[[*Args], T], *args: *Args) -> T | Refusal:
    """The result, or why there is none: for a batch in which one bad item spoils no other."""
    try:
        return function(*args)
    except Refusal as refusal:
        return refusal
