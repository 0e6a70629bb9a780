import json
from collections import Counter
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from swapsolve.classroom.rosters.pupils import Pupil
from swapsolve.classroom.tournaments import standings
from swapsolve.classroom.tournaments.attendance import (
    scores_at_stake,
    unseated,
    with_absent,
    with_present,
)
from swapsolve.classroom.tournaments.clock import Clock
from swapsolve.classroom.tournaments.event import Table, Tournament, read_score
from swapsolve.classroom.tournaments.pairing import table_sizes, with_next_round
from swapsolve.classroom.tournaments.saving import record_from_json, record_to_json
from swapsolve.core.refusal import Refusal

SAVED = json.loads((Path(__file__).parent / "fixtures" / "tournament-1.json").read_text("utf-8"))


def tournament_of(teams, size=3):
    pupils = tuple(Pupil(f"P{at}", team.strip()) for at, team in enumerate(teams))
    return Tournament(pupils, size, Clock())


def played(tournament, random):
    tournament = with_next_round(tournament, random)
    for table in tournament.latest:
        for seat in table.seats:
            score = random.randrange(6, 30)
            tournament = tournament.with_score(len(tournament.rounds) - 1, seat, score)
    return tournament


def pairs(tables):
    return [pair for table in tables for pair in combinations(sorted(table.seats), 2)]


def seats(tournament):
    return [table.seats for table in tournament.latest]


@pytest.mark.parametrize(
    ("scores", "points"),
    [
        ((9, 20, 3), [4, 6, 2]),
        ((9, 9, 3), [5, 5, 2]),
        ((9, 3, 3), [6, 3, 3]),
        ((0, 0, 0), [4, 4, 4]),
        ((-1, 5), [4, 6]),
        ((5, 5), [5, 5]),
        ((5, None), []),
    ],
)
def test_match_points_follow_the_rules(scores, points):
    assert list(Table(tuple(range(len(scores))), scores).points.values()) == points


def test_nobody_is_left_without_a_table():
    assert table_sizes(10, 3) == [3, 3, 2, 2]
    assert table_sizes(7, 2) == [2, 2, 3]
    for count in range(2, 201):
        for usual in (2, 3):
            sizes = table_sizes(count, usual)
            assert sum(sizes) == count
            assert set(sizes) <= {2, 3}
            assert len(sizes) - sizes.count(usual) <= 2


@pytest.mark.parametrize("seed", range(40))
def test_teammates_are_apart_whenever_they_can_be(seed):
    random = Random(seed)
    count, size = random.randint(4, 36), random.choice((2, 3))
    names = "ABCDEF"[: random.randint(size, 6)]
    tournament = tournament_of([names[at % len(names)] for at in range(count)], size)
    for _ in range(4):
        tournament = played(tournament, random)
        assert sorted(seat for table in seats(tournament) for seat in table) == list(range(count))
        if -(-count // len(names)) <= len(tournament.latest):
            assert not any(tournament.are_teammates(*pair) for pair in pairs(tournament.latest))


def test_a_team_that_outnumbers_the_tables_is_spread_out():
    tournament = with_next_round(tournament_of("AAAABCDEF"), Random(1))
    assert sum(tournament.are_teammates(*pair) for pair in pairs(tournament.latest)) == 1


def test_winners_meet_winners():
    random = Random(3)
    first = with_next_round(tournament_of(" " * 9), random)
    for table in first.latest:
        for seat, score in zip(table.seats, (18, 12, 6), strict=True):
            first = first.with_score(0, seat, score)
    second = with_next_round(first, random)
    assert list(map(set, seats(second))) == list(map(set, zip(*seats(first), strict=True)))


@pytest.mark.parametrize("seed", range(5))
def test_a_class_of_thirty_has_no_repeat_meeting_in_four_rounds(seed):
    random, tournament = Random(seed), tournament_of("ABCDEF" * 5)
    for _ in range(4):
        tournament = played(tournament, random)
    assert max(Counter(pairs(tournament.tables)).values()) == 1


@pytest.mark.parametrize("seed", range(10))
def test_parting_teammates_sends_nobody_far_from_their_standing(seed):
    random = Random(seed)
    tournament = played(played(tournament_of("ABCDEF" * 5), random), random)
    points = [tally.points for tally in standings.tallies(tournament)]
    gaps = [
        abs(points[a] - points[b]) for a, b in pairs(with_next_round(tournament, random).latest)
    ]
    assert max(gaps) <= 4
    assert sum(gaps) / len(gaps) < 1.5


def test_a_round_waits_for_its_scores_and_its_pupils():
    with pytest.raises(Refusal, match="Round 1 is waiting for every table"):
        with_next_round(with_next_round(tournament_of("ABCD"), Random(1)), Random(1))
    with pytest.raises(Refusal, match="at least two"):
        with_next_round(with_absent(tournament_of("AB"), 0), Random(1))


def test_leaving_and_coming_late():
    tables = (Table.of(0, 1), Table((2, 3), (4, 6)), Table.of(4, 5, 6))
    tournament = replace(tournament_of("ABABABC"), rounds=(tables,))
    assert seats(with_absent(tournament, 6)) == [(0, 1), (2, 3), (4, 5)]
    assert seats(with_present(with_absent(tournament, 6), 6)) == seats(tournament)
    assert seats(with_absent(tournament, 2)) == seats(tournament), "a played match stands"
    assert seats(with_absent(tournament, 0)) == [(5, 6), (2, 3), (4, 1)]
    late = with_present(tournament.with_newcomer("Zed", "C"), 7)
    assert seats(late) == [(0, 1, 7), (2, 3), (4, 5, 6)]


def test_latecomers_wait_for_each_other_when_every_table_has_a_score():
    tournament = replace(tournament_of("ABCD"), absent=frozenset({2, 3}))
    tournament = with_present(with_next_round(tournament, Random(1)).with_score(0, 0, 10), 2)
    assert unseated(tournament) == [2]
    assert seats(with_present(tournament, 3))[1] == (2, 3)


def test_latecomers_between_rounds_do_not_hold_up_the_next_draw():
    tournament = played(replace(tournament_of("ABCD"), absent=frozenset({2, 3})), Random(1))
    tournament = with_present(with_present(tournament, 2), 3)
    assert unseated(tournament) == [2, 3]
    assert unseated(with_next_round(tournament, Random(1))) == []


def test_the_first_saved_form_opens_whole():
    record = record_from_json(SAVED)
    assert record_from_json(json.loads(json.dumps(record_to_json(record)))) == record
    tournament = record.tournament
    assert (tournament.absent, tournament.clock) == ({4}, Clock(30, 12.5, 1900000000))
    assert [[[[*part] for part in table] for table in tables] for tables in tournament.rounds] == [
        [[table["seats"], table["scores"]] for table in tables] for tables in SAVED["rounds"]
    ]


def test_standings_and_their_files():
    tournament = record_from_json(SAVED).tournament
    tournament = replace(tournament, rounds=tournament.rounds[:1])
    assert standings.pupils_csv(tournament).splitlines()[1:] == [
        '1,"Ada","Red",6,18,1,1,18,6',
        '2,"Dee","Blue",5,9,1,2,9,5',
        '2,"Eli","Red",5,9,1,2,9,5',
        '4,"\'=1+1","Blue",4,12,1,1,12,4',
        '5,"Cy","",2,-1,1,1,-1,2',
    ]
    assert standings.teams_csv(tournament).splitlines()[1:] == [
        '1,"Red",5.5,11,27,2',
        '2,"Blue",4.5,9,21,2',
    ]
    corrected = tournament.with_score(0, 2, 30)
    assert standings.pupil_standings(corrected)[0][1].name == "Cy"


def test_a_table_that_lacks_a_score_costs_nobody_their_place():
    random = Random(2)
    first = played(tournament_of("ABC" * 3), random)
    second = played(first, random)
    waiting = second.with_score(1, second.latest[0].seats[0], None)
    assert standings.pupil_standings(waiting) == standings.pupil_standings(first)
    assert standings.team_standings(waiting) == standings.team_standings(first)
    for write in (standings.pupils_csv, standings.teams_csv):
        assert "Not final" not in write(second)
        for row in write(waiting).splitlines()[1:]:
            assert "Not final" in row
            assert "Round 2 is waiting for table 1." in row


def test_nobody_has_a_place_before_they_have_played():
    drawn = with_next_round(tournament_of("ABCD"), Random(1))
    assert {place for place, _tally in standings.pupil_standings(drawn)} == {None}


@pytest.mark.parametrize(
    "damage",
    [
        {"table_size": 4},
        {"rounds": [[{"seats": [0, 9], "scores": [1, 2]}]]},
        {"rounds": [[{"seats": [0, 0], "scores": [1, 2]}]]},
        {"rounds": [[{"seats": [0, 1], "scores": [1]}]]},
        {"clock": {"minutes": 30, "spent": float("nan")}},
        {"pupils": []},
        {"absent": [7]},
        {"rounds": [[{"seats": [0, 1], "scores": [1, 2]}, {"seats": [1, 2], "scores": [1, 2]}]]},
    ],
)
def test_a_damaged_tournament_is_refused(damage):
    with pytest.raises(Refusal, match="damaged"):
        record_from_json(SAVED | damage)


def test_typed_scores():
    assert [read_score(text) for text in ("", " 12 ", "−1", "１８", "+0")] == [None, 12, -1, 18, 0]
    for text in ("1.5", "1000", "-", "ten", "²x"):
        with pytest.raises(Refusal, match="whole number"):
            read_score(text)


def test_the_clock():
    clock = Clock(5).started(1000)
    assert (clock.left(1010), clock.left(900), clock.left(9999)) == (290, 300, 0)
    assert clock.paused(1010).left(5000) == 290
    assert clock.paused(1010).started(5000).left(5010) == 280
    assert clock.with_extra_minute(9999).left(10_009) == 50


def test_a_round_waits_for_a_score_that_was_cleared_in_an_earlier_one():
    random = Random(1)
    tournament = played(played(tournament_of(["", "", "", ""], size=2), random), random)
    tournament = tournament.with_score(0, tournament.rounds[0][1].seats[0], None)
    with pytest.raises(Refusal, match="Round 1 is waiting for table 2"):
        with_next_round(tournament, random)


@pytest.mark.parametrize(
    ("size", "scorer", "is_at_stake"), [(2, 0, True), (2, 1, True), (3, 0, True), (3, 1, False)]
)
def test_a_pupil_who_is_away_leaves_a_table_that_has_a_score(size, scorer, is_at_stake):
    tournament = with_next_round(tournament_of([""] * 6, size), Random(1))
    pupils = tournament.latest[0].seats
    tournament = tournament.with_score(0, pupils[scorer], 18)
    assert scores_at_stake(tournament, pupils[0]) == ({pupils[scorer]: 18} if is_at_stake else {})
    after = with_absent(tournament, pupils[0])
    assert sorted(sum(seats(after), ())) == after.present
    assert any(18 in table.scores for table in after.latest) != is_at_stake
    assert with_absent(tournament, pupils[0], has_played=True).rounds == tournament.rounds


def every_draw(pupils, sizes):
    if not pupils:
        yield []
        return
    first, *others = pupils
    for size in set(sizes):
        fewer = [*sizes]
        fewer.remove(size)
        for partners in combinations(others, size - 1):
            for rest in every_draw([each for each in others if each not in partners], fewer):
                yield [Table.of(first, *partners), *rest]


@pytest.mark.parametrize("size", [2, 3])
@pytest.mark.parametrize(
    "count", [4, 5, 6, 7, 8, *(pytest.param(n, marks=pytest.mark.slow) for n in (9, 10))]
)
def test_no_draw_parts_more_teammates_or_avoids_a_rematch_that_this_one_has(count, size):
    draws = [set(pairs(draw)) for draw in every_draw(range(count), table_sizes(count, size))]
    for seed in range(24):
        random = Random(seed)
        teams = random.choices(" " * (seed % 4) * 2 + "ABCD"[: seed % 5] or " ", k=count)
        tournament = tournament_of(teams, size)
        mates = {pair for pair in combinations(range(count), 2) if tournament.are_teammates(*pair)}
        fewest = min(len(draw & mates) for draw in draws)
        allowed = [draw for draw in draws if len(draw & mates) == fewest]
        for _ in range(count):
            met = set(pairs(tournament.tables))
            tournament = played(tournament, random)
            drawn = set(pairs(tournament.latest))
            assert drawn in allowed
            assert met.isdisjoint(drawn) == any(map(met.isdisjoint, allowed))


@pytest.mark.parametrize(
    ("teams", "size", "rounds"), [(" " * 25, 3, 4), ("ABCDE" * 5, 3, 4), (" " * 25, 2, 5)]
)
@pytest.mark.parametrize("seed", range(8))
def test_nobody_has_the_odd_table_twice_before_others_have_had_it(teams, size, rounds, seed):
    random, tournament = Random(seed), tournament_of(teams, size)
    for _ in range(rounds):
        tournament = played(tournament, random)
    odd = [seat for table in tournament.tables if len(table.seats) != size for seat in table.seats]
    assert len(odd) == len(set(odd)) > rounds
