"""A tournament as it is kept: each fact apart, with its time, so that two copies can be joined.

Joining goes fact by fact, and gives the same in any order and any number of times. The tournament
that the screens show is worked out from the facts. Here pupils and rounds are known by their ids.
"""

from binascii import crc32
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import astuple, dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from swapsolve.classroom.rosters.pupils import Pupil
from swapsolve.classroom.tournaments.clock import Clock
from swapsolve.classroom.tournaments.event import MOST_ROUNDS, Round, Table, Tournament
from swapsolve.storage.copies import merged
from swapsolve.storage.names import unused_name

Seats = tuple[int, ...]


class Seating(NamedTuple):
    time: int
    tables: tuple[Seats, ...]
    is_taken_back: bool = False


class Score(NamedTuple):
    time: int
    #: None once it is cleared.
    value: int | None
    #: The table that it was scored at.
    seats: Seats
    #: The time and value of each score that it corrects.
    corrects: frozenset[tuple[int, int | None]] = frozenset()


@dataclass(frozen=True)
class Record:
    table_size: int
    pupils: Mapping[int, Pupil]
    clock: tuple[int, Clock]
    #: When each pupil was last marked, and whether as away.
    away: Mapping[int, tuple[int, bool]] = field(default_factory=dict)
    rounds: Mapping[int, Seating] = field(default_factory=dict)
    #: By round and pupil. There are several where copies disagree, and the last one stands.
    scores: Mapping[tuple[int, int], tuple[Score, ...]] = field(default_factory=dict)

    @classmethod
    def of(cls, tournament: Tournament) -> "Record":
        """With no times, and with places for ids, so that every device makes the same."""
        return cls(
            tournament.table_size,
            dict(enumerate(tournament.pupils)),
            (0, tournament.clock),
            dict.fromkeys(tournament.absent, (0, True)),
            {
                number: Seating(0, tuple(table.seats for table in tables))
                for number, tables in enumerate(tournament.rounds)
            },
            {
                (number, seat): (Score(0, *scored),)
                for number, tables in enumerate(tournament.rounds)
                for seat, scored in _scored(tables).items()
            },
        )

    @cached_property
    def tournament(self) -> Tournament:
        pupils: dict[str, Pupil] = {}
        for name, team in (self.pupils[pupil] for pupil in self._pupil_ids):
            name = unused_name(name, pupils) if name.casefold() in pupils else name
            pupils[name.casefold()] = Pupil(name, team)
        place = {pupil: at for at, pupil in enumerate(self._pupil_ids)}
        return Tournament(
            tuple(pupils.values()),
            self.table_size,
            self.clock[1],
            frozenset(place[pupil] for pupil, (_time, is_away) in self.away.items() if is_away),
            tuple(_renumbered(tables, place.__getitem__) for tables in self._rounds.values()),
        )

    def other_scores(self, number: int) -> dict[int, list[int]]:
        """By place in the list, what another copy had in this round that no seat shows."""
        round_id, tables = [*self._rounds.items()][number]
        shown = {(seat, value) for seat, (value, _seats) in _scored(tables).items()}
        others = {
            at: {
                score.value
                for score in self.scores.get((round_id, pupil), ())
                if score.value is not None and (pupil, score.value) not in shown
            }
            for at, pupil in enumerate(self._pupil_ids)
        }
        return {at: sorted(values) for at, values in others.items() if values}

    def updated(self, new: Tournament, now: float) -> "Record":
        """Note what differs in `new`, which may have more pupils and rounds but not fewer."""
        old, time = self.tournament, self._time(now)
        pupils, rounds, scores = dict(self.pupils), dict(self.rounds), dict(self.scores)
        for pupil in new.pupils[len(old.pupils) :]:
            pupils[_new_id(pupils, time, pupil)] = pupil
        ids, round_ids = sorted(pupils), iter(self._rounds)
        for drawn in new.rounds:
            tables = _renumbered(drawn, ids.__getitem__)
            round_id = next(round_ids, None)
            round_id = _new_id(rounds, time, tables) if round_id is None else round_id
            if tables == self._rounds.get(round_id):
                continue
            seating = Seating(time, tuple(table.seats for table in tables))
            if round_id not in rounds or rounds[round_id][1:] != seating[1:]:
                rounds[round_id] = seating
            before, after = _scored(self._rounds.get(round_id, ())), _scored(tables)
            for seat in before.keys() | after.keys():
                if before.get(seat) != after.get(seat):
                    score = Score(time, *after.get(seat, (None, ())))
                    scores[round_id, seat] = _correcting(scores.get((round_id, seat), ()), score)
        marked = {ids[at]: (time, at in new.absent) for at in old.absent ^ new.absent}
        clock = self.clock if new.clock == old.clock else (time, new.clock)
        return Record(self.table_size, pupils, clock, {**self.away, **marked}, rounds, scores)

    def settled(self, number: int, at: int, now: float) -> "Record":
        """Keep the score that a seat shows, and drop what another copy had."""
        (round_id, tables), pupil = [*self._rounds.items()][number], self._pupil_ids[at]
        score = Score(self._time(now), *_scored(tables).get(pupil, (None, ())))
        kept = _correcting(self.scores.get((round_id, pupil), ()), score)
        return replace(self, scores={**self.scores, (round_id, pupil): kept})

    def without_round(self, number: int, now: float) -> "Record":
        round_id = [*self._rounds][number]
        seating = self.rounds[round_id]._replace(time=self._time(now), is_taken_back=True)
        return replace(self, rounds={**self.rounds, round_id: seating})

    def _time(self, now: float) -> int:
        """In milliseconds, and later than every fact even if the clock has been set back."""
        times = [self.clock[0], *(time for time, _is_away in self.away.values())]
        times += (seating.time for seating in self.rounds.values())
        times += (score.time for scores in self.scores.values() for score in scores)
        return max(int(now * 1000), max(times) + 1)

    @cached_property
    def _pupil_ids(self) -> list[int]:
        return sorted(self.pupils)

    @cached_property
    def _rounds(self) -> dict[int, Round]:
        """A round that was taken back in one copy stays if it was played in another."""
        scored: dict[int, dict[int, Score]] = {round_id: {} for round_id in sorted(self.rounds)}
        for (round_id, pupil), (*_others, score) in self.scores.items():
            if score.value is not None:
                scored[round_id][pupil] = score
        return {
            round_id: _tables(self.rounds[round_id].tables, scores)
            for round_id, scores in scored.items()
            if scores or not self.rounds[round_id].is_taken_back
        }


def joined(one: Record, other: Record) -> Record | None:
    """None for two tournaments that had one name before tournaments had ids."""
    both = one.pupils.keys() & other.pupils.keys()
    unsalted = (at for at in range(MOST_ROUNDS) if at in one.rounds and at in other.rounds)
    if (
        one.table_size != other.table_size
        or any(one.pupils[pupil] != other.pupils[pupil] for pupil in both)
        or any({*one.rounds[at].tables}.isdisjoint(other.rounds[at].tables) for at in unsalted)
    ):
        return None
    return Record(
        one.table_size,
        {**one.pupils, **other.pupils},
        max(one.clock, other.clock, key=lambda clock: (clock[0], str(astuple(clock[1])))),
        merged(one.away, other.away, max),
        merged(one.rounds, other.rounds, max),
        merged(one.scores, other.scores, lambda *each: _uncorrected({*each[0], *each[1]})),
    )


def _uncorrected(scores: set[Score]) -> tuple[Score, ...]:
    def rank(score: Score) -> tuple[bool, int, int, Seats, str]:
        # A score that was typed outranks one that was cleared without sight of it.
        corrects = str(sorted(map(str, score.corrects)))
        return score.value is not None, score.time, score.value or 0, score.seats, corrects

    corrected = {each for score in scores for each in score.corrects}
    return tuple(sorted((score for score in scores if score[:2] not in corrected), key=rank))


def _correcting(old: Iterable[Score], new: Score) -> tuple[Score]:
    past = frozenset(each for score in old for each in (score[:2], *score.corrects))
    return (new._replace(corrects=past),)


def _new_id(ids: Iterable[int], time: int, thing: object) -> int:
    """After all the others, and unlike what another device adds in the same millisecond."""
    return max(time * 1000, max(ids, default=MOST_ROUNDS) + 1) + crc32(ascii(thing).encode()) % 1000


def _tables(seating: tuple[Seats, ...], scores: Mapping[int, Score]) -> Round:
    """A table that has a score in one copy outlasts a change of seats in another."""
    times = {score.seats: score.time for score in sorted(scores.values(), key=lambda s: s.time)}
    numbers = {seat: at for at, seats in enumerate(seating) for seat in seats}
    present = set(seating)
    played = sorted(times, key=lambda seats: (seats not in present, -times[seats], seats))

    def tables() -> Iterator[Table]:
        seated: set[int] = set()
        for wanted in (*played, *seating):
            seats = tuple(seat for seat in wanted if seat not in seated)
            if len(seats) > 1:
                seated.update(seats)
                yield Table(
                    seats, tuple(scores[at].value if at in scores else None for at in seats)
                )

    last = len(seating)
    return tuple(
        sorted(tables(), key=lambda table: min(numbers.get(at, last) for at in table.seats))
    )


def _scored(tables: Round) -> dict[int, tuple[int, Seats]]:
    return {
        seat: (score, table.seats)
        for table in tables
        for seat, score in zip(table.seats, table.scores, strict=True)
        if score is not None
    }


def _renumbered(tables: Round, number: Callable[[int], int]) -> Round:
    return tuple(Table(tuple(map(number, table.seats)), table.scores) for table in tables)
