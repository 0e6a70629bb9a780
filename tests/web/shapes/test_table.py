import pytest

from swapsolve.play.shapes.saved import note_knows_growing
from swapsolve.shapes.solver.forward import forward_win
from swapsolve.storage.record import Note
from tests.support.driver import Driver, label_of, words
from tests.support.shape_tables import (
    cards,
    follow_hand,
    follow_hints,
    pick,
    prompt,
    row_on,
    table,
)


def labels(driver, css):
    return [label_of(element) for element in driver.select(css)]


def test_the_worked_example_is_won_with_a_reload_after_every_move():
    driver = table("SCTTCSS")
    for picks, row in [
        ((2, 3, "e2"), "SCTCSS"),
        (("e0", 0, 1), "STCSS"),
        ((2, 1, "e3"), "SCSS"),
        ((1, 2, "e1"), "SCS"),
        (("e1", 2, 1), "SC"),
        ((0, 1, "e0"), "S"),
    ]:
        pick(driver, *picks)
        driver.reload()
        assert row_on(driver) == row
    assert "You won! 6 steps. That’s par" in driver.text
    assert len(driver.select("#steps li")) == 7
    assert driver.profile.total("shapes.wins") == 1


@pytest.mark.parametrize("picks", [(0, "e0"), ("e0", 0)])
def test_one_card_grows_in_either_order(picks):
    driver = table("SS")
    pick(driver, *picks)
    assert row_on(driver) == "SCS"


def test_a_card_that_could_grow_or_pair_up_waits_for_the_choice():
    driver = table("SC")
    pick(driver, "e0", 0)
    assert row_on(driver) == "SC"
    driver.tap("Make square then circle")
    assert row_on(driver) == "SCC"


def test_an_equation_shows_and_says_where_it_fits():
    driver = table("SCTS")
    pick(driver, "e0")
    assert labels(driver, ".fits") == ["square, card 1, fits, can grow", "circle, card 2, fits"]
    assert len(driver.select(".can-grow")) == 2
    assert "Fits at card 1. Can grow card 1, card 4." in driver.device.announced[-1]


@pytest.mark.parametrize("picks", [(0, 1, "e0"), ("e0", 0, 1)])
def test_an_illegal_move_says_why_and_is_counted(picks):
    driver = table("CST")
    pick(driver, *picks)
    assert prompt(driver) == "This card needs square then circle; yours are the other way round."
    assert (row_on(driver), driver.screen.game.history.record.mistakes) == ("CST", {"order": 1})


def test_being_stuck_is_said_with_the_ways_on_that_there_are():
    driver = table("SS", "TT=T,SC=S,CS=C", "&goal=draw")
    note_knows_growing(driver.profile)
    driver.reload()
    for words_shown in ("No equation fits these cards. Draw another.", "Draw, or grow", "? Grow:"):
        driver.press("d")
        assert words_shown in prompt(driver)
        assert prompt(driver) in driver.device.announced[-1]
    pick(driver, 0, "e1")
    assert "Stuck" not in driver.device.announced[-1]
    pick(driver, 0, 1, "e1")
    assert "Stuck? Undo, or grow" in driver.device.announced[-1]


@pytest.mark.parametrize("link", ["/course/few-2", "?row=SC&equations=SC=S", "?deal=new"])
def test_a_table_that_opens_says_what_to_do_and_what_is_dealt(link):
    driver = Driver(f"#/shapes{link}")
    for _ in range(2):
        assert driver.device.announced[0].startswith(f"{prompt(driver)} {len(cards(driver))} cards")
        driver.reload()


def verdicts(driver):
    """What each card shows after a refusal: the shape that was wanted there, or a tick."""
    shown = [card.select_one(".card-verdict") for card in cards(driver)]
    marks = [one and (one.select_one(".mark") or {"class": "✓"}) for one in shown]
    return "".join(mark["class"][-1][-1] if mark else "." for mark in marks)


@pytest.mark.parametrize(
    ("row", "equations", "shown"),
    [("TST", "SC=S", ".✓C"), ("TCS", "SC=S", ".SC"), ("TST", "S=SC", ".✓C")],
)
def test_a_wrong_pair_shows_which_card_differs_until_the_next_tap(row, equations, shown):
    driver = table(row, equations)
    pick(driver, 1, 2, "e0")
    assert verdicts(driver) == shown
    pick(driver, 0)
    assert verdicts(driver) == "..."


def test_a_swap_goes_through_its_equation_with_the_old_cards_on_the_left():
    driver = table("TSC", "S=SC")
    pick(driver, 1, 2, "e0")
    sides = driver.select("#row > :nth-child(2) .shapes-swap .equation-card .marks")
    assert [len(side.select(".mark")) for side in sides] == [2, 1]
    driver.do("undo")
    assert not driver.select(".shapes-swap")


@pytest.mark.parametrize(
    ("row", "place", "number", "after"),
    [("TSCT", 1, 0, "TST"), ("TSCT", 2, 0, "TST"), ("STTT", 2, 2, "STT"), ("SS", 0, 0, "SCS")],
)
def test_a_card_and_an_equation_can_be_dragged_together_either_way(row, place, number, after):
    for order in (1, -1):
        driver = table(row)
        driver.drag(*[cards(driver)[place], driver.one(f"#equation-{number}")][::order])
        assert row_on(driver) == after


def test_a_drag_that_fits_nothing_shows_the_mismatch_and_one_to_a_neighbour_picks_both():
    driver = table("TTS")
    driver.drag(driver.one("#equation-0"), cards(driver)[2])
    assert (row_on(driver), verdicts(driver)) == ("TTS", ".SC")
    driver.drag(*cards(driver)[:2])
    pick(driver, "e2")
    assert row_on(driver) == "TS"


def test_cards_that_are_apart_cannot_be_picked_together():
    driver = table("STC")
    pick(driver, 0, 2)
    assert labels(driver, ".is-picked") == ["circle, card 3"]
    assert "next to each other" in prompt(driver)


def test_a_full_row_refuses_to_grow():
    driver = table("S" * 40)
    pick(driver, "e0", 3)
    assert "40 cards" in prompt(driver)


def test_cards_keep_their_identity_through_a_move_and_its_undo():
    driver = table("TSCT")
    ids = [card["id"] for card in cards(driver)]
    pick(driver, 1, 2, "e0")
    assert [card["id"] for card in cards(driver)] == [ids[0], ids[1], ids[3]]
    driver.tap("Undo")
    assert [card["id"] for card in cards(driver)] == ids


def test_undo_redo_and_restart_count_a_win_once():
    driver = table("SCC")
    pick(driver, 0, 1, "e0", 0, 1, "e0")
    for action, row in [("Undo", "SC"), ("Redo", "S"), ("Restart", "SCC"), ("Redo", "SC")]:
        driver.tap(action)
        assert row_on(driver) == row
    assert driver.profile.total("shapes.wins") == 1


def test_an_accidental_new_game_is_undone_even_after_a_reload():
    driver = table("SCTT")
    pick(driver, 0, 1, "e0")
    driver.tap("New game")
    driver.reload()
    assert len(cards(driver)) == 8
    driver.tap("Back to the last game")
    assert row_on(driver) == "STT"


@pytest.mark.parametrize("message_is_first", [True, False])
def test_a_message_and_the_prompt_each_keep_their_own_offer(message_is_first):
    driver, taken = table("SCTT"), []
    pick(driver, 0, 1, "e0")
    offer = ("Undo it", lambda: taken.append("message"))
    steps = [
        lambda: driver.shell.run(lambda: driver.app.notify("Deleted.", offer=offer)),
        lambda: driver.tap("New game"),
    ]
    for step in steps if message_is_first else reversed(steps):
        step()
    driver.tap("Back to the last game")
    assert (row_on(driver), taken) == ("STT", [])
    driver.tap("Undo it")
    assert taken == ["message"]


def test_going_back_to_an_earlier_link_leaves_a_way_to_the_game_in_play():
    driver = table("SCT")
    first_link = driver.device.link
    driver.open("#/shapes?row=SCCC&equations=SC=S")
    pick(driver, 0, 1, "e0")
    driver.open(first_link)
    driver.tap("Back to the last game")
    assert row_on(driver) == "SCC"


@pytest.mark.parametrize("by_link", [True, False])
def test_a_look_at_a_finished_game_leaves_the_unfinished_one_in_play(by_link):
    driver = table("SC")
    finished_link = driver.device.link
    pick(driver, 0, 1, "e0")
    driver.open("#/shapes?row=SCCC&equations=SC=S")
    pick(driver, 0, 1, "e0")
    if by_link:
        driver.open(finished_link)
    else:
        driver.tap("Menu")
        driver.tap("Back to the last game")
    driver.reload()
    assert "You won!" in driver.text
    driver.open("#/shapes")
    assert row_on(driver) == "SCC"


def test_the_table_resumes_an_unfinished_game_and_deals_after_a_finished_one():
    driver = table("SCC")
    pick(driver, 0, 1, "e0")
    driver.open("#/shapes")
    pick(driver, 0, 1, "e0")
    driver.reload()
    assert "You won!" in driver.text
    driver.open("#/shapes")
    assert len(cards(driver)) == 8


def needs_growing(driver):
    deal = driver.screen.game.history.state.deal
    return not forward_win(deal.board, deal.equations)


def some_new_game_needs_growing(driver):
    return any(driver.press("n") or needs_growing(driver) for _ in range(15))


def test_a_beginner_gets_forward_deals_until_shown_how_to_grow_a_row():
    driver = Driver("#/shapes")
    follow_hand(driver)
    assert (len(cards(driver)), driver.screen.game.history.record.hints) == (6, 0)
    assert not some_new_game_needs_growing(driver)
    follow_hints(driver)
    driver.tap("Next game")
    follow_hints(driver)
    driver.tap("Learn a new trick")
    follow_hand(driver)
    pick(driver, 0, 1, "e0")
    assert driver.screen.game.history.state.boards == ["SS", "SCS", "SC", "S"]
    assert some_new_game_needs_growing(driver)


def test_letters_are_a_display_setting():
    driver = table("SCC")
    driver.tap("Menu")
    driver.tap("Show letters")
    assert words(driver.select("#row")[0]) == "a b b"
    pick(driver, 0, 1, "e0", 0, 1, "e0")
    assert prompt(driver) == "abb = ab = a"


def test_a_short_win_is_kept_as_a_card_for_games_where_it_holds():
    driver = table("SS")
    follow_hints(driver)
    driver.do("keep_lemma")
    driver.open("#/shapes?row=SSC&equations=SC=S,TT=T")
    assert not driver.select(".is-lemma")
    driver.open("#/shapes?row=SSS&equations=CS=C,SC=S")
    driver.tap('[data-action="bring_lemma"]')
    driver.reload()
    follow_hints(driver)
    assert driver.screen.game.history.state.boards == ["SSS", "SS", "S"]
    assert "What a shortcut!" in driver.text


def test_a_win_is_replayed_beside_the_shortest():
    driver = table("SC")
    pick(driver, 0, "e0", 0, 1, "e0", 0, 1, "e0")
    assert "3 steps. Par is 1." in driver.text
    driver.tap("Replay")
    assert labels(driver, "h2") == ["Your game: 3 steps", "Shortest: 1 step"]
    assert driver.device.announced[-1].startswith("Your game: 3 steps 2 cards")
    driver.press("ArrowRight")
    assert labels(driver, ".card-board") == ["square, circle, circle", "square"]
    driver.tap("Done")
    assert row_on(driver) == "S"


def test_the_shortest_win_joins_a_replay_that_began_before_it_was_found():
    driver = Driver()
    driver.device.worker_seconds = 1
    driver.open("#/shapes?row=SCC&equations=SC=S")
    pick(driver, 0, 1, "e0", 0, 1, "e0")
    driver.tap("Replay")
    driver.tap("Next")
    driver.wait(2)
    assert labels(driver, "h2") == ["Your game: 2 steps", "Shortest: 2 steps"]
    assert "1 of 2" in driver.text


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("row=SXC&equations=SC=S", "“X” is not a shape"),
        ("row=SC", "equations are missing"),
        ("equations=SC=S", "row of cards is missing"),
        ("row=SC&equations=SC=S,C", "one = sign"),
        ("row=<b>&equations=SC=S", "“<” is not a shape"),
    ],
)
def test_a_bad_link_names_its_fault_and_leaves_the_game_in_play(query, cause):
    driver = table("SCT")
    driver.open(f"#/shapes?{query}")
    assert cause in driver.text
    driver.open("#/shapes")
    assert row_on(driver) == "SCT"


def test_a_damaged_note_costs_no_moves():
    driver = table("SCCC")
    pick(driver, 0, 1, "e0")
    driver.screen.game.history.set_note(Note("known", None), {"best": "SCC ??", "cards": "x"})
    driver.reload()
    assert row_on(driver) == "SCC"
    follow_hints(driver)
