"""The leagues' wider rules: a writer's own Goal, wild signs, any power of the base, and towers."""

import pytest

from swapsolve.equations.numbers import arithmetic
from swapsolve.equations.rules import choices
from swapsolve.equations.rules.choices import variation_named, with_variations
from swapsolve.equations.rules.meanings import Effect, Operator
from swapsolve.equations.rules.position import Challenge
from swapsolve.equations.rules.rulesets import BASIC, CLASSIC, ELEMENTARY, JUNIOR, MIDDLE
from swapsolve.equations.solver.answer import IMPOSSIBLE
from tests.equations.solver.asking import answer, mat


def asked(division, picks, goal, *zones, challenge=Challenge.NEVER):
    return answer(mat(goal, *zones, rules=with_variations(division, picks.split())), challenge)


@pytest.mark.parametrize(
    ("division", "picks", "goal", "cubes", "reading"),
    [
        (ELEMENTARY, "0-wild", "10", "53x", "15w"),
        (MIDDLE, "0-wild", "703", "22+", "7−w3"),
        (MIDDLE, "factorial", "17/16", "98+", "17!÷16!"),
        (MIDDLE, "0-wild factorial", "0", "83x", "4w!"),
        (JUNIOR, "x-wild", "8x2", "33+", "8−w2"),
    ],
)
def test_a_witness_says_how_it_reads_the_goal(division, picks, goal, cubes, reading):
    assert asked(division, picks, goal, cubes).solution.partition("=")[2] == reading


def test_a_goal_that_is_met_as_it_lies_gets_no_reading():
    assert "=" not in asked(MIDDLE, "0-wild factorial", "10", "", "", "5220+x").solution


@pytest.mark.parametrize(
    ("division", "picks", "goal", "cubes"),
    [
        (ELEMENTARY, "0-wild", "70", "80x"),  # 8×9 is 72, but the 0 cannot be both 9 and 2
        (MIDDLE, "0-wild", "14", "34020"),  # (3+4)×2 needs two different signs
        (MIDDLE, "percent", "51", "501+"),  # two digits only next to %
        (MIDDLE, "multiple-of=7", "99x99", "71+"),  # too large a Goal
        (MIDDLE, "factors", "25", "64*x"),  # 6^4 is past 1,000
        (BASIC, "", "2+3x4", "54x"),  # the usual order only
    ],
)
def test_the_rules_limits_are_kept(division, picks, goal, cubes):
    assert asked(division, picks, goal, cubes) == IMPOSSIBLE


def test_goal_and_solution_share_their_factorials():
    # 3!+3! is 4!÷2, with three in all.
    assert asked(MIDDLE, "factorial", "4/2", "33+") == IMPOSSIBLE
    assert asked(MIDDLE, "factorial", "4/2", "36+").solution.endswith("=4!÷2")


@pytest.mark.parametrize(
    ("permitted", "resources", "is_solved"),
    [("5+", "0", True), ("50", "+", True), ("5", "0+", False), ("0+", "0", True)],
)
def test_a_wild_cube_from_resources_is_the_one_that_now_may_take(permitted, resources, is_solved):
    found = asked(MIDDLE, "0-wild", "12", "", permitted, resources + "√", challenge=Challenge.NOW)
    assert found.solution if is_solved else found == IMPOSSIBLE


def test_one_wild_sign_may_be_used_again():
    assert asked(MIDDLE, "0-wild multiple-operations", "24", "7890").solution.count("+w") == 2


@pytest.mark.parametrize(
    ("division", "picks", "goal", "cubes", "needed"),
    [
        (MIDDLE, "", "10^47", "11x", "1e"),
        (MIDDLE, "", "3x(10^99)", "31x", "1e99"),
        (MIDDLE, "", "10^81", "10+", "1e81"),
        (MIDDLE, "", "10", "199x√", "1e81"),
        (MIDDLE, "", "(10^40)+1", "11+", "1e40"),
        (MIDDLE, "", "(10^90)-(10^20)", "119-√", "1e"),
        (MIDDLE, "", "10^61", "117*/", "1e"),
        (MIDDLE, "", "((10^50)+1)x(10^70)", "111+x", "1e"),
        (JUNIOR, "factors", "99^4", "1x", "1e9800"),
        (JUNIOR, "factors base=11", "99", "1x", "1e107"),
    ],
)
def test_any_power_of_the_base_is_found(division, picks, goal, cubes, needed):
    assert needed in asked(division, f"powers-of-base {picks}", goal, cubes).solution


@pytest.mark.parametrize("cubes", ["117+/", "11-", "113x-", "19√", "111+-", "11-√", "1129+/*"])
def test_no_power_of_the_base_is_left_out_of_a_proof(cubes):
    assert asked(MIDDLE, "powers-of-base", "62", cubes) == IMPOSSIBLE


def test_a_tower_in_the_goal_is_met_by_its_remainder_alone():
    assert asked(JUNIOR, "multiple-of=11", "5^(7^48)", "23+").solution
    assert asked(JUNIOR, "multiple-of=11", "5^(7^48)", "22+") == IMPOSSIBLE


def test_a_tower_may_be_the_solution_in_junior_only():
    assert asked(MIDDLE, "multiple-of=11", "5", "999**") == IMPOSSIBLE
    assert asked(JUNIOR, "multiple-of=11", "5", "999**").solution == "9^(9^9)"


def test_factors_are_counted_past_the_size_limit():
    assert "9^9" in asked(JUNIOR, "factors", "(2x(9^9))+1", "999**x").solution


def test_a_sign_with_no_algebra_is_never_taken_for_one_on_whole_numbers(monkeypatch):
    def harmonic(left, right):
        return arithmetic.divide(arithmetic.multiply(left, right), arithmetic.add(left, right))

    effect = Effect(operators=(Operator("rem", "/", harmonic, "in parallel with"),))
    trial = variation_named("sideways")._replace(name="parallel", effect=effect)
    monkeypatch.setattr(choices, "VARIATIONS", (*choices.VARIATIONS, trial))
    assert "rem" in asked(CLASSIC, "parallel", "8", "843x/").solution  # (8 rem 4)×3, through 8÷3
    assert "rem" in asked(CLASSIC, "parallel", "√2", "88√√/").solution  # of irrationals
    assert asked(CLASSIC, "parallel", "11", "843x/") == IMPOSSIBLE
