"""No wrong verdict: against the reference cases, a brute force, and planted Solutions."""

import re
from fractions import Fraction
from itertools import count
from random import Random

import pytest

from swapsolve.core.budget import Budget
from swapsolve.equations.referee.goals import goal_readings
from swapsolve.equations.referee.ruling import check
from swapsolve.equations.rules.choices import with_variations
from swapsolve.equations.rules.cubes import SIGNS
from swapsolve.equations.rules.position import Challenge, Position, position_from_link
from swapsolve.equations.rules.rulesets import CLASSIC, ELEMENTARY, JUNIOR, MIDDLE
from swapsolve.equations.solver.answer import IMPOSSIBLE, Verdict, Why
from swapsolve.equations.solver.solve import solve
from tests.equations.solver.asking import mat, out_of_reach
from tests.support.cases import shared_cases
from tests.support.equations_checks import (
    every_rule_set,
    on_offer,
    planted_position,
    small_positions,
    with_pick,
)

RULE_SETS = list(every_rule_set(Random(1)))
#: The one reference position whose proof takes longer than a test should.
LONG_PROOF = "16/3"


def title(rules):
    return " ".join((rules.name, *rules.variations, *["first edition"] * rules.first_edition))


def checked(position, challenge, work):
    answer = solve(position, challenge, Budget(work=work))
    assert (answer.solution is not None) == (answer.verdict is Verdict.SOLVED)
    assert (answer.why is not None) == (answer.verdict is Verdict.UNKNOWN)
    if answer.solution is not None:
        assert check(answer.solution, position, challenge).correct
    return answer


@pytest.mark.parametrize("case", [one for one in shared_cases("league") if one["ask"] == "solve"])
def test_league_positions(case):
    position = position_from_link({**case, "variation": ",".join(case["variations"])})
    assert checked(position, Challenge.NEVER, 50_000).verdict == case["verdict"]


@pytest.mark.slow
@pytest.mark.parametrize("case", shared_cases("positions"))
def test_reference_positions(case):
    answer = checked(position_from_link(case), Challenge(case["challenge"]), 200_000)
    assert answer.verdict == ("unknown" if case["goal"] == LONG_PROOF else case["verdict"])


def has_rational_goal(known):
    return isinstance(goal_readings(known.position.goal, known.position.rules)[0].value, Fraction)


def agrees_with_brute_force(positions):
    for position, challenge, solution, is_complete in positions:
        answer = checked(position, challenge, 300_000)
        if solution is not None:
            assert answer.verdict is Verdict.SOLVED, (position, challenge, solution)
        elif is_complete:
            assert answer.verdict is Verdict.IMPOSSIBLE, (position, challenge)
        else:
            assert answer.why in (None, Why.NO_PROOF), (position, challenge)


@pytest.mark.slow
@pytest.mark.parametrize("rules", RULE_SETS, ids=title)
def test_small_positions_agree_with_brute_force(rules):
    size = 4 if rules.variations else 6
    positions = list(small_positions(rules, Random(title(rules)), size))
    assert len(positions) >= 5
    agrees_with_brute_force(positions)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_seven_cubes_agree_with_brute_force(seed):
    agrees_with_brute_force(small_positions(CLASSIC, Random(seed), 7))


@pytest.mark.slow
@pytest.mark.parametrize("rules", RULE_SETS, ids=title)
def test_a_short_planted_solution_is_found_and_a_long_one_is_never_denied(rules):
    random = Random(title(rules))
    for signs in (1, 2, 2):
        planted = (planted_position(rules, random, signs) for _ in count())
        position, challenge, solution, _ = next(filter(has_rational_goal, planted))
        assert checked(position, challenge, 300_000).solution, (position, challenge, solution)
    for signs in (3, 4, random.randint(5, 11)):
        position, challenge, solution, _ = planted_position(rules, random, signs)
        verdict = checked(position, challenge, 6000).verdict
        assert verdict is not Verdict.IMPOSSIBLE, (position, challenge, solution)


@pytest.mark.slow
@pytest.mark.parametrize("rules", RULE_SETS, ids=title)
def test_a_planted_solution_is_never_out_of_reach(rules):
    """A search asks this only after much work, so small Solutions would not test it."""
    random = Random(title(rules))
    for signs in (1, 1, 2, 2, 3, 4):
        position, challenge, solution, _ = planted_position(rules, random, signs)
        assert not out_of_reach(position, challenge), (position, solution)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_a_planted_solution_with_far_powers_on_both_sides_is_never_denied(seed):
    random, rules, tried = Random(seed), with_variations(MIDDLE, ["powers-of-base"]), 0
    while tried < 12:
        one, other = (f"1e{random.choice((1, -1)) * random.randint(11, 60)}" for _ in range(2))
        a, b = random.choices("0123579", k=2)
        signs = random.choices("+-x/*√", k=3)
        sides = [random.sample(side, 2) for side in ((one, a), (other, b))]
        text = f"({signs[0].join(sides[0])}){signs[1]}({signs[2].join(sides[1])})"
        goal = re.sub(r"1e(-?)(\d+)", lambda m: f"({'1/' * len(m[1])}(10^{m[2]}))", text)
        position = mat(goal, f"11{a}{b}{''.join(signs)}", rules=rules)
        if check(text, position, Challenge.NEVER).correct:
            tried += 1
            assert checked(position, Challenge.NEVER, 60_000) != IMPOSSIBLE, text


@pytest.mark.slow
@pytest.mark.parametrize("division", [ELEMENTARY, MIDDLE, JUNIOR], ids=title)
def test_a_planted_solution_with_one_cube_for_each_sign_is_never_called_impossible(division):
    random, reusing = Random(title(division)), with_variations(division, ["multiple-operations"])
    for rules in [reusing, *(with_pick(reusing, name, random) for name in on_offer(reusing))]:
        position, solution = _with_one_cube_for_each_sign(rules, random)
        verdict = checked(position, Challenge.FORCEOUT, 15_000).verdict
        assert verdict is not Verdict.IMPOSSIBLE, (position, solution)


def _with_one_cube_for_each_sign(rules, random):
    while True:
        position, _, solution, _ = planted_position(rules, random, random.randint(3, 4))
        cubes = position.required + position.permitted + position.resources
        signs = {cube.face: cube for cube in cubes if cube.face in SIGNS}
        kept = (*signs.values(), *(cube for cube in cubes if cube.face not in SIGNS))
        cut = random.randrange(len(kept))
        position = Position(position.goal, kept[:cut], kept[cut:], rules=rules)
        if check(solution, position, Challenge.FORCEOUT).correct:  # numerals reuse no cube
            return position, solution
