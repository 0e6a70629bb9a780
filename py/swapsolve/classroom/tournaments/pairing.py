"""Drawing a round. In order of weight:

1. Each team is spread evenly over the tables, so teammates meet only if they outnumber them.
2. Nobody meets an opponent again.
3. A table of the odd size, where last place pays differently, goes to those who have had it least.
4. Pupils meet their neighbours in the standings.

A search seats the class under the first three, and drops the third and then the second if it
must. Pupils at nearby tables then change places while that helps the fourth.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, product, takewhile
from random import Random

from swapsolve.classroom.tournaments.event import MOST_ROUNDS, Table, Tournament
from swapsolve.classroom.tournaments.standings import merit, missing_scores, tallies
from swapsolve.core.messages import _, sentences
from swapsolve.core.refusal import Refusal

#: How many seats one search may try before it gives up.
MOST_TRIES = 30_000
#: Costs, in places of the standings between two pupils at one table.
_TEAMMATES_COST, _REPEAT_COST = 1_000_000, 1000
_NEARBY_TABLES, _PASSES = 3, 2

#: Here a pupil is a place in the standings, and a set of pupils is an int with a bit for each.
Pupils = int


def with_next_round(tournament: Tournament, random: Random) -> Tournament:
    if len(tournament.present) < 2:
        raise Refusal(_("A round needs at least two pupils who are here."))
    if len(tournament.rounds) >= MOST_ROUNDS:
        raise Refusal(_("A tournament has {most} rounds at most.", most=MOST_ROUNDS))
    if tournament.unfinished:
        raise Refusal(sentences(_("First enter every score."), missing_scores(tournament)))
    results = tallies(tournament)
    order = random.sample(tournament.present, len(tournament.present))
    order.sort(key=lambda pupil: merit(results[pupil]), reverse=True)
    drawn = tuple(
        Table.of(*(order[at] for at in seats)) for seats in _Draw(tournament, order).run()
    )
    tournament = replace(tournament, clock=tournament.clock.reset())
    return tournament.with_round(len(tournament.rounds), drawn)


def table_sizes(pupils: int, usual: int) -> list[int]:
    """As many tables of the usual size as can be, with nobody left alone. Odd ones come last."""
    count = -(-pupils // 3) if usual == 3 else pupils // 2
    threes = pupils - 2 * count
    sizes = [3] * threes + [2] * (count - threes)
    return sizes if usual == 3 else sizes[::-1]


def _members(pupils: Pupils) -> Iterator[int]:
    while pupils:
        yield (pupils & -pupils).bit_length() - 1
        pupils &= pupils - 1


class _Draw:
    def __init__(self, tournament: Tournament, order: list[int]) -> None:
        self._usual = tournament.table_size
        self._sizes = table_sizes(len(order), self._usual)
        self._everyone = (1 << len(order)) - 1
        teams: dict[str | int, Pupils] = defaultdict(int)
        names = [tournament.pupils[pupil].team or pupil for pupil in order]
        for at, name in enumerate(names):
            teams[name] |= 1 << at
        self._team = [teams[name] for name in names]
        self._largest_teams = sorted(teams.values(), key=int.bit_count, reverse=True)
        self._met = [0] * len(order)
        self._meetings: Counter[tuple[int, int]] = Counter()
        self._odd_turns = [0] * len(order)
        place = {pupil: at for at, pupil in enumerate(order)}
        for table in tournament.tables:
            seats = [place[pupil] for pupil in table.seats if pupil in place]
            for one in seats:
                self._odd_turns[one] += len(table.seats) != self._usual
            for one, other in combinations(sorted(seats), 2):
                self._meetings[one, other] += 1
                self._met[one] |= 1 << other
                self._met[other] |= 1 << one
        # What the present search keeps to, and how far it has got.
        self._barred, self._for_odd_table = self._met, self._everyone
        self._is_thorough, self._tries_left = False, 0
        self._dead_ends: set[Pupils] = set()
        self._furthest: list[list[int]] = []

    def run(self) -> list[list[int]]:
        odd_seats = sum(size for size in self._sizes if size != self._usual)
        most_turns = sorted(self._odd_turns)[odd_seats - 1]
        due = sum(1 << at for at, turns in enumerate(self._odd_turns) if turns <= most_turns)
        choices = dict.fromkeys((due, self._everyone))
        tables = self._search(due, [])
        nearly = self._furthest
        tables = tables or (self._search(self._everyone, []) if len(choices) > 1 else [])
        # Someone must meet again, so keep the tables that were found with no rematch.
        self._barred = [0] * len(self._met)
        for for_odd_table in choices:
            tables = tables or self._search(for_odd_table, nearly)
        return self._improved(tables)

    def _search(self, for_odd_table: Pupils, seated: list[list[int]]) -> list[list[int]]:
        """Down the standings first and, if that sticks, from those who are hardest to seat."""
        free = self._everyone - sum(1 << at for seats in seated for at in seats)
        self._for_odd_table, self._dead_ends, self._furthest = for_odd_table, set(), []
        self._is_thorough, self._tries_left = False, 10 * len(self._met)
        if tables := self._filled(seated, free):
            return tables
        self._is_thorough, self._tries_left = True, MOST_TRIES
        return self._filled(seated, free)

    def _filled(self, seated: list[list[int]], free: Pupils) -> list[list[int]]:
        """All the tables, or none. Odd ones are filled first, so that the rest are alike."""
        self._furthest = max(self._furthest, seated, key=len)
        tables = len(self._sizes) - len(seated)
        if not tables or free in self._dead_ends:
            return [] if tables else seated
        size = self._sizes[tables - 1]
        is_odd = size != self._usual
        open_to = free & self._for_odd_table if is_odd else free
        first = [] if is_odd else [self._next_to_seat(free, tables)]
        for seats in self._tables_with(first, open_to, size, free, tables):
            if whole := self._filled([*seated, seats], free - sum(1 << at for at in seats)):
                return whole
        if self._tries_left:
            self._dead_ends.add(free)
        return []

    def _next_to_seat(self, free: Pupils, tables: int) -> int:
        def opponents(pupil: int) -> int:
            team = self._team[pupil] & free
            barred = self._barred[pupil] | (team if team.bit_count() <= tables else 0)
            return (free & ~barred).bit_count()

        return min(_members(free), key=opponents) if self._is_thorough else next(_members(free))

    def _tables_with(
        self, seats: list[int], open_to: Pupils, size: int, free: Pupils, tables: int
    ) -> Iterator[list[int]]:
        """Each way to fill a table that leaves every team an even share of the other tables."""
        if len(seats) == size:
            yield seats
            return
        taken = sum(1 << at for at in seats)
        for at in seats:
            team = self._team[at] & free
            is_full = (team & taken).bit_count() * tables >= team.bit_count()
            open_to &= ~(self._barred[at] | (team if is_full else 1 << at))
        large = takewhile(lambda team: team.bit_count() >= tables, self._largest_teams)
        owed = {
            team: due
            for team in large
            if (due := (team & free).bit_count() // tables - (team & taken).bit_count()) > 0
        }
        is_owed = sum(owed.values()) == size - len(seats)
        options = _members(open_to & sum(owed) if is_owed else open_to)
        if size != self._usual:
            options = iter(sorted(options, key=lambda at: (self._odd_turns[at], -at)))
        elif self._is_thorough:
            options = iter(sorted(options, key=lambda at: abs(at - seats[0])))
        for at in options:
            if not self._tries_left:
                return
            self._tries_left -= 1
            open_to &= ~(1 << at)
            yield from self._tables_with([*seats, at], open_to, size, free, tables)

    def _improved(self, tables: list[list[int]]) -> list[list[int]]:
        for _pass in range(_PASSES):
            tables.sort(key=lambda table: sum(table) / len(table))
            for at, table in enumerate(tables):
                for other in tables[at + 1 : at + 1 + _NEARBY_TABLES]:
                    self._exchange(table, other)
        return sorted(map(sorted, tables))

    def _exchange(self, left: list[int], right: list[int]) -> None:
        """Make the best change of places between two tables, if any helps."""
        gain, one, other = max(
            (self._gain(left, one, other) + self._gain(right, other, one), one, other)
            for one, other in product(left, right)
        )
        if gain > 0:
            left[left.index(one)], right[right.index(other)] = other, one

    def _gain(self, table: list[int], leaving: int, coming: int) -> int:
        if len(table) != self._usual and self._odd_turns[coming] > self._odd_turns[leaving]:
            return -10 * _TEAMMATES_COST
        staying = (pupil for pupil in table if pupil != leaving)
        return sum(self._cost(pupil, leaving) - self._cost(pupil, coming) for pupil in staying)

    def _cost(self, one: int, other: int) -> int:
        repeats = self._meetings.get((one, other) if one < other else (other, one), 0)
        are_teammates = self._team[one] >> other & 1
        return abs(one - other) + _REPEAT_COST * repeats + _TEAMMATES_COST * are_teammates
