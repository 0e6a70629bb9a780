"""Drills have proved keys, and their variations matter."""

from dataclasses import replace
from random import Random

import pytest

from swapsolve.core.budget import Budget
from swapsolve.core.refusal import Refusal
from swapsolve.equations.bots.finder import Finder
from swapsolve.equations.puzzles.practice import variation_matters
from swapsolve.equations.puzzles.puzzle import Call, Puzzle, PuzzleKind
from swapsolve.equations.referee.mat_check import check_position
from swapsolve.equations.referee.ruling import check
from swapsolve.equations.rules.choices import added_variations, effect_of, variation_named, without
from swapsolve.equations.rules.position import Challenge
from swapsolve.equations.rules.rulesets import Division
from swapsolve.equations.rules.variations import VARIATIONS
from swapsolve.equations.training.drills import deal_drill
from swapsolve.equations.training.lessons import written_lesson
from swapsolve.equations.training.plan import Plan


def checked_drill(plan, number):
    drill = deal_drill(plan, number, Random(number), Budget(work=3_000_000))
    mat, finder = drill.position, Finder(Budget(work=5_000_000))
    assert Puzzle.from_json(drill.to_json()) == drill
    check_position(mat)
    assert mat.rules.division is plan.division
    assert set(added_variations(mat.rules)) <= set(plan.choices)
    if plan.choices:
        assert plan.choices[number % len(plan.choices)] in mat.rules.variations
    if drill.kind is PuzzleKind.CALL:
        assert not mat.why_not_now()
        assert finder.rules_out(mat, Challenge.NOW) == (drill.right_call is not Call.NOW)
    assert finder.rules_out(mat, Challenge.NEVER) == drill.impossible
    for choice in added_variations(mat.rules) if drill.solution else ():
        plain = replace(mat, rules=without(mat.rules, choice))
        holds = check(drill.solution, plain, drill.challenge).correct
        assert not holds or effect_of(choice).fewest_signs
        # A variation that is added later may be one that never makes a difference.
        if written_lesson(variation_named(choice).name):
            assert variation_matters(mat, drill.solution, finder, choice, drill.challenge)
    return drill


@pytest.mark.parametrize("variation", VARIATIONS, ids=lambda one: one.name)
def test_each_variation_is_dealt(variation):
    checked_drill(Plan.of_variation(variation), len(variation.name))


@pytest.mark.slow
@pytest.mark.parametrize("division", Division)
def test_every_choice_of_a_division_is_dealt_in_a_mix(division):
    plan = Plan(division, tuple(Plan(division).on_offer))
    drills = [checked_drill(plan, number) for number in range(len(plan.choices) or 5)]
    assert {drill.kind for drill in drills} == {PuzzleKind.WRITE, PuzzleKind.CALL}
    assert not plan.choices or any(len(added_variations(one.position.rules)) > 1 for one in drills)


def test_every_call_is_an_answer():
    plan = Plan(Division.BASIC, kind=PuzzleKind.CALL)
    assert {checked_drill(plan, number).right_call for number in range(8)} == set(Call)


def test_a_drill_that_cannot_be_dealt_in_time_is_refused():
    with pytest.raises(Refusal, match="could not deal"):
        deal_drill(Plan(), 0, Random(1), Budget(work=100))


def test_a_plan_is_read_in_any_ordinary_spelling():
    plan = Plan.from_link(
        {"rules": " Junior", "variation": "× Wild".replace(" W", "-W") + ", BASE,"}
    )
    assert plan.choices == ("base=11", "base=12", "base=8", "base=9", "x-wild")
    assert Plan.from_link(plan.to_link()) == plan
    assert Plan.from_link({"variation": "sideways,x-wild"}) == Plan(Division.JUNIOR, ("x-wild",))
