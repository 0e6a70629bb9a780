"""The table under Classic rules, through its HTML."""

from dataclasses import replace

import pytest

from swapsolve.equations.match.setup import Seat
from swapsolve.equations.rules.rulesets import CLASSIC
from swapsolve.storage.record import Note
from tests.support.driver import Driver
from tests.support.match_table import (
    call,
    cube_button,
    faces_in,
    move_cubes,
    table_with,
    tap_cubes,
    totals_shown,
    words_of,
)
from tests.support.matches import fixed_deal, people

#: The Goal is 5, with 2 and + in Permitted. Ada moved last, if there are two players.
NEARLY = ("goal0 5", "permit1 1", "permit0 3")
WITH_COMPUTER = (Seat("Ada"), Seat("Pip", level=1))
#: Only the last cube is left, with 2, 3 and + in Permitted.
FORBIDDEN = [cube for cube in range(23) if cube not in (1, 2, 3, 13)]
ALL_BUT_ONE = (
    *NEARLY,
    "permit1 2",
    *(f"forbid{turn % 2} {cube}" for turn, cube in enumerate(FORBIDDEN)),
)


def survives_reload(driver):
    before = str(driver.one("#main"))
    driver.reload()
    assert str(driver.one("#main")) == before


def step_by_step(driver, *steps):
    """Labels to tap or functions to call, with a reload after each."""
    for step in steps:
        driver.tap(step) if isinstance(step, str) else step()
        survives_reload(driver)


def test_home_leads_to_a_first_game_in_one_tap_and_offers_the_tutorial():
    driver = Driver("#/")
    driver.tap('[href="#/equations"]')
    assert len(faces_in(driver, "resources")) == 24
    assert words_of(driver, "#seats") == "You 0 Pip 0"
    assert driver.find("Learn to play")["href"] == "#/equations/tutorial"


def test_a_now_with_sides_survives_a_reload_after_every_step():
    driver = table_with(fixed_deal(seats=people(3), shakes=1))
    step_by_step(
        driver,
        lambda: tap_cubes(driver, "5"),
        "Set Goal",
        lambda: move_cubes(driver, "2", "Required"),
        lambda: move_cubes(driver, "+", "Permitted"),
        lambda: call(driver, 1, "now"),
        "I agree",
        "I am Ben",
        lambda: tap_cubes(driver, "2+"),
        lambda: tap_cubes(driver, "3"),
        "Hand in",
    )
    assert totals_shown(driver) == "10 10 6"
    assert "A tie! Ada and Ben share the match." in driver.text


def test_a_wrong_solution_is_told_the_rule_that_it_broke():
    driver = table_with(fixed_deal(), "goal0 5", "require1 15", "never0", "begin1")
    driver.type("draft", "2 + 3")
    driver.tap("Hand in")
    assert "7 in Required is not used" in words_of(driver, "#verdict")
    assert "7 in Required is not used" in driver.device.announced[-1]
    assert totals_shown(driver) == "10 6"


def test_unreadable_text_stays_to_be_mended():
    driver = table_with(fixed_deal(), *NEARLY, "now1", "begin1")
    driver.type("draft", "(2+3")
    driver.tap("Hand in")
    assert driver.select("#prompt .is-problem")
    driver.tap("Close bracket")
    driver.tap("Hand in")
    assert totals_shown(driver) == "6 10"


def test_forceout_solutions_are_hidden_until_all_have_written():
    driver = table_with(fixed_deal(), *ALL_BUT_ONE)
    assert not driver.select("#to-forbidden")
    step_by_step(driver, lambda: move_cubes(driver, "√", "Permitted"), "I am Ada")
    step_by_step(driver, lambda: driver.type("draft", "3+2"), "Hand in")
    assert not driver.select(".maths, [data-face]")
    driver.tap("I am Ben")
    assert driver.select("#draft")[0]["value"] == ""
    assert "3 plus 2" not in driver.device.html + "".join(driver.device.announced)
    step_by_step(driver, "I have no Solution")
    assert "3 plus 2" in driver.device.html
    assert totals_shown(driver) == "8 6"


def test_writing_on_paper_shows_the_mat_and_then_asks_each_in_turn():
    driver = table_with(fixed_deal(), *ALL_BUT_ONE, "permit1 23")
    step_by_step(driver, "Write on paper")
    assert faces_in(driver, "permitted") == "2+3√"
    step_by_step(driver, "Pencils down", "I am Ada", lambda: tap_cubes(driver, "2+3"), "Hand in")
    step_by_step(driver, "I am Ben", lambda: tap_cubes(driver, "3+2"), "Hand in")
    assert totals_shown(driver) == "8 8"


def test_cubes_move_by_drag_and_by_keys():
    driver = table_with(fixed_deal())
    driver.drag(driver.select(cube_button("5"))[0], driver.select("#zone-goal")[0])
    driver.press("Enter")
    driver.drag(driver.select(cube_button("9"))[0], driver.select("#zone-forbidden")[0])
    for key in "qr+p":
        driver.press(key)
    zones = [faces_in(driver, zone) for zone in ("goal", "forbidden", "required", "permitted")]
    assert zones == ["5", "9", "√", "+"]
    driver.press("n")
    assert "Ada called Now!" in driver.text


def test_a_challenge_that_is_not_allowed_says_why():
    driver = table_with(fixed_deal(), "goal0 5")
    assert driver.control("call", "now")["aria-disabled"] == "true"
    driver.do("call", "now")
    assert "Now needs a cube in Required or Permitted." in driver.text


def test_undo_stops_at_a_solution_that_two_people_have_seen():
    driver = table_with(fixed_deal(), *NEARLY, "now1", "begin1", "write1 2+3")
    driver.tap("Next shake")
    driver.tap("Undo")
    driver.press("z")
    assert "no going back" in driver.text
    assert totals_shown(driver) == "6 10"


def test_alone_undo_takes_back_the_computers_reply_too_and_the_totals_follow():
    driver = table_with(fixed_deal(seats=WITH_COMPUTER, shakes=1), "goal0 5", "permit1 1")
    driver.screen.game.history.play("permit0 3")
    driver.screen.game.history.play("forbid1 0")
    driver.reload()
    driver.tap("Undo")
    assert (faces_in(driver, "permitted"), faces_in(driver, "forbidden")) == ("2", "")
    driver.press("y")
    assert (faces_in(driver, "permitted"), faces_in(driver, "forbidden")) == ("2+", "1")
    totals = [f"equations.{name}" for name in ("wins", "matches", "shakes", "points")]
    for _ in range(2):
        driver.do("call", "now")
        tap_cubes(driver, "2+3")
        driver.tap("Hand in")
        assert "You won the match!" in driver.text
        assert list(map(driver.profile.total, totals)) == [1, 1, 1, 10]
        driver.tap("Undo")
        driver.tap("Undo")
        assert list(map(driver.profile.total, totals)) == [0, 0, 0, 0]


def test_restart_goes_back_to_the_roll():
    driver = table_with(fixed_deal(), *NEARLY)
    driver.tap("Menu")
    driver.tap("Restart this shake")
    assert len(faces_in(driver, "resources")) == 24


def test_a_finished_match_is_shown_after_a_reload_but_play_starts_another():
    driver = table_with(fixed_deal(shakes=1), *NEARLY, "now1")
    step_by_step(driver, "I am Ben", "I have no Solution")
    driver.open("#/equations")
    assert (totals_shown(driver), len(faces_in(driver, "resources"))) == ("0 0", 24)


def test_a_finished_match_can_be_looked_at_without_losing_the_one_in_hand():
    driver = table_with(fixed_deal(shakes=1), *NEARLY, "now1", "begin1")
    step_by_step(driver, "I have no Solution", "Play again")
    goal = min(filter(str.isdigit, faces_in(driver, "resources")))
    tap_cubes(driver, goal)
    driver.tap("Set Goal")
    driver.open("#/progress")
    driver.do("open_game", 1)
    assert "Ada won the match!" in driver.text
    driver.tap("Menu")
    driver.tap("Back to the last game")
    assert faces_in(driver, "goal") == goal


def test_a_tab_that_is_behind_shows_the_match_that_another_has_finished():
    first = table_with(fixed_deal(shakes=1), *NEARLY, "now1", "begin1")
    second = first.second_tab()
    second.tap("I have no Solution")
    first.shell.set_visible(True)
    assert "Ada won the match!" in first.text


def test_a_tab_that_is_behind_takes_up_what_another_has_written():
    first = table_with(fixed_deal(), *NEARLY, "now1", "begin1")
    first.second_tab().type("draft", "2+3")
    first.wait(2)
    first.shell.set_visible(True)
    assert first.select("#draft")[0]["value"] == "2+3"


def test_the_team_with_most_points_wins_though_another_seat_has_most():
    seats = (Seat("Ada", team="Owls"), Seat("Ben"), Seat("Cy", team="Owls"))
    deal = fixed_deal(seats=seats, shakes=1)
    driver = table_with(deal, "goal0 5", "never1", "against2", "begin0")
    driver.tap("I have no Solution")
    assert (totals_shown(driver), words_of(driver, "#to-do")) == ("6 10 6", "Owls won the match!")
    assert driver.profile.total("equations.wins") == 1


def test_redo_brings_back_the_solution_that_undo_left():
    driver = table_with(fixed_deal(), *NEARLY, "now1", "begin1")
    driver.type("draft", "2+")
    driver.tap("Undo")
    assert not driver.select("#draft")
    driver.tap("Menu")
    driver.tap("Redo")
    assert driver.select("#draft")[0]["value"] == "2+"


def test_a_reload_keeps_an_open_hint_at_its_step_and_counts_it_once():
    driver = table_with(fixed_deal(), *NEARLY, "now1", "begin1")
    driver.tap("Hint")
    first = words_of(driver, "#hint-text")
    driver.tap("Hint")
    second = words_of(driver, "#hint-text")
    driver.reload()
    assert words_of(driver, "#hint-text") == second != first
    assert driver.screen.game.history.record.hints == 1
    driver.tap(driver.select("[data-action=close_hint]")[0])
    driver.reload()
    assert not driver.select("#hint-text")


def test_a_computer_still_waits_for_a_hint_after_a_reload_or_a_look_away():
    driver = table_with(fixed_deal(seats=(Seat("Ben"), *WITH_COMPUTER)), *NEARLY[:2])
    driver.tap("Hint")
    driver.reload()
    for is_visible in (False, True):
        driver.shell.set_visible(is_visible)
    driver.wait(10)
    assert driver.screen.game.history.moves == list(NEARLY[:2])


def test_a_writers_hint_is_not_read_aloud_to_the_other_people():
    driver = table_with(fixed_deal(), *NEARLY, "now1", "begin1")
    driver.app.set_preference("read_aloud", True)
    driver.tap("Hint")
    assert (bool(driver.select("#hint-text")), driver.device.spoken) == (True, [])


def test_a_computer_moves_within_two_seconds():
    driver = table_with(fixed_deal(seats=WITH_COMPUTER), "goal0 5")
    assert "Pip is thinking" in driver.text
    driver.wait(2)
    assert len(faces_in(driver, "resources")) == 22


def test_a_cube_can_be_picked_but_not_moved_while_a_computer_thinks():
    driver = table_with(fixed_deal(seats=WITH_COMPUTER), "goal0 5")
    move_cubes(driver, "9", "Required")
    assert "Wait for Pip to move." in driver.text
    assert faces_in(driver, "required") == ""
    driver.wait(2)
    assert "Wait for Pip" not in driver.text


def test_a_computer_leaves_people_time_to_challenge_first():
    seats = (*people(2), Seat("Sage", level=5))
    driver = table_with(fixed_deal(seats=seats), "goal0 5", "permit1 1", "permit2 8", "permit0 3")
    driver.wait(4)
    assert not driver.find("Now: Ben").has_attr("aria-disabled")
    driver.wait(2)
    assert "Sage called Now!" in driver.text


def test_pause_holds_the_computer_across_a_reload():
    driver = table_with(fixed_deal(seats=WITH_COMPUTER), "goal0 5")
    driver.tap("Pause")
    driver.reload()
    driver.wait(30)
    assert len(faces_in(driver, "resources")) == 23
    driver.tap("Go on")
    driver.wait(2)
    assert len(faces_in(driver, "resources")) == 22


def test_a_computers_answer_does_not_wipe_a_draft():
    driver = table_with(fixed_deal(seats=WITH_COMPUTER), *ALL_BUT_ONE, "permit1 23")
    tap_cubes(driver, "2+")
    driver.wait(3)
    tap_cubes(driver, "3")
    driver.tap("Hand in")
    assert totals_shown(driver) == "8 8"


def test_hints_alone_play_a_first_step_match_to_its_end_aloud():
    driver = Driver("#/equations")
    driver.tap("Easier game")
    assert len(driver.select(".cube-dotted")) > 6
    for _ in range(400):
        if driver.screen.game.state.is_over:
            break
        ways_on = driver.select("#hint-way-on, [data-action=roll]")
        if ways_on or driver.screen.game.task != "watch":
            driver.tap(ways_on[0] if ways_on else "Hint")
        driver.wait(1)
    assert driver.profile.total("equations.shakes") == 3
    assert any("set the Goal" in line for line in driver.device.spoken)


def test_hints_can_be_off():
    driver = table_with(fixed_deal(hints=False))
    driver.press("h")
    assert not driver.select("#hint")
    assert "Hints are off." in driver.text


@pytest.mark.parametrize(("earlier_wins", "is_offered"), [(3, False), (4, True)])
def test_a_child_who_keeps_winning_is_offered_the_next_step(earlier_wins, is_offered):
    rules = replace(CLASSIC, name="times", own_title="Times")
    driver = table_with(fixed_deal(rules, WITH_COMPUTER, shakes=1), "goal0 5", "never1")
    driver.profile.add("equations.step.times", earlier_wins)
    tap_cubes(driver, "2+3")
    driver.tap("Hand in")
    assert ("Move up to “Divide”" in driver.text) == is_offered
    if is_offered:
        driver.do("move_up")
        assert len(faces_in(driver, "resources")) == 20


def test_names_stay_text():
    driver = table_with(fixed_deal(seats=(Seat("<b>Ada</b>"), Seat("Ben"))), *NEARLY)
    assert not driver.select("b")
    assert "<b>Ada</b> moved" in driver.text


@pytest.mark.parametrize("note", [[7, "x", None], ["2", 99, -1], {"seconds": "x", "at": 1e400}])
def test_damaged_notes_do_not_stop_the_match(note):
    driver = table_with(fixed_deal(), *NEARLY, "now1", "begin1")
    for name in ("draft", "clock"):
        driver.screen.game.history.set_note(Note(name, None), note)
    driver.reload()
    assert words_of(driver, "#turn-time") == "turn 2:00"
