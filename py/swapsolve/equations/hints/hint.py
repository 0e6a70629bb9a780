"""One step of a hint."""

from typing import NamedTuple

from swapsolve.core.messages import Words


class Hint(NamedTuple):
    text: Words
    #: Mathematics to show after the text.
    solution: str | None = None
    #: The cubes to light up.
    cubes: tuple[int, ...] = ()
    #: On a last step, the move that does what it says.
    move: str | None = None


Hints = tuple[Hint, ...]
