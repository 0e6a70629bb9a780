"""Verdicts and pars, against the reference cases, libsemigroups and brute force."""

from itertools import product
from random import Random

import libsemigroups_pybind11 as semigroups
import pytest

from swapsolve.core.budget import Budget
from swapsolve.shapes.rules.board import cards_on, matches, rearranged
from swapsolve.shapes.rules.cards import MAX_ROW, Equation
from swapsolve.shapes.rules.deal import read_deal
from swapsolve.shapes.rules.decks import BASIC, pair_equations
from swapsolve.shapes.rules.notation import read_equations
from swapsolve.shapes.solver.answer import UNKNOWN, Answer, Verdict
from swapsolve.shapes.solver.forward import forward_win
from swapsolve.shapes.solver.proofs.checker import is_proof, is_win
from swapsolve.shapes.solver.proofs.forms import ClosedSet
from swapsolve.shapes.solver.solve import decide, solve
from tests.support.cases import shared_cases


def checked(solver, board, equations, work=5_000_000):
    answer = solver(board, equations, Budget(work=work))
    if answer.verdict is Verdict.WINNABLE:
        assert is_win(board, equations, answer.boards)
    if answer.verdict is Verdict.UNWINNABLE:
        assert is_proof(board, equations, answer.proof)
    return answer


def par(answer):
    return answer.moves if answer.shortest else None


def cards(rng, least, most, shapes="TSC"):
    return "".join(rng.choices(shapes, k=rng.randint(least, most)))


def pair_cards(rng, least=2, most=6, shapes="TSC"):
    return rng.sample(pair_equations(shapes), rng.randint(least, most))


def own_cards(rng):
    written = (Equation(cards(rng, 1, 3), cards(rng, 1, 2)) for _ in range(4))
    return [equation for equation in written if equation.left != equation.right]


def fewest_moves(board, equations, most):
    """Brute force: the length of the shortest win, if it is at most `most`."""
    seen = layer = {board}
    shrink = max(abs(len(left) - len(right)) for left, right in equations)
    for moves in range(most + 1):
        if any(len(cards_on(each)) == 1 for each in layer):
            return moves
        onward = {
            rearranged(each, swap)
            for each in layer
            for card in equations
            for swap in matches(each, card)
        }
        room = 1 + shrink * (most - moves - 1)
        layer = {each for each in onward - seen if len(cards_on(each)) <= room}
        seen = seen | layer
    return None


def equals_one_shape(row, equations, shapes):
    """What libsemigroups says; None where its completion does not finish."""
    presentation = semigroups.Presentation(shapes)
    for left, right in equations:
        semigroups.presentation.add_rule(presentation, left, right)
    system = semigroups.KnuthBendix(semigroups.congruence_kind.twosided, presentation)
    system.max_rules(60)
    system.run()
    if system.reduce_no_run(row) in map(system.reduce_no_run, shapes):
        return True
    return False if system.confluent() else None


@pytest.mark.parametrize("case", shared_cases("shapes"))
def test_reference_case(case):
    solver = decide if case["moves"] is None else solve
    answer = checked(solver, case["row"], read_equations(case["equations"]))
    assert answer.verdict == case["verdict"]
    assert case["moves"] in (None, par(answer))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("shapes", "deal_cards"),
    [("TSC", pair_cards), ("TSC", own_cards), ("TSCD", lambda rng: pair_cards(rng, 5, 9, "TSCD"))],
    ids=["pairs", "own", "four shapes"],
)
def test_verdicts_agree_with_libsemigroups(shapes, deal_cards):
    rng = Random(1)
    compared = []
    for _ in range(120):
        row, equations = cards(rng, 2, 12, shapes), deal_cards(rng)
        expected = equals_one_shape(row, equations, shapes)
        verdict = checked(
            decide, row, equations, work=50_000 if expected is None else 3_000_000
        ).verdict
        if expected is not None:
            assert verdict is not Verdict.UNKNOWN, (row, equations)
            assert (verdict is Verdict.WINNABLE) == expected, (row, equations)
            compared.append(expected)
    assert min(compared.count(True), compared.count(False)) >= 10
    assert len(compared) >= 90


@pytest.mark.slow
@pytest.mark.parametrize(
    ("deal_board", "deal_cards", "most"),
    [
        (lambda rng: cards(rng, 2, 5), pair_cards, 9),
        (lambda rng: cards(rng, 2, 4), lambda rng: own_cards(rng) + pair_cards(rng, 1, 2), 5),
        (lambda rng: (cards(rng, 2, 2), cards(rng, 2, 2)), pair_cards, 5),
    ],
    ids=["pairs", "own", "rectangles"],
)
def test_par_agrees_with_brute_force(deal_board, deal_cards, most):
    rng = Random(2)
    wins = losses = 0
    for _ in range(60):
        board, equations = deal_board(rng), deal_cards(rng)
        expected = fewest_moves(board, equations, most)
        answer = checked(solve, board, equations, work=40_000 if expected is None else 2_000_000)
        if expected is None:
            assert answer.proof or answer.moves > most, (board, equations)
            losses += answer.verdict is Verdict.UNWINNABLE
        else:
            assert par(answer) == expected, (board, equations)
            wins += 1
    assert wins >= 20
    assert losses >= 5


def test_forward_wins_are_found_just_when_there_is_one():
    for row in map("".join, product("TSC", repeat=4)):
        line = forward_win(row, BASIC[:6])
        assert bool(line) == (fewest_moves(row, BASIC[:6], 3) == 3)
        assert not line or is_win(row, BASIC[:6], line)


def test_a_full_row_with_no_room_to_grow_is_lost():
    equations = read_equations("SC=S,CS=C")
    assert checked(solve, "S" * MAX_ROW, equations).verdict is Verdict.UNWINNABLE
    assert par(checked(solve, "S" * (MAX_ROW - 1), equations)) == MAX_ROW


def test_a_win_that_is_not_proved_shortest_is_not_called_par():
    equations = read_equations("TC=C,CC=S,TT=T,CT=C,TS=S,TT=C")
    answer = checked(solve, "SSSSCCCCTTCSCSC", equations, work=300_000)
    assert answer.moves <= 70
    assert par(answer) is None


@pytest.mark.slow
def test_a_hard_colour_game_still_gets_a_short_win():
    deal = read_deal(
        {
            "row": "bSgTbCrTrTrCrTrTgSbSbCrCrTbSgC",
            "equations": "CS=C,ST=T,CT=S,TT=T,SS=T,TC=C,bb=b,gr=b,rb=r,gg=g,bg=r,gb=b",
        }
    )
    assert checked(solve, deal.board, deal.equations, work=1_000_000).moves <= 40


def test_lemma_cards_may_be_long_and_count_as_one_move():
    equations = [*read_equations("SC=S,CS=C"), Equation("SSSSS", "S")]
    assert par(checked(solve, "SSSSSC", equations)) == 2


def test_no_budget_gives_unknown():
    assert solve("SCTTCSSTCSTCCST", BASIC[:5], Budget(work=0)) == UNKNOWN


def test_no_equations():
    assert par(checked(solve, "S", ())) == 0
    assert checked(solve, "SS", ()).verdict is Verdict.UNWINNABLE
    assert checked(solve, ("SS", "CT"), ()).verdict is Verdict.UNWINNABLE


def test_a_search_that_bluffs_is_not_believed(monkeypatch):
    bluff = Answer(Verdict.UNWINNABLE, proof=ClosedSet(("SC",)))
    monkeypatch.setattr("swapsolve.shapes.solver.solve.in_turns", lambda *_: iter([bluff]))
    assert solve("SC", BASIC, Budget(work=10_000)) == UNKNOWN


def test_a_long_row_that_could_run_away_is_settled():
    equations = read_equations("SC=CSS,SCC=CS,SS=SCS,SSS=SS")
    assert checked(solve, "SC" * 20, equations, work=300_000).verdict is Verdict.UNWINNABLE
