"""No wrong verdict: against the shared cases, a brute force, and planted Solutions."""

from random import Random

import pytest

from swapsolve.core.budget import Budget
from swapsolve.equations.rules.cubes import SIGNS, read_cubes
from swapsolve.equations.rules.position import Challenge, Position
from swapsolve.equations.rules.referee import check
from swapsolve.equations.rules.rulesets import CLASSIC, ELEMENTARY, MIDDLE
from swapsolve.equations.rules.variations import allowed_in, variation_named
from swapsolve.equations.rules.vocabulary import vocabulary_of
from swapsolve.equations.solver.aims import Aim
from swapsolve.equations.solver.answer import Verdict
from swapsolve.equations.solver.meter import Meter
from swapsolve.equations.solver.reach import is_out_of_reach
from swapsolve.equations.solver.solve import solve
from tests.support.cases import shared_cases
from tests.support.equations_checks import (
    every_rule_set,
    planted_position,
    small_positions,
    with_picks,
)

RULE_SETS = list(every_rule_set(Random(1)))


def title(rules):
    return " ".join((rules.name, *rules.variations))


def verdict(position, challenge, work):
    answer = solve(position, challenge, Budget(work=work))
    assert (answer.solution is not None) == (answer.verdict is Verdict.SOLVED)
    if answer.solution is not None:
        assert check(answer.solution, position, challenge).correct
    return answer.verdict


@pytest.mark.parametrize("case", shared_cases("positions"))
def test_shared_positions_are_never_wrong_and_a_solution_is_found_where_there_is_one(case):
    zones = (read_cubes(case[zone]) for zone in ("required", "permitted", "resources"))
    position = Position(case["goal"], *zones)
    solvable = case["verdict"] == "solved"
    found = verdict(position, Challenge(case["challenge"]), 500_000 if solvable else 50_000)
    # The longest proofs are left to the benchmark.
    assert found == case["verdict"] or (found is Verdict.UNKNOWN and not solvable)


@pytest.mark.parametrize("rules", RULE_SETS, ids=title)
def test_small_positions_agree_with_brute_force(rules):
    size = 4 if rules.variations else 6
    for position, challenge, solution in small_positions(rules, Random(title(rules)), size):
        found = verdict(position, challenge, 200_000)
        if solution is not None:
            assert found is Verdict.SOLVED, (position, challenge, solution)
        elif not vocabulary_of(rules).effect.reuse_signs:  # there the brute force misses some
            assert found is Verdict.IMPOSSIBLE, (position, challenge)


@pytest.mark.parametrize("seed", range(6))
def test_seven_cubes_agree_with_brute_force(seed):
    for position, challenge, solution in small_positions(CLASSIC, Random(seed), 7):
        expected = Verdict.IMPOSSIBLE if solution is None else Verdict.SOLVED
        assert verdict(position, challenge, 200_000) is expected, (position, challenge, solution)


@pytest.mark.parametrize("rules", RULE_SETS, ids=title)
def test_a_planted_solution_is_never_called_impossible(rules):
    random = Random(title(rules))
    for signs in (2, 3, 4, random.randint(5, 11)):
        position, challenge, solution = planted_position(rules, random, signs)
        found = verdict(position, challenge, 8000)
        assert found is not Verdict.IMPOSSIBLE, (position, challenge, solution)


@pytest.mark.parametrize("rules", RULE_SETS, ids=title)
def test_a_planted_solution_is_never_out_of_reach(rules):
    """A search asks this only after much work, so small Solutions would not test it."""
    random = Random(title(rules))
    for signs in (1, 1, 2, 2, 3, 4):
        position, challenge, solution = planted_position(rules, random, signs)
        assert not is_out_of_reach(Aim(position), position, challenge, Meter()), solution


@pytest.mark.parametrize("division", [ELEMENTARY, MIDDLE], ids=title)
def test_a_planted_solution_with_one_cube_for_each_sign_is_never_called_impossible(division):
    random, reuse = Random(title(division)), variation_named("multiple-operations")
    for other in allowed_in(division):
        rules = with_picks(division, [reuse] if other is reuse else [reuse, other], random)
        position, _, solution = planted_position(rules, random, random.randint(3, 5))
        cubes = position.required + position.permitted + position.resources
        signs = {cube.face: cube for cube in cubes if cube.face in SIGNS}
        kept = (*signs.values(), *(cube for cube in cubes if cube.face not in SIGNS))
        cut = random.randrange(len(kept))
        position = Position(position.goal, kept[:cut], kept[cut:], rules=rules)
        if check(solution, position, Challenge.FORCEOUT).correct:  # numerals reuse no cube
            found = verdict(position, Challenge.FORCEOUT, 20_000)
            assert found is not Verdict.IMPOSSIBLE, (position, solution)
