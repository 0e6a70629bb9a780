"""The rules pages, and the cards."""

import pytest

from swapsolve.equations.rules.variations import VARIATIONS
from swapsolve.play.shapes.saved import DECKS, read_deck
from swapsolve.web.rules.texts import RULES
from tests.support.driver import Driver, words


@pytest.mark.parametrize("game", RULES)
def test_pictures_in_a_sentence_are_drawn_and_not_spelled_out(game):
    assert "<span" not in Driver(f"#/rules/{game}").text


def test_the_variations_say_where_and_when_they_are_offered():
    rows = Driver("#/rules/tournament").select(".rules-variations tbody tr")
    offers = {
        one.name: [words(cell) for cell in row.select("td")]
        for one, row in zip(VARIATIONS, rows, strict=True)
    }
    assert offers["sideways"] == ["✓", "✓", "always"]
    assert offers["factors"] == ["odd", "odd", "✓"]
    assert offers["percent"] == ["even", "even", ""]
    assert offers["base"] == ["", "8, 9, 10", "8, 9, 11, 12"]


def test_an_own_deck_is_printed_by_its_id_or_its_name():
    tab = Driver("#/print")
    deck = tab.profile.shelf(DECKS).add("Mine", read_deck("SC=S,CS=C"))
    for named in (deck.id, "Mine"):
        tab.open(f"#/print/equation-cards?deck=own:{named}")
        assert len(tab.select(".cut-card")) == 2
