"""Pupils who leave or come late. Those who come are seated at tables that have no score yet."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from swapsolve.classroom.tournaments.event import Round, Table, Tournament


def scores_at_stake(tournament: Tournament, pupil: int) -> dict[int, int]:
    """The typed scores, by pupil, that would go if this pupil left their table."""
    for table in tournament.latest:
        if pupil in table.seats and not table.is_finished:
            moving = table.seats if len(table.seats) == 2 else (pupil,)
            typed = zip(table.seats, table.scores, strict=True)
            return {seat: score for seat, score in typed if seat in moving and score is not None}
    return {}


def with_absent(tournament: Tournament, pupil: int, *, has_played: bool = False) -> Tournament:
    """The pupil leaves their table, unless they have played its match."""
    tournament = replace(tournament, absent=tournament.absent | {pupil})
    tables = tournament.latest
    for at, table in enumerate(tables):
        if pupil in table.seats and not (has_played or table.is_finished):
            scores = dict(zip(table.seats, table.scores, strict=True))
            del scores[pupil]
            if len(scores) > 1:
                smaller = Table(tuple(scores), tuple(scores.values()))
                return _with_latest(tournament, (*tables[:at], smaller, *tables[at + 1 :]))
            [alone] = scores
            closed = _with_latest(tournament, _closed(tables, at))
            return closed if alone in closed.absent else _seated(closed, alone)
    return tournament


def with_present(tournament: Tournament, pupil: int) -> Tournament:
    tournament = replace(tournament, absent=tournament.absent - {pupil})
    # Between rounds, a new table would hold up the next draw.
    is_between_rounds = tournament.latest and len(tournament.rounds) not in tournament.unfinished
    if is_between_rounds or pupil not in unseated(tournament):
        return tournament
    return _seated(tournament, pupil)


def unseated(tournament: Tournament) -> list[int]:
    """Those who are here but have no table in the latest round."""
    seated = {pupil for table in tournament.latest for pupil in table.seats}
    return [pupil for pupil in tournament.present if pupil not in seated and tournament.rounds]


def _closed(tables: Round, at: int) -> Round:
    """Close a table. The last one takes its number, so that the others keep theirs."""
    return (*tables[:at], *tables[at + 1 :][-1:], *tables[at + 1 : -1])


def _seated(tournament: Tournament, pupil: int) -> Tournament:
    """Seat a pupil if there is a way: away from teammates first, then moving the fewest."""

    def cost(tables: Round) -> tuple[int, int]:
        pairs = (pair for table in tables for pair in combinations(table.seats, 2))
        return sum(tournament.are_teammates(*pair) for pair in pairs), len(tables)

    best = min(_ways_to_seat(tournament, pupil), key=cost, default=tournament.latest)
    return _with_latest(tournament, best)


def _ways_to_seat(tournament: Tournament, pupil: int) -> Iterator[Round]:
    tables = tournament.latest
    for other in unseated(tournament):
        if other != pupil:
            yield (*tables, Table.of(other, pupil))
    for at, table in reversed(list(enumerate(tables))):
        before, after = tables[:at], tables[at + 1 :]
        if table.is_blank and len(table.seats) == 2:
            yield (*before, Table.of(*table.seats, pupil), *after)
        elif table.is_blank:
            for moved in table.seats:
                staying = Table.of(*(seat for seat in table.seats if seat != moved))
                yield (*before, staying, *after, Table.of(moved, pupil))


def _with_latest(tournament: Tournament, tables: Round) -> Tournament:
    return tournament.with_round(len(tournament.rounds) - 1, tables)
