"""One step of a hint."""

from typing import NamedTuple


class Hint(NamedTuple):
    text: str
    #: Mathematics to show after the text.
    solution: str | None = None
    #: The cubes to light up.
    cubes: tuple[int, ...] = ()
    #: On a last step, the move that does what it says.
    move: str | None = None
