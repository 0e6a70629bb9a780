"""Joining two copies of a tournament that were changed apart."""

import json
from dataclasses import replace
from functools import reduce
from itertools import count, permutations
from random import Random

import pytest

from swapsolve.classroom.rosters.pupils import Pupil
from swapsolve.classroom.tournaments.attendance import with_absent, with_present
from swapsolve.classroom.tournaments.clock import Clock
from swapsolve.classroom.tournaments.event import Table, Tournament
from swapsolve.classroom.tournaments.pairing import with_next_round
from swapsolve.classroom.tournaments.record import Record, joined
from swapsolve.classroom.tournaments.saving import record_from_json, record_to_json
from swapsolve.core.refusal import Refusal

TIME = count(1_900_000_000)
TABLES = (Table.of(0, 1), Table.of(2, 3), Table.of(4, 5))
OTHER_TABLES = (Table.of(0, 2), Table.of(1, 4), Table.of(3, 5))


def changed(record, step, *args, now=None):
    new = step(record.tournament, *args)
    record = record.updated(new, now or next(TIME))
    assert record.tournament == new
    return record_from_json(json.loads(json.dumps(record_to_json(record))))


def scored(record, pupil, score, number=0, now=None):
    return changed(record, Tournament.with_score, number, pupil, score, now=now)


def both(one, other):
    whole = joined(one, other)
    assert whole == joined(other, one) == joined(whole, one) == joined(other, whole)
    return whole


def scores(record, number=0):
    tables = record.tournament.rounds[number]
    pairs = (pair for table in tables for pair in zip(*table, strict=True))
    return {seat: score for seat, score in pairs if score is not None}


NEW = Record.of(Tournament(tuple(map(Pupil, "ABCDEF")), 2, Clock()))
DRAWN = changed(NEW, Tournament.with_round, 0, TABLES)


def test_scores_from_each_copy_are_all_there():
    assert scores(both(scored(DRAWN, 0, 12), scored(DRAWN, 1, 7))) == {0: 12, 1: 7}


@pytest.mark.parametrize("correction", [3, None])
def test_a_correction_replaces_what_it_corrects_though_the_clock_was_set_back(correction):
    first = scored(DRAWN, 0, 12)
    whole = both(scored(first, 1, 7), scored(first, 0, correction, now=5))
    assert whole.tournament.latest[0].scores == (correction, 7)
    assert whole.other_scores(0) == {}


def test_two_scores_for_one_seat_both_show_until_one_is_kept():
    earlier, later = scored(DRAWN, 0, 12), scored(DRAWN, 0, 11)
    whole = both(earlier, later)
    assert (scores(whole), whole.other_scores(0)) == ({0: 11}, {0: [12]})
    for chosen, score in ((whole.settled(0, 0, 1), 11), (scored(whole, 0, 12), 12)):
        again = both(both(chosen, earlier), later)
        assert (scores(again), again.other_scores(0)) == ({0: score}, {})


def test_a_round_drawn_in_one_copy_and_a_correction_in_the_other():
    first = scored(DRAWN, 0, 12)
    whole = both(changed(first, Tournament.with_round, 1, OTHER_TABLES), scored(first, 0, 21))
    assert (whole.tournament.latest, scores(whole)) == (OTHER_TABLES, {0: 21})


def test_a_round_drawn_in_each_copy_at_one_moment():
    one, other = (changed(NEW, Tournament.with_round, 0, x, now=9) for x in (TABLES, OTHER_TABLES))
    assert set(both(one, other).tournament.rounds) == {TABLES, OTHER_TABLES}


def test_a_round_that_is_taken_back_stays_so_unless_it_was_played():
    taken_back = DRAWN.without_round(0, next(TIME))
    assert both(taken_back, DRAWN).tournament.rounds == ()
    played = scored(DRAWN, 0, 12)
    whole = both(taken_back, played)
    assert whole.tournament == played.tournament
    assert scored(whole, 0, None).tournament == DRAWN.tournament


def test_a_table_with_a_score_outlasts_a_change_of_seats():
    whole = both(scored(scored(DRAWN, 0, 12), 1, 7), changed(DRAWN, with_absent, 0))
    assert Table((0, 1), (12, 7)) in whole.tournament.latest
    assert whole.tournament.absent == {0}


def test_newcomers_are_never_made_one():
    one, other = (changed(NEW, Tournament.with_newcomer, "Zed", "") for _ in range(2))
    assert [pupil.name for pupil in both(one, other).tournament.pupils[6:]] == ["Zed", "Zed (2)"]


@pytest.mark.parametrize(
    "change", [{"pupils": NEW.tournament.pupils[::-1]}, {"rounds": (OTHER_TABLES,)}]
)
def test_namesakes_from_before_ids_stay_apart(change):
    assert (
        joined(Record.of(DRAWN.tournament), Record.of(replace(DRAWN.tournament, **change))) is None
    )


def random_change(record, random):
    tournament = record.tournament
    pupil, kind = random.randrange(len(tournament.pupils)), random.randrange(9)
    if kind == 0:
        return changed(record, Tournament.with_newcomer, f"N{random.randrange(4)}", "")
    if kind in (1, 2):
        step = with_present if pupil in tournament.absent else with_absent
        # Not `changed`, as a table that a join had to break up may come back.
        return record.updated(step(tournament, pupil), next(TIME))
    if not tournament.unfinished:
        return changed(record, with_next_round, random)
    number = random.randrange(len(tournament.rounds))
    if kind == 3 and all(table.is_blank for table in tournament.rounds[number]):
        return record.without_round(number, next(TIME))
    for table in tournament.rounds[number][: random.randrange(5)]:
        for seat in table.seats:
            tournament = tournament.with_score(number, seat, random.randrange(30))
    return record.updated(tournament, next(TIME))


@pytest.mark.parametrize("seed", range(30))
def test_three_devices_come_to_one_tournament_with_every_score_in_sight(seed):
    random = Random(seed)
    start = Record.of(Tournament(tuple(map(Pupil, "ABCDEFG")), random.choice((2, 3)), Clock()))
    copies = [changed(start, with_next_round, random)] * 3
    for _ in range(30):
        at = random.randrange(3)
        if random.random() < 0.2:
            copies[at] = both(copies[at], random.choice(copies))
        else:
            try:
                copies[at] = random_change(copies[at], random)
            except Refusal:
                continue
    whole, *others = (reduce(joined, order) for order in permutations(copies))
    assert others == [whole] * 5
    assert record_from_json(json.loads(json.dumps(record_to_json(whole)))) == whole
    in_sight = {
        (at, value)
        for number in range(len(whole.tournament.rounds))
        for at, values in (
            *((at, [score]) for at, score in scores(whole, number).items()),
            *whole.other_scores(number).items(),
        )
        for value in values
    }
    corrected = {
        (*key, *old) for key, each in whole.scores.items() for x in each for old in x.corrects
    }
    for copy in copies:
        for key, each in copy.scores.items():
            for score in each:
                if score.value is not None and (*key, *score[:2]) not in corrected:
                    assert (sorted(whole.pupils).index(key[1]), score.value) in in_sight
