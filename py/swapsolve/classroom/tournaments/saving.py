"""The saved form of a tournament."""

from swapsolve.classroom.rosters.pupils import pupil_from_json, pupils_from_json
from swapsolve.classroom.tournaments.clock import MINUTES, Clock
from swapsolve.classroom.tournaments.event import TABLE_SIZES, Table, Tournament
from swapsolve.classroom.tournaments.record import Record, Score, Seating, Seats, joined
from swapsolve.core.messages import _
from swapsolve.core.saved import Damaged, JsonObject, read, read_list
from swapsolve.storage.shelf import ShelfFormat

_LATEST_TIME = 1e11
#: Its round and pupil, and then the fields of a Score.
_SavedScore = tuple[int, int, int, int | None, Seats, list[tuple[int, int | None]]]


def record_to_json(record: Record) -> JsonObject:
    return {
        "table_size": record.table_size,
        "pupils": [{"id": at, **record.pupils[at]._asdict()} for at in sorted(record.pupils)],
        "clock": {"time": record.clock[0], **vars(record.clock[1])},
        "away": [[pupil, *mark] for pupil, mark in sorted(record.away.items())],
        "seatings": [
            [round_id, time, [[*seats] for seats in tables], is_taken_back]
            for round_id, (time, tables, is_taken_back) in sorted(record.rounds.items())
        ],
        "scores": [
            [*key, time, value, [*seats], sorted(map(list, corrects), key=str)]
            for key in sorted(record.scores)
            for time, value, seats, corrects in record.scores[key]
        ],
    }


def record_from_json(data: JsonObject) -> Record:
    record = _record(data) if "seatings" in data else Record.of(_without_times(data))
    _require(record.table_size in TABLE_SIZES and bool(record.pupils))
    _require(record.away.keys() <= record.pupils.keys())
    for seating in record.rounds.values():
        seated = [seat for table in seating.tables for seat in table]
        _require(len(set(seated)) == len(seated))
        _require(all(_is_table(table, record) for table in seating.tables))
    for (round_id, pupil), scores in record.scores.items():
        _require(round_id in record.rounds and pupil in record.pupils)
        for score in scores:
            _require(abs(score.value or 0) < 1000)
            _require(score.value is None or _is_table(score.seats, record))
    return record


TOURNAMENTS = ShelfFormat("tournaments", record_from_json, record_to_json, joined)


def _record(data: JsonObject) -> Record:
    scores: dict[tuple[int, int], tuple[Score, ...]] = {}
    saved = read(data, "scores", list[_SavedScore], [])
    for round_id, pupil, time, value, seats, corrects in saved:
        score = Score(time, value, seats, frozenset(corrects))
        scores[round_id, pupil] = (*scores.get((round_id, pupil), ()), score)
    marks = read_list(data, "away", tuple[int, int, bool])
    seatings = read_list(data, "seatings", tuple[int, int, tuple[Seats, ...], bool])
    return Record(
        read(data, "table_size", int),
        {read(item, "id", int): pupil_from_json(item) for item in read_list(data, "pupils", dict)},
        (read(read(data, "clock", dict), "time", int), _clock(data["clock"])),
        {pupil: (time, is_away) for pupil, time, is_away in marks},
        {round_id: Seating(time, tables, is_back) for round_id, time, tables, is_back in seatings},
        scores,
    )


def _without_times(data: JsonObject) -> Tournament:
    """As version 1 saved it."""

    def table(item: object) -> Table:
        seats, scores = read(item, "seats", Seats), read(item, "scores", tuple[int | None, ...])
        _require(len(seats) == len(scores))
        return Table(seats, scores)

    return Tournament(
        pupils_from_json(data),
        read(data, "table_size", int),
        _clock(read(data, "clock", dict)),
        frozenset(read_list(data, "absent", int)),
        tuple(tuple(map(table, tables)) for tables in read_list(data, "rounds", list)),
    )


def _clock(data: JsonObject) -> Clock:
    since = None if data.get("since") is None else read(data, "since", float)
    clock = Clock(read(data, "minutes", int), read(data, "spent", float), since)
    times = (clock.spent, since or 0.0)
    _require(clock.minutes in MINUTES and all(abs(time) < _LATEST_TIME for time in times))
    return clock


def _is_table(seats: Seats, record: Record) -> bool:
    return len(record.pupils.keys() & seats) == len(seats) in TABLE_SIZES


def _require(is_sound: bool) -> None:
    if not is_sound:
        raise Damaged(_("A saved tournament is damaged."))
