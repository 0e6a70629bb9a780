"""A finished shake keeps its score. The fixture was played by the first release."""

import json
from dataclasses import replace
from functools import reduce
from pathlib import Path

import pytest

from swapsolve.core.refusal import Refusal
from swapsolve.equations.match import moves, undo
from swapsolve.equations.match.game import play, start, with_ruling
from swapsolve.equations.match.setup import Seat, Setup, setup_from_json, setup_to_json
from swapsolve.equations.notation.tokens import LONGEST_EXPRESSION
from swapsolve.equations.rules.choices import with_variations
from swapsolve.equations.rules.house_rules import with_setting
from swapsolve.equations.rules.rule_forms import rules_from_json
from swapsolve.equations.rules.rulesets import CLASSIC, MIDDLE
from tests.support.cases import CASES
from tests.support.matches import TOURNAMENT_ROLL, fixed_match, people, played

SAVED = json.loads((Path(__file__).parent / "fixtures/matches-1.json").read_text(encoding="utf-8"))
NO_PICKS = replace(MIDDLE, pick_variations=False)


def replayed(saved):
    return reduce(play, saved["moves"], start(saved["deal"]))


@pytest.mark.parametrize("saved", SAVED, ids=lambda saved: saved["note"])
def test_a_first_edition_match_replays_to_the_same_score(saved):
    match = replayed(saved)
    assert list(match.totals) == saved["totals"]
    assert (list(match.leaders), match.is_over) == (saved["winners"], saved["over"])
    assert match.shakes[0].answers[0].ruling.kind == saved["first_ruling"]


def test_a_saved_bonus_stays_legal_and_the_next_shake_is_by_the_new_rules():
    storage = json.loads((CASES / "storage-1.json").read_text(encoding="utf-8"))
    [text] = (text for key, text in storage.items() if ":game:equations:" in key)
    saved = json.loads(text)["data"]
    match = replayed(saved)
    assert match.totals == (6, 2)
    match = played(match, "never0", "write1", moves.roll(saved["deal"]["roll"]))
    assert [shake.rules.first_edition for shake in match.shakes] == [True, True, False]


def challenged(rules=CLASSIC, players=2):
    return played(fixed_match(rules, players), "goal0 5", "never1")


def test_a_solution_is_saved_with_its_ruling():
    match = challenged()
    assert with_ruling(match, "7@write0 2+3") == "7@write0:correct 2+3"
    assert with_ruling(match, "write0:correct 2+2") == "write0:wrong-value 2+2"
    for other in ("write0 2+", "write0", "begin0"):
        assert with_ruling(match, other) == other


@pytest.mark.parametrize(
    ("move", "totals"),
    [
        ("write0:correct 2+2", (10, 6)),
        ("write0:correct 2 ? 3", (10, 6)),
        ("write0:numeral 2+3", (6, 10)),
    ],
)
def test_a_saved_ruling_stands_whatever_the_referee_now_says(move, totals):
    assert play(challenged(), move).totals == totals


def test_a_later_edition_is_refused():
    with pytest.raises(Refusal, match="newer version"):
        played(challenged(), "write0", f"roll:3 {TOURNAMENT_ROLL}")


def test_the_longest_expression_fits_a_move():
    match, text = challenged(), "2+" + " " * (LONGEST_EXPRESSION - 3) + "3"
    assert play(match, with_ruling(match, f"99999@write0 {text}")).totals == (10, 6)
    with pytest.raises(Refusal, match="500"):
        play(match, f"write0 ({text})")


def test_the_setter_lays_only_cubes_and_the_writer_reads_them():
    match = fixed_match(with_variations(NO_PICKS, ["0-wild", "factorial"]))
    for goal in ("15w", "3!"):
        with pytest.raises(Refusal, match="Each writer"):
            play(match, f"goal0 {goal}")
    assert played(match, "goal0 10", "never1", "write0 5x3=15w").totals == (6, 2)


@pytest.mark.parametrize(("right", "wrong"), [(3, 1), (20, 12)])
def test_agreeing_follows_house_points(right, wrong):
    rules = rules_from_json({"name": "classic", "points.right": right, "points.wrong": wrong})
    assert played(challenged(rules, 3), "with2", "write0").totals == (wrong, right, right)


def test_agreeing_never_pays_more_than_winning():
    assert with_setting(MIDDLE, "points.right", 3).points.for_agreeing == 3


def test_the_length_of_a_match_is_not_part_of_its_rules():
    setup = Setup(MIDDLE, people(2), shakes=0, minutes=12)
    assert (setup.last_start, setup.last_play) == (12 * 60, 17 * 60)
    assert setup_from_json(setup_to_json(setup)) == setup
    assert replace(setup, shakes=4).last_start == 0


def states_of(match, *texts):
    states = [match]
    for text in texts:
        states.append(play(states[-1], text))
    return states


def test_undo_gives_back_no_time():
    match = fixed_match(NO_PICKS, shakes=0)
    assert undo.earliest(states_of(match, "5@goal0 5", "9@permit1 0")) == 0
    assert undo.earliest(states_of(match, "130@late", "135@goal0 5")) == 1
    assert undo.earliest(states_of(match, "5@goal0 5", "2100@stop")) == 2
    assert undo.earliest(states_of(match, "5@goal0 5", "9@never1", "1900@write0")) == 3


def test_seats_that_nobody_named():
    setup = Setup(CLASSIC, (Seat(), Seat(level=1), Seat(level=1), Seat("Bo", 2)))
    assert [str(setup.name(seat)) for seat in range(4)] == ["You", "Pip", "Pip 2", "Bo"]
    assert setup_to_json(setup)["seats"][1] == {"level": 1}
