import pytest

from swapsolve.play.shapes.saved import DECKS
from swapsolve.shapes.rules.cards import Equation
from swapsolve.shapes.rules.deal import Goal
from tests.support.driver import Driver, words
from tests.support.shape_tables import cards, follow_hints, pick, prompt, row_on, table


def switch(driver, name):
    return next(each for each in driver.select(".switch") if words(each).startswith(name))


def dealt(*names, then=()):
    driver = Driver("#/shapes/new")
    for name in names:
        driver.tap(switch(driver, name))
    for label in (*then, "Deal"):
        driver.tap(label)
    return driver


VARIATIONS = [
    ((), ("15", "5 · hard"), lambda deal: (len(deal.board), len(deal.cards)) == (15, 5)),
    (("As dealt",), (), lambda deal: any(len(card.left) == 1 for card in deal.cards)),
    (("Expansion",), (), lambda deal: len({card.left for card in deal.cards}) < 6),
    (("Any number",), ("Cards: more", "Equations: less"), lambda deal: len(deal.board) == 9),
    (("Draw",), (), lambda deal: deal.goal is Goal.DRAW and len(deal.cards) == 9),
    (("Few equations",), (), lambda deal: deal.goal is Goal.FEW),
    (("Fourth shape",), (), lambda deal: "D" in deal.shapes and len(deal.cards) == 10),
    (("Colours",), ("Shape or colour",), lambda deal: deal.match == "either"),
    (("Colours",), ("Shape and colour",), lambda deal: deal.match == "both"),
    (("Rectangle",), ("Rows: less",), lambda deal: [len(row) for row in deal.board] == [3, 3]),
    (
        ("Rectangle", "Colours", "Draw", "As dealt", "Fourth shape"),
        ("Rows: less",),
        lambda deal: deal.is_rectangle and deal.match and deal.goal is Goal.DRAW,
    ),
]


@pytest.mark.parametrize(("names", "then", "is_as_asked"), VARIATIONS)
def test_each_variation_is_dealt_saved_shared_and_won_by_hints(names, then, is_as_asked):
    driver = dealt(*names, then=then)
    deal = driver.screen.game.history.state.deal
    assert is_as_asked(deal)
    assert "Can’t be won" not in driver.text
    for _ in range(5):
        driver.press("h")
    moves = driver.screen.game.history.moves
    driver.reload()
    assert driver.screen.game.history.moves == moves != []
    follow_hints(driver)
    assert "You won!" in driver.text
    driver.tap("Menu")
    driver.tap("Share this deal")
    link = "#" + driver.select("#share-link")[0].get_text().partition("#")[2]
    assert Driver(link).screen.game.history.state.deal == deal


def test_an_honest_shuffle_can_be_claimed():
    assert dealt("Honest shuffle").find("Can’t be won")


def test_a_variation_that_makes_no_sense_is_greyed_out_with_its_reason():
    driver = Driver("#/shapes/new")
    driver.tap(switch(driver, "Draw"))
    few = switch(driver, "Few equations")
    assert few.has_attr("disabled")
    assert "keep score in different ways" in words(few)


def test_match_both_takes_an_equation_of_each_kind():
    driver = table("rSbCgT", "SC=T,rb=g,gg=r", "&match=both")
    pick(driver, 0, 1, "e0")
    assert prompt(driver) == "Now tap a colour equation too."
    assert driver.device.announced[-1] == f"square circle equals triangle. {prompt(driver)}"
    pick(driver, "e1")
    assert row_on(driver) == "gTgT"


def test_match_either_lets_the_player_choose_the_second_trait():
    driver = table("gTrT", "SC=T", "&match=either")
    pick(driver, 0, "e0")
    assert len(driver.select(".shapes-choice")) == 3
    driver.tap("Make green square then blue circle")
    assert row_on(driver) == "gSbCrT"


def test_a_rectangle_takes_a_pair_down_a_column_and_asks_which_way_to_grow():
    driver = table("SCT/TTC")
    pick(driver, 0, 1, "e0", 1, 4, "e3", 3, "e3")
    driver.tap("Make triangle then circle along")
    assert driver.screen.game.history.state.board == ("...S", "TTTC")


def test_own_equations_may_have_three_shapes_a_side():
    driver = table("SCTT", "SCT=TT,T=C")
    pick(driver, "e0", 0, 1, 2, 0, "e1")
    assert row_on(driver) == "CTT"


def deck_with(text):
    driver = Driver("#/shapes/decks")
    driver.tap("New deck")
    driver.type("typed", text)
    driver.tap("Add these")
    return driver


def test_a_deck_is_written_named_and_played():
    driver = deck_with("sc = s; ccs=s")
    for key in ("square", "square", "equals", "circle", "Add"):
        driver.tap(key)
    driver.type("name", "<b>Mine</b>")
    driver.reload()
    driver.tap("Play with it")
    assert "<b>Mine</b>" in driver.text
    assert "a pair for one card" in words(switch(driver, "Colours"))
    driver.tap("Deal")
    assert set(driver.screen.game.history.state.deal.cards) == {
        ("SC", "S"),
        ("CCS", "S"),
        ("SS", "C"),
    }
    assert len(cards(driver)) == 8
    follow_hints(driver)
    assert "You won!" in driver.text


def test_the_next_deal_has_a_change_to_the_deck_in_play():
    driver = deck_with("SC=S,CS=C")
    editor = driver.device.link
    driver.tap("Play with it")
    driver.tap("Deal")
    driver.open(editor)
    driver.type("typed", "CC=C")
    driver.tap("Add these")
    driver.open("#/shapes")
    driver.tap("New game")
    assert ("CC", "C") in driver.screen.game.history.state.deal.cards
    driver.open("#/shapes/new")
    assert "Your whole deck is dealt." in driver.text


@pytest.mark.parametrize(
    ("text", "cause"),
    [("SCTS=S", "1 to 3 shapes"), ("rb=g", "dealt apart"), ("", "Type an equation first")],
)
def test_a_bad_equation_is_refused_and_stays_typed(text, cause):
    driver = deck_with(text)
    assert cause in driver.text
    assert (driver.screen.cards, driver.screen.fields["typed"]) == ((), text)


def test_removing_an_equation_or_a_deck_can_be_undone():
    driver = deck_with("SC=S")
    driver.tap("Remove square circle equals square")
    assert "In this deck: 0" in driver.text
    driver.tap("Undo")
    driver.tap("Delete deck")
    assert not driver.select(".deck-link")
    driver.tap("Undo")
    driver.tap(driver.one(".deck-link"))
    assert "In this deck: 1" in driver.text


def test_a_deck_that_can_win_nothing_says_so():
    driver = deck_with("SC=CS")
    driver.tap("Play with it")
    driver.tap("Deal")
    assert "no deal of that size" in driver.text


def test_with_colours_own_equations_need_some_deck_of_pairs():
    driver = deck_with("SCC=S")
    driver.open("#/shapes/new")
    driver.tap(switch(driver, "Colours"))
    assert switch(driver, "Own equations").has_attr("disabled")
    driver.profile.shelf(DECKS).add("Pairs", (Equation("SS", "S"),))
    driver.open("#/shapes/new?deck=My deck")
    for name in ("Own equations", "Colours", "Own equations"):
        driver.tap(switch(driver, name))
    assert driver.screen.setup.own == (("SS", "S"),)


def test_a_deleted_deck_is_no_longer_dealt():
    driver = deck_with("SC=S,CS=C,SS=S")
    editor = driver.device.link
    driver.tap("Play with it")
    driver.do("deal")
    driver.open(editor)
    driver.do("delete")
    driver.open("#/shapes?deal=new")
    assert len(driver.screen.game.state.deal.cards) == 6


def test_choices_and_a_half_written_equation_outlast_a_visit_to_another_screen():
    driver = Driver("#/shapes/new")
    driver.do("flip_honest")
    driver.tap("Write a deck")
    driver.do("create")
    driver.type("name", "Mine")
    driver.do("press_key", "S")
    driver.reload()
    assert (driver.screen.deck.name, driver.screen.draft) == ("Mine", "S")
    driver.open("#/shapes/new")
    assert driver.screen.setup.honest


def test_a_claim_leads_to_the_lab_with_that_deal_and_back():
    driver = table("CS", "SC=S")
    driver.do("claim")
    driver.tap("#to-lab")
    assert (driver.screen.cards, driver.screen.fields["row"]) == ((("SC", "S"),), "CS")
    assert driver.screen.studied.proof
    driver.do("close_dialog")
    driver.type("row", "s c c")
    driver.do("study_own_row")
    assert driver.screen.studied.moves == 2
    driver.do("close_dialog")
    driver.tap("#back")
    assert driver.screen.game.state.claimed
