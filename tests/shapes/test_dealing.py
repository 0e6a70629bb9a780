from collections import Counter
from random import Random

import pytest

from swapsolve.core.budget import Budget
from swapsolve.shapes.puzzles.dealing import winnable_deal
from swapsolve.shapes.puzzles.first_deals import GROWING_LESSON, forward_deal
from swapsolve.shapes.puzzles.shuffling import shuffle
from swapsolve.shapes.rules.board import cards_on
from swapsolve.shapes.rules.colours import Match
from swapsolve.shapes.rules.notation import read_equations
from swapsolve.shapes.rules.setup import Setup, Variation
from swapsolve.shapes.solver.answer import Verdict
from swapsolve.shapes.solver.knowledge import Knowledge, read_knowledge, write_knowledge
from swapsolve.shapes.solver.solve import decide, solve


def setup_with(*names, **choices):
    return Setup(frozenset(map(Variation, names)), **choices)


SETUPS = [
    (setup_with(length=15, hard=True), 15),
    (setup_with("any-number", "expansion", length=24, count=1), 24),
    (setup_with("own", own=read_equations("SCT=TT,TT=C,C=S"), length=8), 8),
    (setup_with("colours", "fourth-shape", "draw", match=Match.BOTH), 8),
    (setup_with("rectangle", rows=5, columns=5, hard=True), 25),
    (setup_with("rectangle", "colours", "as-dealt", "few", rows=2, columns=4), 8),
]


@pytest.mark.parametrize("work", [0, 150_000])
@pytest.mark.parametrize(("setup", "size"), SETUPS)
def test_a_winnable_deal_comes_with_a_win_that_the_rules_accept(setup, size, work):
    deal, knowledge = winnable_deal(setup, Random(work), Budget(work=work))
    assert len(cards_on(deal.board)) == size
    assert read_knowledge(write_knowledge(knowledge)) == knowledge
    assert knowledge.best_game(deal).is_won


@pytest.mark.parametrize("hard", [False, True])
def test_an_honest_shuffle_goes_either_way(hard):
    rng = Random(1)
    deals = (shuffle(Setup(honest=True, hard=hard), rng) for _ in range(60))
    found = Counter(decide(d.board, d.equations, Budget(work=10**6)).verdict for d in deals)
    assert found[Verdict.UNKNOWN] == 0
    assert min(found[Verdict.WINNABLE], found[Verdict.UNWINNABLE]) >= 10


def test_the_par_of_a_first_deal_is_the_solvers():
    for deal, knowledge in (GROWING_LESSON, forward_deal(Setup(), Random(1))):
        answer = solve(deal.board, deal.equations, Budget(work=10**6))
        assert (answer.moves, answer.shortest) == (knowledge.par, True)
        assert knowledge.best_game(deal).step_count == knowledge.par


def test_a_worse_win_never_replaces_a_better_one():
    known = Knowledge(("SC", "S"), score=1, proved=True)
    assert known.bettered_by(Knowledge(("SC", "SCC", "SC", "S"), score=3), "SC") == known
    assert known.bettered_by(Knowledge(), "SC") == known
