"""The writer's reading of the Goal, the divisions, and what is offered."""

from dataclasses import replace
from datetime import date

import pytest

from swapsolve.core.refusal import Refusal
from swapsolve.equations.match.picks import on_the_list, useful_picks
from swapsolve.equations.notation.evaluate import value_of
from swapsolve.equations.referee.goals import goal_readings, is_legal
from swapsolve.equations.referee.mat_check import check_position
from swapsolve.equations.referee.ruling import sides_of
from swapsolve.equations.rules.choices import carried_over, toggled, with_variations
from swapsolve.equations.rules.cubes import read_cubes
from swapsolve.equations.rules.position import Position
from swapsolve.equations.rules.rule_forms import rules_to_link
from swapsolve.equations.rules.rulesets import (
    BASIC,
    CLASSIC,
    ELEMENTARY,
    JUNIOR,
    MIDDLE,
    READY_MADE,
    is_odd_year,
)
from swapsolve.play.equations.keypad import exponent_keys, goal_keys, setter_keys, writer_keys
from tests.equations.rules.mats import rule


def rules_of(text):
    name, *choices = text.split()
    return with_variations(READY_MADE[name], choices)


@pytest.mark.parametrize(
    ("rules", "goal", "equation", "cubes", "kind"),
    [
        ("elementary 0-wild", "10", "15w=5x3", "53x", "correct"),
        ("elementary 0-wild", "10", "5wx3=15w", "03x", "correct"),
        ("elementary 0-wild", "10", "5x3=15", "53x", "goal-side"),
        ("elementary 0-wild", "10", "5x5=25w", "55x", "goal-side"),
        ("elementary 0-wild", "03", "1+2", "12+", "goal"),
        ("elementary 0-wild", "03", "1+2=03", "12+", "goal"),
        ("elementary 0-wild", "0+0", "1+2=1w+2w", "12+", "variation"),
        ("elementary 0-wild", "0+0", "1+2=3w+0", "12+", "variation"),
        ("elementary 0-wild", "8", "5+w3", "503", "unreadable"),
        ("middle 0-wild", "503", "4+4=5+w3", "44+", "correct"),
        ("middle 0-wild", "09", "1+2=√w9", "12+", "correct"),
        ("middle 0-wild", "6", "(1+w2)+w3", "12300", "correct"),
        ("middle 0-wild", "9", "(1+w2)xw3", "12300", "variation"),
        ("middle 0-wild", "10", "5+w5", "550", "variation"),
        ("middle 0-wild", "8", "2^w3", "230", "correct"),
        ("middle 0-wild multiple-operations", "6", "1+w2+w3", "1230", "correct"),
        ("middle 0-wild factors", "4", "factorsw 8", "80", "correct"),
        ("junior x-wild", "5x", "7*2+8=57w", "728*+", "grouping"),
        ("junior x-wild", "5x", "(7*2)+8=57w", "728*+", "correct"),
        ("middle factorial", "1+2", "2x3=(1+2)!", "23x", "correct"),
        ("middle factorial", "(2x2)+1", "2x3=2x(2+1)!/2", "23x", "goal-side"),
        ("middle factorial", "(2x2)+1", "3x4=2x(2+1)!", "34x", "goal-side"),
        ("middle factorial", "2x2+1", "3x4=2x(2+1)!", "34x", "correct"),
        ("middle factorial", "4", "4!x1=4!", "41x", "correct"),
        ("middle factorial", "4", "4!x1!=4!", "41x", "variation"),
        ("middle factorial", "2", "1+1=2!!!", "11+", "variation"),
        ("middle factorial 0-wild", "0", "4x6=4w!", "46x", "correct"),
        ("middle factorial multiple-operations", "3", "1!+1!+1!", "111+", "variation"),
        ("junior factorial multiple-operations", "3", "1!+1!+1!=3", "111+", "correct"),
        ("junior factorial multiple-of=7", "3", "9+4=3!", "94+", "variation"),
        ("junior factorial multiple-of=7", "3", "4!+0", "40+", "correct"),
        ("middle factorial multiple-of=7", "3", "9+4=3!", "94+", "correct"),
        ("middle multiple-of=7", "10^3", "2x3", "23x", "correct"),
        ("middle multiple-of=7", "0-(32^2)", "2+3", "23+", "goal"),
        ("middle multiple-of=11", "5^(7^48)", "2+3", "23+", "goal"),
        ("junior multiple-of=11", "5^(7^48)", "2+3=5^(7^48)", "23+", "correct"),
        ("junior multiple-of=7", "1", "8^(9^9)", "899^^", "correct"),
        ("junior multiple-of=7", "8^(9^9)", "8^(9^9)", "899^^", "wrong-value"),
        ("junior multiple-of=7", "8^(9^9)", "2^(3x(9^9))", "2399x^^", "wrong-value"),
        ("junior multiple-of=7", "8^(9^9)", "8^(9^8)", "898^^", "correct"),
        ("junior multiple-of=7", "8^(9^9)", "√2", "2√", "wrong-value"),
        ("junior multiple-of=6 powers-of-base", "4", "1e5000+0", "10+", "correct"),
        ("basic", "10", "2x3+4", "234x+", "correct"),
        ("classic", "9", "3²", "32*", "correct"),
        ("classic", "9", "3²", "32x", "no-cube"),
        ("classic", "2", "³√8", "38√", "correct"),
        ("classic", "9", "3²4", "324*", "unreadable"),
    ],
)
def test_equations(rules, goal, equation, cubes, kind):
    ruling = rule(equation, goal, cubes, rules_of(rules))
    assert ruling.kind == kind, str(ruling.reason)


@pytest.mark.parametrize(
    ("rules", "goal", "values"),
    [
        ("elementary 0-wild", "03", set(range(13, 94, 10))),
        ("middle factorial", "3", {3, 6, 720}),
        ("middle factorial", "1+2", {3, 6, 720}),
        ("middle factorial multiple-of=7", "4", {4, 24}),
        ("junior factorial multiple-of=7", "4", {4}),
        ("middle 0-wild", "17w", {17}),
        ("middle", "03", set()),
    ],
)
def test_every_reading_of_a_goal(rules, goal, values):
    assert {reading.value for reading in goal_readings(goal, rules_of(rules))} == values
    assert is_legal(goal, rules_of(rules)) == bool(values)


@pytest.mark.parametrize("goal", ["503", "2x0+3", "√09", "0s"])
def test_the_referee_takes_every_listed_reading(goal):
    rules = rules_of("middle 0-wild factorial sideways")
    readings = [reading for reading in goal_readings(goal, rules) if reading.text]
    assert readings
    for reading in readings:
        assert rule(f"7-7={reading.text}", goal, "77-", rules).kind in ("correct", "wrong-value")


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("1e5000", 5001**2),
        ("(9^(9^9))", 2 * 9**9 + 1),
        ("(1e2000x3/5)", 2001 * 2 * 2000),
        ("√1e4000", 2001**2),
    ],
)
def test_factors_of_any_power(text, count):
    assert value_of(f"factors {text}", rules_of("junior factors powers-of-base")) == count


def test_a_tiny_power_has_no_factors():
    rules = rules_of("junior factors powers-of-base")
    assert rule("factors 1e-5000", "1", "1x", rules).kind == "undefined"


def test_a_star_meant_as_times_is_explained():
    assert "star is a power" in str(rule("6*4", "24", "64x").reason)
    assert "star is a power" in str(rule("6*4", "24", "64x*").reason)
    assert "star" not in str(rule("6*4", "25", "64x*").reason)


def test_costly_groupings_are_sent_back():
    rules = rules_of("junior factors powers-of-base")
    text = "+".join(["factors(1e20)"] * 21)
    assert rule(text, "1", "1", rules).kind == "brackets"


def test_a_whole_position_is_checked():
    with pytest.raises(Refusal, match="7 cubes"):
        check_position(Position("12+13+1"))
    rules = rules_of("middle exponent=red")
    check_position(Position("25", read_cubes("+ red:52"), rules=rules))
    with pytest.raises(Refusal) as refusal:
        check_position(Position("25", read_cubes("52"), rules=rules))
    assert refusal.value.kind == "colours"


def names(choices):
    return {choice.partition("=")[0] for choice in choices}


def test_the_years_lists():
    every_year = {"sideways", "upside-down", "0-wild", "factorial", "multiple-operations"}
    odd, even = (replace(MIDDLE, **{year: False}) for year in ("even_year", "odd_year"))
    assert every_year | {"factors", "exponent", "powers-of-base"} <= names(on_the_list(odd))
    assert every_year | {"average", "percent", "decimal-point"} <= names(on_the_list(even))
    assert not {"average", "percent", "decimal-point", "x-wild"} & names(on_the_list(odd))
    assert not {"factors", "exponent", "powers-of-base"} & names(on_the_list(even))
    assert [one for one in on_the_list(MIDDLE) if "base=" in one] == ["base=8", "base=9", "base=10"]
    assert "base=10" not in on_the_list(JUNIOR)
    assert not on_the_list(BASIC)
    assert with_variations(odd, ["average", "base=12"]).variations == ("average", "base=12")
    days = [date(2026, 6, 1), date(2026, 9, 1), date(2027, 6, 1)]
    assert list(map(is_odd_year, days)) == [False, True, True]


def test_only_picks_that_can_matter_are_offered():
    offered = useful_picks(ELEMENTARY, read_cubes("red:1+ green:*"))
    assert {"gcf", "average", "decimal-point", "upside-down", "factorial"} <= set(offered)
    assert not {"lcm", "0-wild", "remainder", "factors", "percent", "sideways"} & set(offered)
    roll = read_cubes("red:02 blue:x")
    assert [one for one in useful_picks(JUNIOR, roll) if "exponent" in one] == ["exponent=red"]
    assert "x-wild" not in useful_picks(rules_of("junior 0-wild"), roll)
    assert "percent" not in useful_picks(MIDDLE, roll)
    assert "percent" in useful_picks(rules_of("middle 0-wild"), roll)


def test_junior_always_turns_cubes():
    assert toggled(JUNIOR, "sideways") == JUNIOR
    assert rules_to_link(JUNIOR) == "junior"
    assert carried_over(rules_of("junior x-wild factors"), MIDDLE).variations == ("factors",)


def test_keys():
    rules = rules_of("middle 0-wild factorial powers-of-base sideways")

    def texts(keys):
        return {key.text for key in keys}

    assert {"0w", "7w", "+w", "!", "s"} & texts(setter_keys(rules)) == {"s"}
    assert {"7w", "+w", "!", "s"} <= texts(writer_keys(rules))
    assert {"7w", "+w", "5w", "+"} & texts(writer_keys(rules, "3+7w")) == {"7w", "+"}
    keys = goal_keys("10", rules)
    assert set(keys.wild.values()) == {f"1{digit}w" for digit in range(1, 10)}
    assert texts(keys.signs) == {"!"}
    assert goal_keys("10", CLASSIC) == ({}, ())
    assert not goal_keys("12", rules).wild
    assert "3" in texts(exponent_keys(rules, "2+1e1"))
    assert not exponent_keys(rules, "2+1")
    assert sides_of("15w = 5x3", Position("10", rules=rules)) == ("5×3", "15w")
