"""The saved form of a tournament."""

from swapsolve.classroom.rosters.pupils import pupils_from_json, pupils_to_json
from swapsolve.classroom.tournaments.clock import MINUTES, Clock
from swapsolve.classroom.tournaments.event import (
    MOST_ROUNDS,
    TABLE_SIZES,
    Round,
    Table,
    Tournament,
)
from swapsolve.core.saved import Damaged, JsonObject, checked, read, read_list

_LATEST_TIME = 1e11


def tournament_to_json(tournament: Tournament) -> JsonObject:
    return {
        **pupils_to_json(tournament.pupils),
        "table_size": tournament.table_size,
        "clock": vars(tournament.clock),
        "absent": sorted(tournament.absent),
        "rounds": [[table._asdict() for table in tables] for tables in tournament.rounds],
    }


def tournament_from_json(data: JsonObject) -> Tournament:
    pupils = pupils_from_json(data)
    tournament = Tournament(
        pupils,
        read(data, "table_size", int),
        _clock(read(data, "clock", dict)),
        frozenset(read_list(data, "absent", int)),
        tuple(_round(tables, len(pupils)) for tables in read_list(data, "rounds", list)),
    )
    _require(tournament.table_size in TABLE_SIZES and len(tournament.rounds) <= MOST_ROUNDS)
    return tournament


def _clock(data: JsonObject) -> Clock:
    since = None if data.get("since") is None else read(data, "since", float)
    clock = Clock(read(data, "minutes", int), read(data, "spent", float), since)
    times = (clock.spent, since or 0.0)
    _require(clock.minutes in MINUTES and all(abs(time) < _LATEST_TIME for time in times))
    return clock


def _round(items: list[object], pupils: int) -> Round:
    tables = tuple(map(_table, items))
    seats = [seat for table in tables for seat in table.seats]
    _require(len(set(seats)) == len(seats) and all(0 <= seat < pupils for seat in seats))
    return tables


def _table(data: object) -> Table:
    seats = tuple(read_list(data, "seats", int))
    scores = tuple(
        None if score is None else checked(score, int, "scores")
        for score in read(data, "scores", list)
    )
    _require(len(seats) == len(scores) and len(seats) in TABLE_SIZES)
    _require(all(abs(score or 0) < 1000 for score in scores))
    return Table(seats, scores)


def _require(is_sound: bool) -> None:
    if not is_sound:
        raise Damaged("A saved tournament is damaged.")
