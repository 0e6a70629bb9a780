"""The checker refuses false proofs, and reasons say what was proved."""

import re
from itertools import product
from random import Random

import pytest
from bs4 import BeautifulSoup

from swapsolve.core.budget import Budget
from swapsolve.shapes.rules.deal import read_deal
from swapsolve.shapes.rules.decks import pair_equations
from swapsolve.shapes.rules.notation import read_equations
from swapsolve.shapes.solver.proofs.checker import is_proof, is_win
from swapsolve.shapes.solver.proofs.forms import (
    SEEN,
    ClosedSet,
    Invariants,
    Look,
    Machine,
    Order,
    Pattern,
    Rewriting,
    Tally,
)
from swapsolve.shapes.solver.proofs.reasons import explain
from swapsolve.shapes.solver.search.facts import pattern_machine
from swapsolve.shapes.solver.search.machines import by_machine
from swapsolve.shapes.solver.search.turns import first_found
from swapsolve.shapes.solver.solve import decide, solve
from swapsolve.web.shapes.proof import proof_view

ONE = read_equations("SC=S")
TWO = read_equations("SC=S,CS=C")
COUNT_SQUARES = Invariants((Tally({"S": 1}),))
STARTS_WITH_CIRCLE = pattern_machine(Pattern(Look.FIRST, "C", "S"), "CS")
HAS_SQUARE = pattern_machine(Pattern(Look.HAS, "S"), "CS")


@pytest.mark.parametrize(
    ("board", "equations", "proof", "holds"),
    [
        ("SS", ONE, COUNT_SQUARES, True),
        ("SC", ONE, COUNT_SQUARES, False),
        ("SS", TWO, COUNT_SQUARES, False),
        ("SS", ONE, Invariants(()), False),
        ("CS", ONE, Invariants((STARTS_WITH_CIRCLE, HAS_SQUARE)), True),
        ("CS", ONE, Invariants((STARTS_WITH_CIRCLE,)), False),
        (("CS",), ONE, Invariants((STARTS_WITH_CIRCLE, HAS_SQUARE)), False),
        ("CS", ONE, Invariants((Machine(({"C": 0, "S": 7},)),)), False),
        ("CS", ONE, Rewriting(ONE, Order("CS")), True),
        (("CS",), ONE, Rewriting(ONE, Order("CS")), False),
        ("SS", TWO, Rewriting(TWO, Order("CS")), False),
        ("SS", TWO, Rewriting(ONE, Order("CS")), False),
        ("CS", ONE, Rewriting(read_equations("S=SC"), Order("CS")), False),
        ("CC", ONE, ClosedSet(("CC",)), True),
        ("CS", ONE, ClosedSet(("CS", "CSC")), False),
        ("CS", ONE, ClosedSet(("CC",)), False),
        ("C", ONE, ClosedSet(("C",)), False),
    ],
)
def test_checker(board, equations, proof, holds):
    assert is_proof(board, equations, proof) == holds


def test_a_win_must_be_legal_and_whole():
    assert is_win("SS", TWO, ["SS", "SCS", "SC", "S"])
    for line in ([], ["SS", "S"], ["SS", "SCS", "SC"], ["SC", "S"]):
        assert not is_win("SS", TWO, line)
    too_long = ["S" * 40, "SC" + "S" * 39, *("SC" + "S" * n for n in range(38, -1, -1)), "S"]
    assert not is_win("S" * 40, TWO, too_long)


def test_no_proof_holds_for_a_board_that_can_be_won():
    rng = Random(3)
    tried = 0
    for _ in range(25):
        equations = rng.sample(pair_equations("TSC"), 3)
        rows = ["".join(cards) for cards in product("TSC", repeat=3)]
        boards = [*rng.sample(rows, 8), *(("." + row[:1], row[1:]) for row in rng.sample(rows, 5))]
        answers = {board: decide(board, equations, Budget(work=20_000)) for board in boards}
        proofs = [answer.proof for answer in answers.values() if answer.proof]
        winnable = [board for board, answer in answers.items() if answer.boards]
        for board, proof in product(winnable, proofs):
            assert not is_proof(board, equations, proof)
            tried += 1
    assert tried > 100


@pytest.mark.parametrize(
    ("look", "meaning"),
    [(Look.HAS, "T"), (Look.FIRST, "^C*T"), (Look.NEXT, "TS"), (Look.BEFORE, "T.*S")],
)
def test_patterns_mean_what_their_words_say(look, meaning):
    machine = pattern_machine(Pattern(look, "T", "S"), "CST")
    for row in map("".join, product("TSC", repeat=4)):
        assert (machine.value(row) == SEEN) == bool(re.search(meaning, row))


@pytest.mark.parametrize("nested", [False, True])
def test_orders_are_kept_by_adding_cards(nested):
    key = Order("TSC", nested).key
    rows = sorted(("".join(r) for n in (1, 2, 3) for r in product("TSC", repeat=n)), key=key)
    for card in "TSC":
        assert sorted(rows, key=lambda row: key(card + row)) == rows
        assert sorted(rows, key=lambda row: key(row + card)) == rows


def test_a_small_machine_is_found_and_drawn():
    proof = first_found(by_machine("CS", ONE, Budget())).proof
    assert is_proof("CS", ONE, proof)
    assert BeautifulSoup(str(proof_view("CS", ONE, proof)), "html.parser").select(".proof-map td")


@pytest.mark.parametrize(
    ("row", "equations", "words"),
    [
        ("TSTCT", "SC=S,CS=C", "No equation changes the number of triangles. You have 3."),
        ("CCC", "SC=S,TT=T", "There is no move at all"),
        ("STSCT", "SC=S,TC=C,TS=C,CC=C", "The first card will always be a square."),
        ("STCSCS", "TT=S,CC=C", "a circle with a square or a triangle right after it"),
        ("TCCSC", "TT=C,SC=C", "Score 0 for a square, 1 for a triangle and 2 for a circle."),
        ("SSSS", "SSS=S", "That number stays even."),
        ("STTSTT", "ST=CC,TT=C,CST=S", "Yours tidies to circle, circle."),
        ("SS/TC", "ST=S,CT=S,SS=T", "The corner card will always be a circle."),
        ("CS", "TT=T,ST=C", "Count the circles and squares together"),
        ("rSgCrTgT", "SC=S,rg=g", "No equation changes the number of triangles"),
    ],
)
def test_the_simplest_reason_is_given_and_drawn(row, equations, words):
    deal = read_deal({"row": row, "equations": equations})
    proof = solve(deal.board, deal.equations, Budget(work=1_000_000)).proof
    assert is_proof(deal.board, deal.equations, proof)
    assert words in str(explain(deal.board, deal.equations, proof).text)
    page = BeautifulSoup(str(proof_view(deal.board, deal.equations, proof)), "html.parser")
    assert words in page.get_text()
    assert page.select("[role=img] .mark")


def test_reasons_can_speak_in_letters():
    assert "number of a’s" in str(explain("SS", ONE, COUNT_SQUARES, letters=True).text)
