"""A match: its shakes so far, and where everyone stands."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from swapsolve.core.messages import Words
from swapsolve.equations.match.scoring import match_points, score
from swapsolve.equations.match.setup import Setup
from swapsolve.equations.match.shake import Phase, Shake


@dataclass(frozen=True)
class Match:
    setup: Setup
    shake: Shake
    earlier: tuple[Shake, ...] = ()
    #: Seconds of play at the last move.
    now: int = 0
    #: How far the tutorial has got, if this is its match.
    lessons_done: int = 0

    @property
    def shakes(self) -> tuple[Shake, ...]:
        return (*self.earlier, self.shake)

    @property
    def is_over(self) -> bool:
        if self.shake.phase is not Phase.OVER:
            return False
        if self.setup.shakes:
            return len(self.shakes) >= self.setup.shakes
        return self.now >= self.setup.last_start

    @property
    def totals(self) -> tuple[int, ...]:
        seats = range(len(self.setup.seats))
        return tuple(sum(score(shake, seat) for shake in self.shakes) for seat in seats)

    @property
    def leaders(self) -> tuple[int, ...]:
        """The seats with most points of their own."""
        totals = self.totals
        return tuple(seat for seat, total in enumerate(totals) if total == max(totals))

    @property
    def sides(self) -> list[tuple[int, ...]]:
        """Who plays against whom: each named team, and each seat in none."""
        sides: dict[str | int, tuple[int, ...]] = {}
        for index, seat in enumerate(self.setup.seats):
            side = seat.team or index
            sides[side] = (*sides.get(side, ()), index)
        # A table of teammates has nobody to beat but each other.
        return list(sides.values()) if len(sides) > 1 else [(i,) for i in range(self.shake.players)]

    @property
    def leading_sides(self) -> list[tuple[int, ...]]:
        """The sides with most points: once the match is over, its winners."""
        totals = self.totals
        points = {side: sum(totals[seat] for seat in side) for side in self.sides}
        return [side for side, scored in points.items() if scored == max(points.values())]

    @property
    def match_points(self) -> tuple[float, ...]:
        """What the match pays each seat as things stand, or nothing where it pays nothing."""
        points = self.setup.rules.points
        return match_points(self.totals, points) if points.first else ()

    def team_totals(self, points: Sequence[float]) -> dict[str, float]:
        """Points for each seat, added up for each named team."""
        teams: dict[str, float] = {}
        for seat, scored in zip(self.setup.seats, points, strict=True):
            if seat.team:
                teams[seat.team] = teams.get(seat.team, 0) + scored
        return teams

    def name(self, seat: int) -> Words:
        return self.setup.name(seat)

    def with_shake(self, **changes: Any) -> "Match":
        return replace(self, shake=replace(self.shake, **changes))
