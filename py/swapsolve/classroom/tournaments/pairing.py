"""Drawing a round: neighbours in the standings, with teammates apart and few repeat meetings.

Tables are filled in the order of the standings. Then pupils change places for as long as that
lowers the cost: with nearby tables first, and with any table if a clash remains. While one table
has two of a team and another has none, some change helps, so teammates meet only if their team
outnumbers the tables.
"""

from collections import Counter
from dataclasses import replace
from itertools import combinations, islice
from random import Random

from swapsolve.classroom.tournaments.event import MOST_ROUNDS, Table, Tournament
from swapsolve.classroom.tournaments.standings import merit, tallies
from swapsolve.core.refusal import Refusal

#: Costs, in places of the standings between two pupils at one table.
_TEAMMATES_COST = 100_000
_REPEAT_COST = 40
_NEARBY = 2


def with_next_round(tournament: Tournament, random: Random) -> Tournament:
    if len(tournament.present) < 2:
        raise Refusal("A round needs at least two pupils who are here.")
    if len(tournament.rounds) >= MOST_ROUNDS:
        raise Refusal(f"A tournament has {MOST_ROUNDS} rounds at most.")
    for number, played in enumerate(tournament.rounds, 1):
        if waiting := [str(at) for at, table in enumerate(played, 1) if not table.points]:
            tables = "table" if len(waiting) == 1 else "tables"
            when = "" if number == len(tournament.rounds) else f" in round {number}"
            raise Refusal(f"First enter the scores of {tables} {', '.join(waiting)}{when}.")
    drawn = _Draw(tournament, random).tables()
    tournament = replace(tournament, clock=tournament.clock.reset())
    return tournament.with_round(len(tournament.rounds), drawn)


def table_sizes(pupils: int, usual: int) -> list[int]:
    """As many tables of the usual size as can be, with nobody left alone."""
    count = -(-pupils // 3) if usual == 3 else pupils // 2
    threes = pupils - 2 * count
    sizes = [3] * threes + [2] * (count - threes)
    return sizes if usual == 3 else sizes[::-1]


class _Draw:
    def __init__(self, tournament: Tournament, random: Random) -> None:
        results = tallies(tournament)
        order = random.sample(tournament.present, len(tournament.present))
        order.sort(key=lambda pupil: merit(results[pupil]), reverse=True)
        self._tournament = tournament
        self._place = {pupil: place for place, pupil in enumerate(order)}
        self._meetings = Counter(
            frozenset(pair) for table in tournament.tables for pair in combinations(table.seats, 2)
        )
        self._costs: dict[tuple[int, int], int] = {}
        queue = iter(order)
        sizes = table_sizes(len(order), tournament.table_size)
        self._tables = [list(islice(queue, size)) for size in sizes]

    def tables(self) -> tuple[Table, ...]:
        while self._improve_nearby() or self._mend_clashes():
            pass
        place = self._place.__getitem__
        ordered = sorted(self._tables, key=lambda table: min(map(place, table)))
        return tuple(Table.of(*sorted(table, key=place)) for table in ordered)

    def _improve_nearby(self) -> int:
        tables = self._tables
        return sum(
            self._improve(table, tables[at + 1 : at + 1 + _NEARBY])
            for at, table in enumerate(tables)
        )

    def _mend_clashes(self) -> int:
        return sum(
            self._improve(table, self._tables) for table in filter(self._clashes, self._tables)
        )

    def _clashes(self, table: list[int]) -> bool:
        return any(self._clash_cost(*pair) for pair in combinations(table, 2))

    def _improve(self, table: list[int], others: list[list[int]]) -> bool:
        """Make the best change of places between this table and another, if any helps."""
        changes = (
            (self._gain(table, one, other) + self._gain(second, other, one), one, other, second)
            for one in table
            for second in others
            if second is not table
            for other in second
        )
        gain, one, other, second = max(changes, default=(0, 0, 0, table))
        if gain > 0:
            table[table.index(one)], second[second.index(other)] = other, one
        return gain > 0

    def _gain(self, table: list[int], leaving: int, coming: int) -> int:
        staying = (pupil for pupil in table if pupil != leaving)
        return sum(self._cost(pupil, leaving) - self._cost(pupil, coming) for pupil in staying)

    def _cost(self, one: int, other: int) -> int:
        if (one, other) not in self._costs:
            gap = abs(self._place[one] - self._place[other])
            self._costs[one, other] = self._costs[other, one] = gap + self._clash_cost(one, other)
        return self._costs[one, other]

    def _clash_cost(self, one: int, other: int) -> int:
        teammates = self._tournament.are_teammates(one, other)
        return _TEAMMATES_COST * teammates + _REPEAT_COST * self._meetings[frozenset((one, other))]
