"""The keys with which a writer uses the league's variations, and how a Solution is drawn."""

from dataclasses import replace

import pytest

from swapsolve.equations.notation.tokens import LONGEST_EXPRESSION
from swapsolve.equations.rules.choices import with_variations
from swapsolve.equations.rules.rulesets import MIDDLE
from swapsolve.web.equations.cubes import ten_frame
from swapsolve.web.equations.maths import maths
from tests.support.match_table import table_with, tap_cubes, words_of
from tests.support.matches import fixed_deal
from tests.support.page import parse


def writing_for(goal, *variations):
    rules = with_variations(replace(MIDDLE, pick_variations=False), variations)
    return table_with(fixed_deal(rules), f"goal0 {goal}", "never1", "begin0")


def draft_of(driver):
    return driver.screen.game.writer.draft


def handed_in(driver):
    driver.do("hand_in")
    [answer] = driver.screen.game.state.shake.answers
    return answer.solution, answer.correct


def test_a_writer_gives_the_goals_wild_cube_a_value_which_outlasts_a_reload():
    driver = writing_for("10", "0-wild")
    driver.do("show_readings")
    driver.do("read_goal", "15w")
    driver.reload()
    tap_cubes(driver, "5x3")
    assert handed_in(driver) == ("5×3=15w", True)


def test_a_writer_puts_signs_in_the_goal_as_read_and_can_take_them_out():
    driver = writing_for("3+0", "factorial", "0-wild")
    driver.do("show_readings")
    for reading in ("(3+0)!", "", "3+2w", "3!+2w"):
        driver.do("read_goal", reading)
    driver.press("Escape")
    tap_cubes(driver, "7+1")
    assert handed_in(driver) == ("7+1=3!+2w", True)


def test_a_goal_with_nothing_to_read_has_no_key():
    assert not writing_for("5", "0-wild").can("show_readings")


def test_a_wild_cube_is_a_sign_and_then_offers_nothing_else():
    driver = writing_for("5", "0-wild", "multiple-operations")
    tap_cubes(driver, "2")
    driver.do("show_meanings", "0")
    driver.do("write_key", "+w")
    assert (driver.can("write_key", "+w"), driver.can("show_meanings", "0")) == (True, False)
    tap_cubes(driver, "3")
    assert handed_in(driver) == ("2+w3", True)


def test_an_exponent_of_any_length_is_tapped_and_taken_back_with_its_cube():
    driver = writing_for("5", "powers-of-base")
    driver.do("show_meanings", "1")
    driver.do("write_key", "1e4")
    driver.do("show_exponents")
    driver.do("write_key", "8")
    tap_cubes(driver, "+")
    assert (draft_of(driver).text, len(draft_of(driver).cubes)) == ("1e48+", 2)
    driver.do("write_cube", draft_of(driver).cubes[0])
    assert draft_of(driver).text == "+"


def test_a_cube_turns_both_ways_and_is_taken_back_with_both_marks():
    driver = writing_for("5", "sideways", "upside-down")
    tap_cubes(driver, "4")
    for mark in "su":
        driver.do("write_key", mark)
    assert driver.one(".used .cube")["aria-label"] == "green 4 sideways and upside down"
    assert driver.one("#slate .maths")["aria-label"] == "negative 1 over 4"
    driver.tap(driver.one(".used"))
    assert draft_of(driver).text == ""


def test_the_one_length_limit_counts_the_goal_as_read():
    driver = writing_for("10", "0-wild")
    driver.type("draft", "5x3".ljust(LONGEST_EXPRESSION))
    driver.do("show_readings")
    driver.do("read_goal", "15w")
    driver.press("Escape")
    driver.do("hand_in")
    assert str(LONGEST_EXPRESSION) in words_of(driver, "#news")
    assert not driver.screen.game.state.shake.answers


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("2+3x4", []),
        ("(1+2+3)x(4+5+6)x4", ["(1+2+3)", "×(4+5+6)×4"]),
        ("((1+2)x(3+3-1+6/7))x4", ["((1+2)", "×(3+3−1+6÷7))×4"]),
    ],
)
def test_a_long_solution_breaks_before_its_outermost_sign_and_leaves_no_stub(text, lines):
    assert [run.text for run in parse(maths(text)).select(".maths > .maths-run")] == lines


def test_a_ten_frame_fills_its_top_row_first():
    dots = parse(ten_frame(6)).select_one(".ten-frame-dots")["d"]
    assert dots == "M5 5h0M15 5h0M25 5h0M35 5h0M45 5h0M5 15h0"
