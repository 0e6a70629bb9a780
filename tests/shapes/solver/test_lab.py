import pytest

from swapsolve.core.budget import Budget
from swapsolve.shapes.rules.decks import BASIC, pair_equations
from swapsolve.shapes.solver.answer import Verdict
from swapsolve.shapes.solver.lab import fixes, survey
from tests.support.driver import Driver

LINK = "#/shapes/lab?equations=SC=S,CS=C,TT=T,TC=C,CC=C"


def test_the_fixes_are_just_the_cards_that_win_every_row():
    cards = BASIC[:5]
    found = survey("TSC", cards, Budget())
    assert found.pairs["SS"] is Verdict.WINNABLE
    assert found.pairs["ST"] is found.every_row is Verdict.UNWINNABLE
    expected = tuple(
        card
        for card in pair_equations("TSC")
        if survey("TSC", [*cards, card], Budget()).every_row is Verdict.WINNABLE
    )
    assert expected
    assert fixes("TSC", cards, found, Budget()) == (expected, True)


def test_with_no_time_nothing_is_claimed():
    found = survey("TSC", BASIC[:5], Budget(work=0))
    assert found.every_row is Verdict.UNKNOWN
    assert fixes("TSC", BASIC[:5], found, Budget(work=0)) == ((), False)


def test_adding_a_fix_wins_every_row_and_survives_a_reload():
    lab = Driver(LINK)
    assert "Some rows can’t be won" in lab.text
    lab.do("add_fix", "ST=T")
    assert "Every row can be won" in lab.text
    lab.reload()
    assert "Every row can be won" in lab.text
    lab.open("#/shapes/lab")
    assert len(lab.select(".lab [aria-pressed=true]")) == 6


def test_a_row_shows_its_reason_or_its_win():
    lab = Driver(LINK)
    lab.tap("square, triangle: can’t be won")
    assert lab.select("#dialog .proof")
    lab.tap("Close")
    lab.tap("square, square: can be won")
    assert "won in 3 steps" in lab.text
    assert lab.device.announced[-1] == "It can be won in 3 steps."
    lab.tap("Play this row")
    assert len(lab.select("[data-zone=row] [data-shape=S]")) == 2


@pytest.mark.slow
def test_no_cards_own_cards_and_diamonds():
    lab = Driver("#/shapes/lab?equations=SCS=T,DD=S")
    assert len(lab.select(".lab-row")) == 16 + 64
    lab.tap("Fourth shape")
    assert len(lab.select(".lab-row")) == 9 + 27
    lab.tap("Clear")
    assert "No one card is enough" in lab.text
    lab.tap("square circle square equals triangle")
    lab.reload()
    assert len(lab.select(".lab [aria-pressed=true]")) == 1


def test_a_bad_link_names_its_fault():
    assert "is not a shape" in Driver("#/shapes/lab?equations=SX=S").text
