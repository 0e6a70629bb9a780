"""The checker refuses false proofs, and reasons say what was proved."""

import re
from itertools import combinations, product
from random import Random

import pytest
from bs4 import BeautifulSoup

from swapsolve.core.budget import Budget, OutOfBudget
from swapsolve.shapes.rules.deal import read_deal
from swapsolve.shapes.rules.decks import BASIC, pair_equations
from swapsolve.shapes.rules.notation import read_equations
from swapsolve.shapes.solver.proofs.checker import is_proof, is_win
from swapsolve.shapes.solver.proofs.forms import (
    SEEN,
    ClosedSet,
    Invariants,
    Look,
    Machine,
    Order,
    Outline,
    Overgrown,
    Pattern,
    Rewriting,
    Tally,
)
from swapsolve.shapes.solver.proofs.reasons import LANDMARKS, Why, explain
from swapsolve.shapes.solver.search.facts import pattern_machine
from swapsolve.shapes.solver.search.machines import MOST_PLACES, by_machine
from swapsolve.shapes.solver.search.turns import first_found
from swapsolve.shapes.solver.solve import solve
from swapsolve.web.shapes.proof import proof_view

ONE = read_equations("SC=S")
TWO = read_equations("SC=S,CS=C")
COUNT_SQUARES = Invariants((Tally({"S": 1}),))
STARTS_WITH_CIRCLE = pattern_machine(Pattern(Look.FIRST, "C", "S"), "CS")
HAS_SQUARE = pattern_machine(Pattern(Look.HAS, "S"), "CS")
CIRCLE_THEN_SQUARE = Invariants((Outline(("C", "S"), ("CS", "CS", "CS")),))
TWO_CARDS = Invariants((Tally({"S": 1, "C": 1}, enough=2),))


def page_of(board, equations, proof):
    return BeautifulSoup(str(proof_view(board, equations, proof)), "html.parser")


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
        ("CS", ONE, Invariants((Outline(("C", "S"), ("", "CS", "CS")),)), True),
        ("SCS", ONE, CIRCLE_THEN_SQUARE, False),
        (("CS",), read_equations("CC=C"), CIRCLE_THEN_SQUARE, False),
        ("CS", read_equations("CC=C"), CIRCLE_THEN_SQUARE, True),
        ("SC", read_equations("CC=C"), CIRCLE_THEN_SQUARE, False),
        ("SCS", read_equations("SCS=CC"), TWO_CARDS, True),
        ("SCS", ONE, TWO_CARDS, False),
        ("SS", read_equations("SSS=SS"), Invariants((Tally({"S": 1, "C": -1}, enough=2),)), False),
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


@pytest.mark.slow
def test_no_proof_holds_for_a_board_that_can_be_won():
    rng = Random(3)
    tried = 0
    for _ in range(20):
        equations = rng.sample(pair_equations("TSC"), 3)
        rows = ["".join(cards) for cards in product("TSC", repeat=3)]
        boards = [*rng.sample(rows, 8), *(("." + row[:1], row[1:]) for row in rng.sample(rows, 5))]
        answers = {board: solve(board, equations, Budget(work=40_000)) for board in boards}
        proofs = [answer.proof for answer in answers.values() if answer.proof]
        winnable = [board for board, answer in answers.items() if answer.boards]
        for board, proof in product(winnable, proofs):
            assert not is_proof(board, equations, proof)
            tried += 1
    assert tried > 100


@pytest.mark.parametrize(
    ("look", "meaning"),
    [
        (Look.HAS, "T"),
        (Look.FIRST, "^C*T"),
        (Look.NEXT, "TS"),
        (Look.BEFORE, "T.*S"),
        (Look.ODD, "^C*TC*(TC*TC*)*S"),
    ],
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


def test_an_outline_fits_just_the_rows_that_its_picture_shows():
    rng = Random(5)
    rows = ["".join(row) for size in range(1, 5) for row in product("TSC", repeat=size)]
    sets, fitting = ["T", "S", "TS", "SC", "CST"], 0
    for size in (2, 2, 3) * 10:
        outline = Outline(
            tuple(rng.choices(sets, k=size)), tuple(rng.choices(["", *sets], k=size + 1))
        )
        gaps = [f"[{gap}]*" if gap else "" for gap in outline.gaps]
        pattern = gaps[0] + "".join(
            f"[{c}]{g}" for c, g in zip(outline.cards, gaps[1:], strict=True)
        )
        for row in rows:
            assert outline.value(row) == bool(re.fullmatch(pattern, row))
            if outline.value(row):
                fitting += 1
                places = outline.places_in(row)
                assert all(row[at] in c for at, c in zip(places, outline.cards, strict=True))
                blanked = "".join("x" if at in places else card for at, card in enumerate(row))
                assert re.fullmatch("x".join(gaps), blanked)
    assert fitting > 100


def test_a_long_outline_is_read_out_in_order():
    proof = Invariants((Outline(("C", "S", "S"), ("", "C", "CS", "")),))
    assert str(explain("CCSS", ONE, proof).points[0].text) == (
        "Your row will always go like this: a circle, then any number of circles, "
        "then a square, then any number of cards, then a square."
    )


def test_a_machine_is_drawn_as_signposts_with_no_numbers():
    proof = first_found(by_machine("CS", ONE, Budget())).proof
    assert is_proof("CS", ONE, proof)
    page = page_of("CS", ONE, proof)
    assert len(page.select(".proof-sign")) == sum(
        len({*to.values()}) for to in proof.facts[0].arrows
    )
    ends = [end["aria-label"] for end in page.select(".proof-end")]
    assert ends == [str(LANDMARKS[proof.facts[0].value(ONE[0].left)].name)] * 2
    assert not re.search(r"\d", page.get_text())
    assert len(LANDMARKS) >= MOST_PLACES


@pytest.mark.slow
def test_an_honest_shuffle_of_the_basic_deck_never_needs_signposts():
    rng, lost = Random(6), 0
    for equations in (cards for size in (3, 4, 5) for cards in combinations(BASIC, size)):
        row = "".join(rng.choices("TSC", k=8))
        if proof := solve(row, equations, Budget(work=600_000)).proof:
            lost += 1
            assert explain(row, equations, proof).points[0].why is not Why.MAP, (row, equations)
    assert lost > 60


def test_tidying_that_doubles_the_row_with_each_card_is_given_up():
    doubling = read_equations("SC=CSS")
    system = Rewriting(doubling, Order("SC", nested=True))
    assert is_proof("SC", doubling, system)
    assert not is_proof("SC" * 20, doubling, system)
    with pytest.raises(Overgrown):
        system.value("SC" * 20)


def test_a_huge_proof_is_checked_within_a_budget_and_drawn_in_part():
    swapping = read_equations("SC=CS")
    rows = tuple("".join(row) for row in product("SC", repeat=10))
    with pytest.raises(OutOfBudget):
        is_proof(rows[5], swapping, ClosedSet(rows), Budget(work=1000))
    assert is_proof(rows[5], swapping, ClosedSet(rows))
    assert len(page_of(rows[5], swapping, ClosedSet(rows)).select("li")) < 20


@pytest.mark.parametrize(
    ("row", "equations", "words"),
    [
        ("TSTCT", "SC=S,CS=C", "No equation changes the number of triangles. You have 3."),
        ("CCC", "SC=S,TT=T", "There is no move at all"),
        ("STSCT", "SC=S,TC=C,TS=C,CC=C", "The first card will always be a square."),
        ("STCSCS", "TT=S,CC=C", "a circle with a square or a triangle right after it"),
        ("TCCSC", "TT=C,SC=C", "Score 0 for a square, 1 for a triangle and 2 for a circle."),
        ("SSSS", "SSS=S", "That number stays even."),
        (
            "CTSCTSST",
            "TC=C,TS=C,ST=T,CS=C,CC=C",
            "last card will always be a triangle, with a circle or a triangle somewhere before it",
        ),
        ("TCTTCCSS", "TC=C,ST=T,TS=C", "with a circle or a square right before it"),
        ("STTCTTSC", "TS=C,ST=S,CC=C", "with a circle or a square somewhere after it"),
        ("TSSCTSTC", "CT=C,TC=S,CS=C", "with a square or a triangle right after it"),
        ("STSSCCTS", "TC=C,SS=T,CS=C,CC=C", "an odd number of squares before the first one"),
        ("CSSSSCST", "TS=C,CC=C,SS=T", "your total, now 11, never falls below 2"),
        ("CCSSCTST", "SC=S,ST=C,TC=T", "Yours tidies to circle, square."),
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
    page = page_of(deal.board, deal.equations, proof)
    assert words in page.get_text()
    assert page.select("[role=img] .mark")


def test_reasons_can_speak_in_letters():
    assert "number of a’s" in str(explain("SS", ONE, COUNT_SQUARES, letters=True).text)
