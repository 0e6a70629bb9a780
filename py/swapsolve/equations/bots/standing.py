"""How a position stands for the player who has just moved."""

from enum import StrEnum
from typing import NamedTuple


class Safety(StrEnum):
    SAFE = "safe"
    #: A Now would win.
    NOW = "now"
    #: A Never would win.
    IMPOSSIBLE = "impossible"
    UNKNOWN = "unknown"


class Standing(NamedTuple):
    safety: Safety
    #: The Solution for a Now, or else one that shows that the Goal can still be made.
    solution: str = ""
