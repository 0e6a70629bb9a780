"""Clocks and Tournament play at the table."""

from dataclasses import replace

import pytest

from swapsolve.equations.match.setup import Seat
from swapsolve.equations.match.shake import Ending
from swapsolve.equations.rules.rulesets import MIDDLE
from tests.support.match_table import (
    call,
    faces_in,
    move_cubes,
    table_with,
    tap_cubes,
    totals_shown,
    words_of,
)
from tests.support.matches import fixed_deal, people

PLAIN = replace(MIDDLE, pick_variations=False)
UNTIMED = replace(PLAIN, clocks=replace(PLAIN.clocks, goal=0, first_turn=0, turn=0, write=0))


def writing_after_never(*more):
    return table_with(fixed_deal(), "goal0 5", "never1", *more)


def time_left(driver, clock="turn"):
    return words_of(driver, f"#{clock}-time").removeprefix(f"{clock} ")


def sleep(driver, seconds):
    """No timer fires while a tablet sleeps."""
    driver.device.time += seconds
    driver.wait(0)


def test_the_clock_starts_when_the_cover_is_lifted_and_survives_a_reload():
    driver = writing_after_never()
    driver.wait(50)
    driver.tap("I am Ada")
    driver.wait(30)
    driver.reload()
    assert time_left(driver) == "1:30"
    driver.wait(5)
    assert time_left(driver) == "1:25"


def test_a_clock_is_not_saved_at_each_tick_but_is_whole_after_a_reload():
    driver = writing_after_never("begin0")
    saves = {driver.profile.games.text_of(record := driver.screen.game.history.record)}
    for _tick in range(13):
        driver.wait(1)
        saves.add(driver.profile.games.text_of(record))
    assert len(saves) == 3
    # A browser hides the page before it reloads it.
    driver.shell.set_visible(False)
    driver.reload()
    assert time_left(driver) == "1:47"


def test_a_pause_stops_the_clock():
    driver = writing_after_never("begin0")
    driver.wait(10)
    driver.tap("#clock")
    driver.wait(500)
    driver.reload()
    driver.tap("#clock")
    driver.wait(10)
    assert time_left(driver) == "1:40"


def test_writing_ends_a_pause():
    driver = writing_after_never("begin0")
    driver.tap("#clock")
    tap_cubes(driver, "2")
    driver.wait(10)
    assert time_left(driver) == "1:50"


def test_a_computer_that_waits_while_a_hint_is_read_loses_no_point():
    seats = (Seat("Ada"), Seat("Pip", level=1), Seat("Cy"))
    driver = table_with(fixed_deal(PLAIN, seats), "goal0 5")
    driver.tap("Hint")
    driver.wait(135)
    assert (totals_shown(driver), bool(driver.select("#hint-text"))) == ("0 0 0", True)


def test_nobody_loses_time_while_the_tablet_sleeps_or_the_tab_is_hidden():
    driver = writing_after_never("begin0")
    driver.wait(10)
    sleep(driver, 3600)
    driver.shell.set_visible(False)
    driver.wait(3600)
    driver.shell.set_visible(True)
    driver.wait(1)
    assert time_left(driver) == "1:49"


def test_time_on_paper_runs_on_while_the_tablet_sleeps():
    driver = writing_after_never("paper")
    driver.wait(1)
    sleep(driver, 59)
    assert time_left(driver) == "1:00"
    sleep(driver, 3600)
    assert "Pass the game to Ada" in driver.text
    assert driver.screen.game.state.now == 120


@pytest.mark.parametrize(("draft", "totals"), [("2+3", "10 6"), ("2+", "6 10"), ("", "6 10")])
def test_what_is_written_when_time_is_up_is_handed_in(draft, totals):
    driver = writing_after_never("begin0")
    driver.type("draft", draft)
    driver.wait(119)
    assert totals_shown(driver) == "0 0"
    driver.wait(1)
    assert totals_shown(driver) == totals


@pytest.mark.parametrize(("scale", "left"), [(2, "1:30"), (0, "")])
def test_clocks_can_be_lengthened_or_turned_off(scale, left):
    driver = writing_after_never()
    driver.app.set_preference("clock_scale", scale)
    driver.tap("I am Ada")
    driver.wait(150)
    assert (time_left(driver), totals_shown(driver)) == (left, "0 0")


def test_a_countdown_then_a_point_for_one_more_minute_and_the_draft_is_kept():
    driver = table_with(fixed_deal(PLAIN, shakes=0))
    tap_cubes(driver, "5")
    driver.wait(123)
    assert (time_left(driver), bool(driver.select(".clock-countdown"))) == ("0:07", True)
    driver.wait(7)
    assert (time_left(driver), time_left(driver, "match")) == ("1:00", "27:50")
    assert (totals_shown(driver), faces_in(driver, "goal")) == ("−1 0", "5")
    assert "Time ran out. Ada lost 1 point." in driver.text


def test_a_table_that_has_been_left_pauses_itself():
    driver = table_with(fixed_deal(PLAIN), "goal0 5", "permit1 0", "70@late", "140@late")
    driver.wait(300)
    assert (totals_shown(driver), words_of(driver, "#to-do")) == ("−3 0", "Paused.")


def test_play_stops_at_35_minutes_and_pays_match_points():
    driver = table_with(fixed_deal(PLAIN, shakes=0), "goal0 5", "now1", "2095@permit1 0")
    driver.wait(5)
    assert "Ada won the match!" in driver.text
    assert "Match points 6 4" in driver.text


def test_variations_are_picked_and_cubes_really_turn():
    driver = table_with(fixed_deal(MIDDLE, people(3)))
    assert "4s is 1/4" in driver.text
    for variation in ("sideways", "upside-down", "0-wild"):
        driver.do("pick", variation)
        driver.reload()
    tap_cubes(driver, "4")
    driver.tap("sideways")
    tap_cubes(driver, "x8")
    driver.tap("upside down")
    driver.tap("Set Goal")
    cubes = [cube["aria-label"] for cube in driver.select("#zone-goal .cube")]
    assert cubes == ["green 4 sideways", "blue times", "black 8 upside down"]
    call(driver, 1, "never")
    for label in ("I am Ada", "0 as…", "5w"):
        driver.tap(label)
    tap_cubes(driver, "-7")
    for label in ("Hand in", "I am Cy", "I have no Solution"):
        driver.tap(label)
    assert totals_shown(driver) == "6 2 2"


def test_a_bonus_is_tapped_before_or_after_its_cube():
    driver = table_with(fixed_deal(PLAIN), "goal0 5")
    driver.tap("Bonus")
    tap_cubes(driver, "9")
    move_cubes(driver, "2", "Permitted")
    tap_cubes(driver, "8")
    driver.tap("Bonus")
    assert faces_in(driver, "forbidden") == "98"
    driver.tap("Bonus")
    assert "You have had your Bonus" in driver.text


def test_a_now_that_is_not_allowed_costs_a_point():
    driver = table_with(fixed_deal(PLAIN), "goal0 5")
    driver.tap("Now: Ben")
    assert totals_shown(driver) == "0 −1"
    assert "Now needs a cube in Required or Permitted. Ben lost 1 point." in driver.text


def test_an_illegal_goal_is_set_only_on_purpose():
    driver = table_with(fixed_deal(PLAIN))
    tap_cubes(driver, "123")
    driver.tap("Set Goal")
    assert "at most 2 digits" in words_of(driver, "#news")
    driver.tap("Set it anyway")
    assert driver.screen.game.state.shake.goal == "123"


def test_no_goal_is_agreed_and_then_objected_to():
    driver = table_with(fixed_deal(PLAIN))
    for label in ("No Goal", "I agree", "Roll again", "Undo", "Undo", "I disagree", "I am Ben"):
        driver.tap(label)
        driver.reload()
    tap_cubes(driver, "2+3")
    driver.tap("Equals")
    tap_cubes(driver, "5")
    driver.tap("Hand in")
    assert totals_shown(driver) == "2 6"


@pytest.mark.parametrize(
    ("rules", "clock_scale", "is_in_time"),
    [(PLAIN, 1, False), (PLAIN, 0, True), (UNTIMED, 1, True)],
    ids=["on", "off in the settings", "off in the rules"],
)
def test_impossible_in_a_forceout_is_late_only_if_clocks_are_on(rules, clock_scale, is_in_time):
    driver = table_with(fixed_deal(rules, shakes=0), "goal0 5")
    driver.app.set_preference("clock_scale", clock_scale)
    while left := driver.screen.game.state.shake.resources:
        driver.shell.drop(str(left[0]), "forbidden" if len(left) > 1 else "required")
    driver.do("begin", 0)
    driver.wait(70)
    driver.do("call", "never")
    assert ("first 60 seconds" not in driver.text) == is_in_time
    assert (driver.screen.game.state.shake.ending is Ending.NEVER) == is_in_time
