"""Which digits a Solution may use, and which it must.

A *usage* counts the digit cubes in a part of an expression: by face, and by face again for those
that must have a certain colour.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import product, starmap
from operator import add
from typing import NamedTuple

from swapsolve.equations.rules.cubes import DIGITS, Colour, Cubes
from swapsolve.equations.rules.position import Position
from swapsolve.equations.solver.counts import FULL, Counts, contains, total, unit, unpack

Usage = Counts
Usages = tuple[Usage, ...]

#: More than any expression could supply.
OVERDRAWN = 999

#: Joining this many pairs of usages is one unit of work.
USAGES_PER_WORK = 16

_COLOURED = len(DIGITS)
_FACES_ONLY = unit(_COLOURED)


def usage_of(faces: Iterable[str], coloured: bool = False) -> Usage:
    usage = sum(unit(int(face)) for face in faces if face in DIGITS)
    return usage + coloured * usage * _FACES_ONLY


def zeros_in(usage: Usage) -> int:
    return usage & FULL


class Stock(NamedTuple):
    """The digit cubes that any part may draw on. Positions with the same stock share tables."""

    faces: str
    #: Just one cube with any of these faces may be added.
    extras: str
    #: Those of the colour that a sign asks for.
    coloured: str


class Fitting(dict[Usage, Usage]):
    """Maps a usage that the stock can supply to one shared copy of it, and any other to -1."""

    def __init__(self, stock: Stock) -> None:
        most = usage_of(stock.faces) + usage_of(stock.coloured) * _FACES_ONLY
        self._most = [most + usage_of(face) for face in stock.extras] or [most]

    def __missing__(self, usage: Usage) -> Usage:
        self[usage] = usage if any(contains(most, usage) for most in self._most) else -1
        return self[usage]

    def joined(self, firsts: Usages, seconds: Usages) -> frozenset[Usage]:
        """The usages of two sides together."""
        if len(firsts) == 1 == len(seconds):
            usage = self[firsts[0] + seconds[0]]
            return _alone(usage) if usage >= 0 else frozenset()
        return frozenset(map(self.__getitem__, starmap(add, product(firsts, seconds)))) - _UNFIT


_UNFIT = frozenset([-1])


@lru_cache(maxsize=1 << 12)
def _alone(usage: Usage) -> frozenset[Usage]:
    return frozenset([usage])


class Supply(dict[Usage, int], ABC):
    """Maps a usage to the fewest digit cubes that must yet be added to it, or OVERDRAWN."""

    def __init__(self, zeros: int, token: object) -> None:
        #: How many 0 cubes must be used.
        self.zeros = zeros
        #: Stands for this supply in a key.
        self.token = token

    def __missing__(self, usage: Usage) -> int:
        owed = self[usage] = self.owed(usage)
        return owed

    @abstractmethod
    def owed(self, usage: Usage) -> int: ...


class ExactSupply(Supply):
    """Just these digits, and all of them."""

    def __init__(self, usage: Usage) -> None:
        super().__init__(zeros_in(usage), usage)
        self._usage = usage

    def owed(self, usage: Usage) -> int:
        if not contains(self._usage, usage):
            return OVERDRAWN
        owed = total((self._usage - usage) % _FACES_ONLY)
        return owed if owed or usage == self._usage else OVERDRAWN


class MatSupply(Supply):
    """The digits of a position, of which `spare` may come from Resources.

    `room` is the most digit cubes that its signs could join.
    """

    def __init__(
        self, position: Position, spare: int, colours: frozenset[Colour], room: float
    ) -> None:
        super().__init__(_by_face(position.required)[0], object())
        self._spare = spare
        zones = position.required, position.permitted, position.resources
        self._counts = list(zip(*map(_by_face, zones), strict=True))
        coloured = (tuple(cube for cube in zone if cube.colour in colours) for zone in zones)
        self._coloured = list(zip(*map(_by_face, coloured), strict=True))
        required, permitted, resources = (_faces(_by_face(zone)) for zone in zones)
        #: The fewest and the most digit cubes that a Solution could have.
        self.fewest = len(required)
        self.most = len(required + permitted) + min(spare, len(resources))
        resources *= bool(spare)
        faces, extras = required + permitted + resources, ""
        if room <= self.fewest + 1:
            faces, extras = required, (permitted + resources) * (room > self.fewest)
        elif spare == 1 < len(resources):
            faces, extras = required + permitted, resources
        in_colour = _faces(map(sum, self._coloured))
        self.stock = Stock("".join(sorted(faces)), "".join(sorted(set(extras))), in_colour)

    def owed(self, usage: Usage) -> int:
        counts = unpack(usage, 2 * _COLOURED)
        owed = taken = 0
        for digit, (required, permitted, resources) in enumerate(self._counts):
            used = counts[digit]
            if not used:
                owed += required
                continue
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


def _by_face(cubes: Cubes) -> list[int]:
    counts = Counter(cube.face for cube in cubes)
    return [counts[face] for face in DIGITS]


def _faces(counts: Iterable[int]) -> str:
    return "".join(face * count for face, count in zip(DIGITS, counts, strict=True))
