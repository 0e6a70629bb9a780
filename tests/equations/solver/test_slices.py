"""Going on from where a search stopped, and settling one turn from another."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from swapsolve.core.budget import Budget
from swapsolve.equations.rules.choices import with_variations
from swapsolve.equations.rules.cubes import read_cubes
from swapsolve.equations.rules.position import Challenge, Position
from swapsolve.equations.rules.rulesets import JUNIOR, MIDDLE
from swapsolve.equations.solver.answer import IMPOSSIBLE, OUT_OF_TIME, Answer, Verdict
from swapsolve.equations.solver.settle import settle
from swapsolve.equations.solver.slices import Slices, solve_further
from swapsolve.equations.solver.solve import Solver, solve
from tests.equations.solver.asking import HARD, mat

NOW, NEVER, FORCEOUT = Challenge


@pytest.mark.parametrize(
    "position",
    [
        mat("59÷2", "+x", "*/268", "++00003"),
        mat("71÷8", "0366", "*+29", "+-/177xx√"),
        mat("97", "0258/", rules=with_variations(MIDDLE, ["0-wild", "factorial"])),
        mat("1÷49", "2345+x/", rules=with_variations(JUNIOR, ["multiple-of=9"])),
    ],
)
@pytest.mark.slow
def test_short_slices_reach_the_same_verdict_with_little_more_work(position):
    whole = Budget()
    verdict = solve(position, NEVER, whole).verdict
    solver, slices = Solver(position, NEVER), [Budget(work=1000)]
    while not (answer := solver.run(slices[-1])).is_final and len(slices) < 1000:
        slices.append(Budget(work=1000))
    assert answer.verdict is verdict is not Verdict.UNKNOWN
    assert len(slices) > 3
    assert sum(each.spent for each in slices) < 1.5 * whole.spent


def test_another_question_between_slices_loses_nothing():
    position, slices, whole = mat("59÷2", "+x", "*/268", "++00003"), Slices(), Budget()
    solve(position, NEVER, whole)
    assert slices.solve(position, NEVER, Budget(work=whole.spent * 0.7)) == OUT_OF_TIME
    assert slices.solve(mat("9", "45+", rules=MIDDLE), NEVER, Budget()).solution
    assert slices.solve(position, NEVER, Budget(work=whole.spent * 0.7)) == IMPOSSIBLE
    assert slices.solve(position, NEVER, Budget(work=0)) == IMPOSSIBLE


def test_turns_that_ask_the_same_never_share_one_search():
    before, after = mat("59÷2", "+x", "*/26", "++000038"), mat("59÷2", "x+", "*/268", "++00003")
    slices, whole = Slices(), Budget()
    solve(after, NEVER, whole)
    assert slices.solve(before, NEVER, Budget(work=whole.spent * 0.7)) == OUT_OF_TIME
    assert slices.solve(after, NEVER, Budget(work=whole.spent * 0.7)) == IMPOSSIBLE


def test_a_later_turn_settles_an_earlier_one_with_no_search():
    later = solve_further(mat("17", "89+"), FORCEOUT, 5)
    assert later.solution
    assert solve_further(mat("17", "8", "", "9+1234x-"), NEVER, 0) == later


def test_a_solution_settles_only_the_questions_that_it_answers():
    early, known = mat("17", "8", "", "9+1"), {(mat("17", "89+"), FORCEOUT): solved("8+9")}
    assert settle(early, NEVER, known) == solved("8+9")
    assert settle(early, NOW, known) is None
    assert settle(mat("17", "81", "", "9+"), NEVER, known) is None


def test_nothing_follows_from_an_unknown_or_from_another_shake():
    assert settle(HARD, NEVER, {(HARD, NEVER): OUT_OF_TIME}) is None
    assert settle(replace(HARD, goal="6"), NEVER, {(HARD, NEVER): IMPOSSIBLE}) is None
    assert settle(replace(HARD, rules=MIDDLE), NEVER, {(HARD, NEVER): IMPOSSIBLE}) is None


def test_a_proof_settles_just_the_questions_that_allow_no_other_choice_of_cubes():
    random, cubes, settled = Random(1), read_cubes("1123"), 0
    for _ in range(1500):
        proved, asked = ((dealt(cubes, random), random.choice(list(Challenge))) for _ in range(2))
        follows = settle(*asked, {proved: IMPOSSIBLE}) == IMPOSSIBLE
        assert follows == (choices(*asked) <= choices(*proved)), (proved, asked)
        settled += follows
    assert settled > 100


def solved(text):
    return Answer(Verdict.SOLVED, text)


def dealt(cubes, random):
    zones = [], [], [], []
    for cube in cubes:
        random.choice(zones).append(cube)
    return Position("5", *map(tuple, zones))


def choices(position, challenge):
    def handfuls(cubes):
        return [sum(picked, ()) for picked in product(*(((), (cube,)) for cube in cubes))]

    return {
        tuple(sorted(position.required + permitted + taken))
        for permitted, taken in product(handfuls(position.permitted), handfuls(position.resources))
        if len(taken) <= position.resource_allowance(challenge)
    }
