"""The ways in which an expression can fail to have a value."""

from swapsolve.core.messages import Words, _
from swapsolve.core.refusal import Refusal

MOST_DIGITS = 1000


class Undefined(Refusal):
    """A part has no value, or none that these rules allow."""

    kind = "undefined"


class Illegal(Refusal):
    """Text that can be read, but breaks a rule. Its `kind` names the rule."""

    kind = "illegal"


class Mendable(Refusal):
    """Text that goes back to its writer, and does not lose the challenge."""

    kind = "unreadable"


class TooLarge(Mendable):
    kind = "too-large"

    def __init__(self, reason: Words = "") -> None:
        usual = _(
            "A part of this is too large: it needs more than {most:,} digits.", most=MOST_DIGITS
        )
        super().__init__(reason or usual)
