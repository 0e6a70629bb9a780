"""The teacher's working, hints and par."""

import doctest
from pathlib import Path
from random import Random

import pytest

from swapsolve.balance.rules import game
from swapsolve.balance.rules.deal import Look, read_deal
from swapsolve.balance.solver.hints import follow_hints, hint, own_deal, working
from swapsolve.balance.solver.par import par
from swapsolve.core.budget import Budget
from tests.support import balance_checks as checks


@pytest.mark.parametrize(
    "lines",
    [
        "2x + 3 = 11|2x = 8|x = 4",
        "11 = 3 + 2x|8 = 2x|4 = x|x = 4",
        "3(x + 2) = 21|x + 2 = 7|x = 5",
        "3(x − 2) = x/2 + 4|6(x − 2) = x + 8|6x − 12 = x + 8|5x − 12 = 8|5x = 20|x = 4",
        "x/3 + 2 = 7|x/3 = 5|x = 15",
        "x + 2 + 3x + 4 = 10|4x + 6 = 10|4x = 4|x = 1",
        "0.1x + 0.2 = 0.35|0.1x = 0.15|x = 1.5",
        "x = 8/2|x = 4",
        "2(x + 3) = 2x + 6|2x + 6 = 2x + 6",
    ],
)
def test_working_takes_a_teachers_steps(lines):
    first, *_rest = expected = lines.split("|")
    assert [step.text for step in working(read_deal({"equation": first}))] == expected


def test_the_working_of_a_pair_ends_with_a_letter_on_the_left():
    assert working(read_deal({"equation": "6*2=x; 2y=4"}))[-1].text == "x = 12"


@pytest.mark.slow
def test_answers_and_working_against_sympy():
    rng = Random(7)
    texts = [checks.random_equation(rng) for _ in range(150)]
    assert [fault for text in texts for fault in checks.faults_against_sympy(text)] == []


@pytest.mark.slow
def test_hints_end_from_wherever_play_has_wandered():
    rng = Random(11)
    for _ in range(300):
        checks.hints_to_the_end(checks.wander(checks.random_start(rng), rng, rng.randint(0, 14)))


def test_where_the_cards_have_no_room_for_the_teachers_way_the_hint_is_to_undo():
    assert hint(game.start({"equation": "99(99x+1)=x", "look": "letters"})) is None


def test_hints_end_where_the_teachers_lines_would_be_too_large_to_write():
    text = "x/(10^20+1)+x/(10^20+3)=1/(10^20+1)+1/(10^20+3)"
    assert follow_hints(game.start({"equation": text}))[-1].position.answers == {"x": 1}


@pytest.mark.parametrize("text", ["100x=5", "0.5x=1", "x=1+1+1+1+1+1+1", "99(99x+1)=x", "x=8/2"])
def test_what_does_not_fit_cards_opens_in_written_form(text):
    assert own_deal(text).look is Look.WRITTEN


def test_par_can_beat_the_teacher_and_is_not_given_unless_proved():
    deal = own_deal("3(y-2)=y/2")
    assert (par(deal, Budget()), follow_hints(game.begin(deal))[-1].score) == (4, 5)
    assert par(deal, Budget(work=3)) is None
    assert par(own_deal("2x=8", written=True), Budget()) is None


def test_the_manuals_example_runs():
    page = Path(__file__).parents[2] / "docs" / "balance.md"
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, bool(tried)) == (0, True)
