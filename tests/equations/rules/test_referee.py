import random
from dataclasses import replace

import pytest

from swapsolve.core.refusal import Refusal
from swapsolve.equations.notation.evaluate import value_of
from swapsolve.equations.notation.reader import read
from swapsolve.equations.notation.readings import readings
from swapsolve.equations.numbers.errors import Undefined
from swapsolve.equations.referee.goals import check_goal, goal_readings
from swapsolve.equations.rules.choices import with_variations
from swapsolve.equations.rules.cubes import Turn, read_cubes
from swapsolve.equations.rules.position import Challenge
from swapsolve.equations.rules.rulesets import CLASSIC, ELEMENTARY, MIDDLE, PLUS_MINUS
from swapsolve.equations.rules.vocabulary import vocabulary_of
from tests.equations.rules.mats import rule

NOW, FORCEOUT = Challenge.NOW, Challenge.FORCEOUT


@pytest.mark.parametrize(
    ("ruling", "kind", "reason"),
    [
        (
            rule("1+2", "3", "12+", required="7"),
            "required-unused",
            "The 7 in Required is not used.",
        ),
        (rule("1+2", "3", "12+", required="7x"), "required-unused", "The 7 and × in Required are"),
        (rule("1+2", "3", "1+", forbidden="2"), "forbidden", "The 2 is in Forbidden"),
        (rule("2+2", "4", "2+"), "no-cube", "only one 2 cube"),
        (rule("1+2", "3", "1", CLASSIC, NOW, resources="2+"), "resources", "just one cube"),
        (rule("1+2", "3", "1+", CLASSIC, FORCEOUT, resources="2"), "resources", "no cube"),
        (rule("(3)", "3", "3"), "too-few-cubes", "two or more"),
        (rule("10+2", "12", "102+"), "numeral", "only one digit"),
        (rule("1+2", "4", "12+"), "wrong-value", "It makes 3, not 4."),
        (rule("1÷0", "4", "10/"), "undefined", "divide by 0"),
        (rule("1+2", "1÷0", "12+", MIDDLE), "goal", "illegal Goal"),
        (rule("5x5x5", "125", "555xx", MIDDLE), "goal", "at most 2 digits"),
    ],
)
def test_a_wrong_solution_is_told_the_rule(ruling, kind, reason):
    assert (ruling.correct, ruling.mendable, ruling.kind) == (False, False, kind)
    assert reason in str(ruling.reason)


@pytest.mark.parametrize("text", ["", "1+", "2*3*2", "9*(9*9)", "1+2=4", "1+2=", "3=1+2=3", "12+"])
def test_text_to_mend_does_not_lose(text):
    ruling = rule(text, "3", "12+")
    assert (ruling.correct, ruling.mendable) == (False, True)


def test_forbidden_bans_a_cube_and_not_its_face():
    assert rule("1+2", "3", "12+", forbidden="12+").correct


def test_required_cubes_are_taken_first_and_resources_last():
    ruling = rule("2+2+2", "6", "2+", CLASSIC, NOW, required="2+", resources="22+")
    assert [spot.zone for spot in ruling.taken] == ["required"] * 2 + ["permitted"] * 2 + [
        "resources"
    ]


@pytest.mark.parametrize("text", ["2x3=2×3", "(2 X 3) = 2x3", "2x3=6", "6=2x3", "2x3＝6"])
def test_the_goal_may_be_written_on_either_side(text):
    assert rule(text, "2x3", "23x").correct


@pytest.mark.parametrize(
    ("text", "goal"),
    [("1-3=-2", "5-7"), ("−2 = 1-3", "5-7"), ("1/3=1/3", "2/6"), ("1+3=(4)", "8/2")],
)
def test_the_goal_may_be_written_as_its_value(text, goal):
    assert rule(text, goal, "13+-/").correct
    assert rule(text, f"1+{goal}", "13+-/").kind == "goal-side"


def test_a_numerical_verdict_is_marked():
    assert rule("√(3+√8)-√2", "1", "382√√√+-")[::2][:2] == (True, False)


def test_the_breaking_grouping_is_shown():
    ruling = rule("2x3+4", "10", "234x+", MIDDLE)
    assert (ruling.kind, ruling.grouping) == ("grouping", "2×(3+4)")
    assert rule("2x3+4", "10", "234x+", replace(MIDDLE, order_of_operations=True)).correct


@pytest.mark.parametrize(
    ("text", "goal", "rules", "correct"),
    [
        ("6/3-3", "0-1", MIDDLE, True),
        ("2^1-3+5", "4", MIDDLE, False),
        ("2^2-3", "1", ELEMENTARY, True),
        ("2^2-3", "1", MIDDLE, False),
        ("1/0+0", "0", MIDDLE, False),
        ("√4+5", "7", MIDDLE, True),
        ("3√8+1", "3", MIDDLE, True),
        ("1+2√9", "4", MIDDLE, False),
        ("2^2^2", "16", MIDDLE, True),
        ("2x3+4", "2x3+4", MIDDLE, False),
        ("1+2+3+4+5+6+7+8+9+1+2+3", "51", MIDDLE, True),
        ("5+(0x(9-8/7-6/5-4/3-2/7-5/3-9/2-8/5))", "5", MIDDLE, True),
        ("5+((9-8/7-6/5-4/3-2/7-5/3-9/2-8/5)x0)", "5", MIDDLE, True),
        ("5+0x(9-8)", "5", MIDDLE, True),
    ],
)
def test_only_legal_groupings_count(text, goal, rules, correct):
    ruling = rule(text, goal, text.replace("(", "").replace(")", ""), rules)
    assert (ruling.correct, ruling.mendable) == (correct, False), ruling.reason


def test_a_grouping_that_is_too_large_asks_for_brackets():
    assert rule("2^3^9", "8^9", "239^^", MIDDLE).mendable


def test_a_goal_written_out_chooses_its_reading():
    assert rule("7+7=2x(3+4)", "2x3+4", "77+", MIDDLE).correct
    assert not rule("7+7=(2x3)+4", "2x3+4", "77+", MIDDLE).correct
    assert not rule("7+7=2x(3+4)", "2x3+4", "77+").correct


def all_bracketings(words):
    if len(words) == 1:
        return words
    return [
        f"({left}{words[at]}{right})"
        for at in range(1, len(words), 2)
        for left in all_bracketings(words[:at])
        for right in all_bracketings(words[at + 1 :])
    ]


@pytest.mark.parametrize("rules", [MIDDLE, replace(MIDDLE, negatives=False, fractions=False)])
@pytest.mark.slow
def test_readings_match_trying_every_bracketing(rules):
    source, vocabulary = random.Random(3), vocabulary_of(rules)
    for _ in range(50):
        words = [source.choice("+-x/" if at % 2 else "0011237") for at in range(11)]
        expected = set()
        for text in all_bracketings(words):
            try:
                expected.add(value_of(text, rules))
            except Undefined:
                continue
        try:
            found = [one.value for one in readings(read("".join(words), vocabulary), vocabulary)]
        except Undefined:
            found = []
        assert sorted(found) == sorted(expected), words


def test_a_goal_has_one_value_for_each_reading():
    assert values_of("2x3+4", CLASSIC) == (10,)
    assert values_of("2x3+4", MIDDLE) == (10, 14)
    assert values_of("9^9^9", MIDDLE) == (9**81,)
    assert values_of("√5", ELEMENTARY) == ()


def test_a_goal_says_which_cubes_it_takes_and_how_they_lie():
    rules = with_variations(MIDDLE, ["sideways", "exponent=red"])
    goal = check_goal("(4S x 2)exp2", read_cubes("red:2x blue:24"), rules)
    assert goal.text == "(4s×2) exp 2"
    assert goal.cubes == ((3, Turn.SIDEWAYS), (1, "upright"), (2, "upright"), (0, "upright"))


@pytest.mark.parametrize(
    ("text", "rules", "reason"),
    [
        ("", CLASSIC, "no Goal yet"),
        ("05", CLASSIC, "starts with a 0"),
        ("5/0", CLASSIC, "divide by 0"),
        ("9*1235", CLASSIC, "too large"),
        ("1+2+359", CLASSIC, "at most 6"),
        ("55", CLASSIC, "no 5 left"),
        ("13", PLUS_MINUS, "12 or less"),
        ("1+", MIDDLE, "needs a number"),
    ],
)
def test_a_goal_that_cannot_be_set(text, rules, reason):
    with pytest.raises(Refusal, match=reason):
        check_goal(text, read_cubes("012359++/*"), rules)


@pytest.mark.parametrize("text", ["5/0", "123", "05"])
def test_an_illegal_tournament_goal_stands(text):
    assert values_of(check_goal(text, read_cubes("01235/"), MIDDLE).text, MIDDLE) == ()


def values_of(goal, rules):
    return tuple(reading.value for reading in goal_readings(goal, rules))
