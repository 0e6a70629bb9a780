"""What is asked of the solver, and what it answers. Light enough for a screen to import."""

from enum import StrEnum
from typing import NamedTuple


class Verdict(StrEnum):
    SOLVED = "solved"
    IMPOSSIBLE = "impossible"
    UNKNOWN = "unknown"


class Answer(NamedTuple):
    verdict: Verdict
    #: Accepted by the referee, and written with the brackets that the rules need.
    solution: str | None = None


class Limits(NamedTuple):
    """Narrows the search. With any limit set, finding nothing is "unknown", never "impossible"."""

    #: The most cubes in a Solution. A sign counts each time that it is written.
    most_cubes: int | None = None
    #: The faces of the only sign cubes that it may use, such as "+-x".
    signs: str | None = None
    #: Keep to small whole values, take the first Solution seen, and try to prove nothing.
    find_only: bool = False


NO_LIMITS = Limits()
