from itertools import combinations
from random import Random

import pytest

from swapsolve.core.budget import Budget
from swapsolve.shapes.rules.deal import Deal, Goal
from swapsolve.shapes.rules.decks import BASIC
from swapsolve.shapes.rules.notation import read_equations
from swapsolve.shapes.solver.answer import Verdict
from swapsolve.shapes.solver.hints import hint_line, way_back
from swapsolve.shapes.solver.par import best_play
from swapsolve.shapes.solver.proofs.checker import is_win
from swapsolve.shapes.solver.solve import decide

TWO = read_equations("SC=S,CS=C")


def can_win(row, cards):
    verdict = decide(row, cards, Budget(work=2_000_000)).verdict
    assert verdict is not Verdict.UNKNOWN
    return verdict is Verdict.WINNABLE


@pytest.mark.parametrize(
    ("board", "equations"),
    [
        ("SSSSCCCCTTCSCSC", "TC=C,CC=S,TT=T,CT=C,TS=S,TT=C"),
        ("CCCTSS", "TST=C,TT=S,TT=TS,TTS=SC"),
        (("TCST", "CTCT", "TCCT"), "CT=T,ST=S,CC=S"),
    ],
)
def test_hints_win_without_circling_even_with_no_par(board, equations):
    equations = read_equations(equations)
    known = decide(board, equations, Budget(work=2_000_000)).boards
    assert len(known) > 5
    played = [board]
    while len(known) > 1:
        line = hint_line(played, equations, known, Budget(work=4000)).boards
        assert 0 < len(line) <= len(known)
        known = line[1:]
        played.append(known[0])
    assert is_win(board, equations, played)


def test_with_no_time_a_hint_retraces_the_players_steps():
    known = ("SS", "SCS", "SC", "S")
    played = ["SS", "SSC", "SSCC", "SSC", "SCSC"]
    line = hint_line(played, TWO, known, Budget(work=0)).boards
    assert line == ("SCSC", "SSC", *known)


def test_a_line_that_no_longer_holds_is_ignored():
    answer = hint_line(["SS"], TWO, ("SS", "S"), Budget(work=100_000))
    assert (answer.moves, answer.shortest) == (3, True)


def test_the_way_back_is_to_the_last_winnable_rectangle():
    equations = read_equations("SC=T,TT=T")
    # The last board stands for a spoilt game: no equation changes its two diamonds.
    played = [("TT", "SC"), (".T", "SC"), ("DD",)]
    back = way_back(played, equations, (), Budget(work=500_000))
    assert back.back == 1
    assert is_win(played[1], equations, back.line)
    assert way_back(played[2:], equations, (), Budget(work=500_000)) is None


@pytest.mark.parametrize("goal", [Goal.DRAW, Goal.FEW])
def test_par_is_the_least_that_any_choice_of_cards_needs(goal):
    rng, pars = Random(4), set()
    for _ in range(12):
        row, pile = "".join(rng.choices("TSC", k=7)), tuple(rng.sample(BASIC, 6))
        choices = [pile[:size] for size in range(7)]
        if goal is Goal.FEW:
            choices = [cards for size in range(7) for cards in combinations(pile, size)]
        least = next((len(cards) for cards in choices if can_win(row, cards)), None)
        best = best_play(Deal(row, pile, goal=goal), Budget(work=1_000_000))
        assert best.par == least
        assert (best.answer.proof is None) == (least is not None)
        pars.add(least)
        if least is not None:
            assert best.cards in choices
            assert is_win(row, best.cards, best.answer.boards)
    assert len(pars - {None}) >= 2


def test_few_equations_claims_no_par_when_time_runs_out():
    best = best_play(Deal("SCTTCSSTCSTCCST", BASIC, goal=Goal.FEW), Budget(work=4000))
    assert best.score is not None
    assert best.par is None
