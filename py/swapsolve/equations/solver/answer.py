"""What is asked of the solver, and what it answers. Light enough for a screen to import."""

from enum import StrEnum
from typing import NamedTuple

from swapsolve.core.messages import Message, _


class Verdict(StrEnum):
    SOLVED = "solved"
    IMPOSSIBLE = "impossible"
    UNKNOWN = "unknown"


class Why(StrEnum):
    """Why an answer is unknown. More time helps only with the first."""

    OUT_OF_TIME = "out-of-time"
    #: The search was narrowed by `Limits`.
    NARROWED = "narrowed"
    TOO_LARGE = "too-large"
    #: The rules allow expressions that no search can list, such as roots without end.
    NO_PROOF = "no-proof"

    @property
    def reason(self) -> Message:
        return _REASONS[self]


_REASONS = {
    Why.OUT_OF_TIME: _("The solver ran out of time. More time may help."),
    Why.NARROWED: _("The solver looked only for simple Solutions, and found none."),
    Why.TOO_LARGE: _(
        "The solver found no Solution, and a proof would need too much memory. "
        "More time will not help."
    ),
    Why.NO_PROOF: _(
        "The solver found no Solution, but cannot rule out all that these rules allow. "
        "More time will not help."
    ),
}


class Answer(NamedTuple):
    verdict: Verdict
    #: Accepted by the referee as it stands. It ends in "= Goal" if it reads the Goal its own way.
    solution: str | None = None
    #: Set for an unknown answer.
    why: Why | None = None

    @property
    def is_final(self) -> bool:
        """Whether more time would leave it as it is."""
        return self.why is not Why.OUT_OF_TIME


IMPOSSIBLE = Answer(Verdict.IMPOSSIBLE)
OUT_OF_TIME = Answer(Verdict.UNKNOWN, why=Why.OUT_OF_TIME)


class Limits(NamedTuple):
    """Narrows the search. With any limit set, finding nothing is "unknown", never "impossible"."""

    #: The most cubes in a Solution. A sign counts each time that it is written, and a power of the
    #: base counts twice.
    most_cubes: int | None = None
    #: The faces of the only sign cubes that it may use, such as "+-x".
    signs: str | None = None
    #: Keep to small whole values, take the first Solution seen, and try to prove nothing.
    find_only: bool = False


NO_LIMITS = Limits()
