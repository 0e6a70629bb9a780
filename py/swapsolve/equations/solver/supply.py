"""Which digits a Solution may use, and which it must.

A *usage* counts the digit cubes in a part of an expression: by face, by face again for those that
must have a certain colour, and by the digit that a wild cube is read as.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Hashable, Iterable

from swapsolve.equations.notation.meanings import Use
from swapsolve.equations.rules.cubes import DIGITS, Colour, Cubes
from swapsolve.equations.rules.position import Position
from swapsolve.equations.solver.counts import FULL, Counts, contains, total, unit, unpack

Usage = Counts

#: More than any expression could supply.
OVERDRAWN = 999

_COLOURED, _READINGS = len(DIGITS), 2 * len(DIGITS)
_FACES_ONLY = unit(_COLOURED)


def usage_of(uses: Iterable[Use], steady_face: str | None, coloured: bool = False) -> Usage:
    usage = 0
    for use in uses:
        if use.face in DIGITS:
            usage += unit(int(use.face)) + coloured * unit(_COLOURED + int(use.face))
        if use.face == steady_face:
            usage += reading(use.digit)
    return usage


def zeros_in(usage: Usage) -> int:
    return usage & FULL


def reading(digit: str | None) -> Usage:
    """The mark of a wild cube that is read as this digit."""
    return unit(_READINGS + int(digit, 16)) if digit else 0


class Supply(dict[Usage, int], ABC):
    """Maps a usage to the fewest digit cubes that must yet be added to it, or OVERDRAWN."""

    def __init__(self, zeros: int) -> None:
        #: How many 0 cubes must be used.
        self.zeros = zeros
        #: Searches that found nothing with this supply.
        self.failed: set[Hashable] = set()

    def __missing__(self, usage: Usage) -> int:
        owed = self[usage] = self.owed(usage)
        return owed

    @abstractmethod
    def owed(self, usage: Usage) -> int: ...


class ExactSupply(Supply):
    """Just these digits, and all of them."""

    def __init__(self, usage: Usage) -> None:
        super().__init__(zeros_in(usage))
        self._usage = usage

    def owed(self, usage: Usage) -> int:
        if not contains(self._usage, usage):
            return OVERDRAWN
        owed = total((self._usage - usage) % _FACES_ONLY)
        return owed if owed or usage == self._usage else OVERDRAWN


class MatSupply(Supply):
    """The digits of a position, of which `spare` may come from Resources."""

    def __init__(self, position: Position, spare: int, colours: frozenset[Colour]) -> None:
        super().__init__(_by_face(position.required)[0])
        self._spare = spare
        zones = position.required, position.permitted, position.resources
        self._stock = list(zip(*map(_by_face, zones), strict=True))
        coloured = (tuple(cube for cube in zone if cube.colour in colours) for zone in zones)
        self._coloured = list(zip(*map(_by_face, coloured), strict=True))
        on_mat = sum(required + permitted for required, permitted, _ in self._stock)
        #: The most digit cubes that a Solution could have.
        self.most = on_mat + min(spare, sum(resources for _, _, resources in self._stock))

    def owed(self, usage: Usage) -> int:
        counts = unpack(usage, _READINGS)
        if usage >= unit(_READINGS) and sum(map(bool, counts[_READINGS:])) > 1:
            return OVERDRAWN
        owed = taken = 0
        for digit, (required, permitted, resources) in enumerate(self._stock):
            used = counts[digit]
            if used > required + permitted + resources:
                return OVERDRAWN
            # Cubes that must have a colour come from the first zones that hold one, and what
            # is left of Required is then used before any other cube.
            beyond_required = beyond_mat = 0
            if in_colour := counts[_COLOURED + digit]:
                if in_colour > sum(self._coloured[digit]):
                    return OVERDRAWN
                beyond_required = max(0, in_colour - self._coloured[digit][0])
                beyond_mat = max(0, beyond_required - self._coloured[digit][1])
            owed += max(0, required - used + beyond_required)
            taken += max(beyond_mat, used - required - permitted)
        return owed if taken <= self._spare else OVERDRAWN

    def faces(self, digits: int, longest: int, coloured: bool = False) -> str:
        """The faces that a Solution with this many digits could use, up to `longest` of each."""
        faces = ""
        for face in DIGITS:
            one = usage_of([Use(face)], None, coloured)
            faces += face * sum(self[one * n] <= digits - n for n in range(1, longest + 1))
        return faces


def _by_face(cubes: Cubes) -> list[int]:
    counts = Counter(cube.face for cube in cubes)
    return [counts[face] for face in DIGITS]
