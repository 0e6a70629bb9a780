"""For each variation: right Solutions, wrong ones, and its limits."""

import pytest

from swapsolve.core.refusal import Refusal
from swapsolve.equations.rules.choices import toggled, variation_named, with_variations
from swapsolve.equations.rules.position import Challenge
from swapsolve.equations.rules.rulesets import CLASSIC, MIDDLE, READY_MADE
from swapsolve.equations.rules.variations import VARIATIONS
from swapsolve.play.equations.keypad import keys_of
from tests.equations.rules.mats import rule

#: Solution, Goal, Permitted cubes, and the kind of the ruling.
CASES = {
    "sideways": [
        ("8x4s", "2", "84x", "correct"),
        ("1/2", "2s", "12/", "correct"),
        ("8x4s", "32", "84x", "wrong-value"),
        ("0s+1", "1", "01+", "undefined"),
    ],
    "upside-down": [
        ("9+4u", "5", "94+", "correct"),
        ("2u^2", "4", "22^", "correct"),
        ("9-4u", "5", "94-", "wrong-value"),
        ("4uu+1", "5", "41+", "numeral"),
    ],
    "0-wild": [
        ("7w+7w", "14", "00+", "correct"),
        ("7w+(5x2)", "17w", "0+5x2", "correct"),
        ("7w+7", "14", "77+", "no-cube"),
        ("7w+0", "7", "00+", "variation"),
        ("7w+3", "10", "03+", "variation"),
    ],
    "x-wild": [
        ("7+w5", "12", "75x", "correct"),
        ("7w+7w", "14", "xx+", "correct"),
        ("5+4=3+w6", "3x6", "54+", "correct"),
        ("7+2w=3x3", "3x3", "7x+", "variation"),
        ("(2x3)+w1", "7", "231xx", "variation"),
    ],
    "factorial": [
        ("3!!/9", "80", "39/", "correct"),
        ("(1+2)!", "3!", "12+", "correct"),
        ("1+2!", "6", "12+", "wrong-value"),
        ("0x(9!!)", "0", "09x", "correct"),
        ("1x9!!", "0", "19x", "too-large"),
        ("3!", "6", "3", "too-few-cubes"),
        ("(1-2)!", "1", "12-", "undefined"),
        ("1!!!+1", "2", "11+", "variation"),
    ],
    "multiple-operations": [
        ("1+2+3+4", "10", "1234+", "correct"),
        ("√√(9x9)", "3", "99x√", "correct"),
        ("1+1+1", "3", "1+", "no-cube"),
        ("(1+2)x3", "9", "123+", "no-cube"),
    ],
    "three-operations": [
        ("1+2+√9", "6", "129++√", "correct"),
        ("1+2+3", "6", "123++", "variation"),
    ],
    "remainder": [
        ("(7 rem 4)+(8/2)", "7", "7482//+", "correct"),
        ("0 rem 4", "0", "04/", "undefined"),
        ("((5x2)^3) rem 7", "6", "5237x^/", "correct"),
        ("(4^5) rem 7", "2", "457^/", "undefined"),
        ("7 rem 4", "3", "74x", "no-cube"),
        ("7 rem 0", "7", "70/", "undefined"),
        ("(1-8) rem 4", "1", "184-/", "undefined"),
    ],
    "two-digit": [
        ("12+34", "46", "1234+", "correct"),
        ("11+3", "14", "13+", "no-cube"),
        ("123-4", "7x17", "1234-", "numeral"),
        ("05+1", "6", "051+", "numeral"),
    ],
    "lcm": [
        ("4 lcm 6", "12", "46√", "correct"),
        ("4 lcm 6", "24", "46√", "wrong-value"),
        ("0 lcm 6", "0", "06√", "undefined"),
        ("(1/2) lcm 6", "6", "126/√", "undefined"),
    ],
    "gcf": [
        ("8 gcf 6", "2", "86^", "correct"),
        ("0 gcf 6", "6", "06^", "correct"),
        ("8 gcf 6", "2", "86x", "no-cube"),
        ("0 gcf 0", "0", "00^", "undefined"),
    ],
    "smallest-prime": [
        ("prime 7+1", "12", "71x+", "correct"),
        ("prime (9/2)", "5", "92/x", "correct"),
        ("prime (5x5x8)-1", "7x30", "5581xxx-", "correct"),
        ("prime 7", "7", "7x", "wrong-value"),
        ("prime ((5x5x8)+1)", "5", "5581xxx+", "undefined"),
    ],
    "factors": [
        ("2x factors 8", "8", "28xx", "correct"),
        ("2x factors 8", "8", "28x", "no-cube"),
        ("factors((5x2)^3)", "16", "523xx^", "correct"),
        ("factors(4^5)", "11", "45x^", "undefined"),
        ("factors 0", "0", "0x", "undefined"),
    ],
    "average": [
        ("4+6", "1+9", "46+", "correct"),
        ("4+6", "10", "46+", "wrong-value"),
        ("4+8+2", "4", "482++", "grouping"),
    ],
    "percent": [
        ("5%8", "2/5", "58√", "correct"),
        ("50%8", "4", "508√", "correct"),
        ("8%(50)", "4", "508√", "correct"),
        ("(5%8)+10", "4", "5810+√", "numeral"),
        ("125%8", "10", "1258√", "numeral"),
        ("50", "50", "50", "numeral"),
        ("5%8", "40", "58√", "wrong-value"),
        ("5%8", "2/5", "58/", "no-cube"),
    ],
    "decimal-point": [
        ("1.25x8", "10", "1258^x", "correct"),
        (".5x8", "4", "58^x", "correct"),
        ("2.5x4", "10", "254x", "no-cube"),
        ("1.125x8", "9", "11258^x", "numeral"),
        ("25x4", "10^2", "254x", "numeral"),
    ],
    "base=8": [
        ("07+1", "10", "071+", "correct"),
        ("12+5", "17", "125+", "correct"),
        ("3x5", "15", "35x", "wrong-value"),
        ("8+1", "11", "81+", "numeral"),
        ("100-1", "77", "1001-", "numeral"),
        ("4+5", "9", "45+", "goal"),
    ],
    "base=11": [("A+1", "10", "^1+", "correct"), ("B+1", "11", "√1+", "numeral")],
    "base=12": [("1a+b", "29", "1^√+", "correct"), ("B+1", "10", "^1+", "no-cube")],
    "multiple-of=7": [
        ("3x4", "5", "34x", "correct"),
        ("0-9", "5", "09-", "correct"),
        ("7+√2", "√2", "72+√", "correct"),
        ("2+3", "5", "23+", "wrong-value"),
        ("7/2", "0", "72/", "wrong-value"),
    ],
    "exponent=red": [
        ("(2+3) exp 2", "25", "red:2 blue:23+", "correct"),
        ("4+3 exp 2", "13", "red:2 blue:43+", "correct"),
        ("2^3 exp 2", "8^3", "red:2 blue:23^", "correct"),
        ("2 exp 2 exp 2", "16", "red:222", "brackets"),
        ("5 exp 2", "25", "red:5 blue:2", "no-cube"),
        ("5 exp (1+1)", "25", "red:511+", "variation"),
    ],
    "powers-of-base": [
        ("1e12x1e-11", "10", "11x", "correct"),
        ("1e2/4", "25", "24/", "no-cube"),
        ("1e13/1e12", "10", "11/", "correct"),
        ("1e5000x0", "0", "10x", "correct"),
        ("1e5000x1", "0", "11x", "too-large"),
    ],
}

COMBINED = [
    ("sideways upside-down", "4su+1", "3/4", "41+", "correct"),
    ("sideways two-digit", "12sx6", "1/2", "126x", "numeral"),
    ("sideways 0-wild", "8x4ws", "2", "80x", "correct"),
    ("0-wild two-digit", "17w+7w", "24", "100+", "correct"),
    ("0-wild exponent=red", "5 exp 2w", "25", "red:0 blue:5", "correct"),
    ("0-wild base=12", "Bw+1", "1x(B+1)", "01+", "correct"),
    ("upside-down exponent=red", "2 exp 1u", "1/2", "red:12", "correct"),
    ("base=8 decimal-point", "2.4x2", "5", "242^x", "correct"),
    ("base=9 powers-of-base", "1e2-1", "88", "11-", "correct"),
    ("base=11 multiple-operations", "A+A", "19", "^+", "no-cube"),
    ("factorial three-operations", "3!+1!", "7", "31+", "correct"),
    ("factorial factors", "factors 4!", "8", "4x", "correct"),
    ("lcm percent", "(4 lcm 6)%5", "3/5", "465√√", "correct"),
    ("remainder average", "9+7 rem 4", "6", "974+/", "correct"),
]


def rules_for(choice):
    divisions = variation_named(choice).divisions
    return with_variations(MIDDLE if "middle" in divisions else READY_MADE[divisions[0]], [choice])


@pytest.mark.parametrize(
    ("choice", "solution", "goal", "cubes", "kind"),
    [(choice, *case) for choice, cases in CASES.items() for case in cases],
)
def test_alone(choice, solution, goal, cubes, kind):
    ruling = rule(solution, goal, cubes, rules_for(choice))
    assert (ruling.kind, ruling.correct) == (kind, kind == "correct"), ruling.reason


@pytest.mark.parametrize(("choices", "solution", "goal", "cubes", "kind"), COMBINED)
def test_combined(choices, solution, goal, cubes, kind):
    ruling = rule(solution, goal, cubes, with_variations(CLASSIC, choices.split()))
    assert ruling.kind == kind, ruling.reason


@pytest.mark.parametrize("variation", VARIATIONS, ids=lambda variation: variation.name)
def test_every_variation_has_a_right_case_and_a_wrong_one(variation):
    kinds = {case[-1] for choice in variation.choices for case in CASES.get(choice, [])}
    assert "correct" in kinds
    assert len(kinds) > 1


def test_reused_signs_still_need_every_required_cube_and_one_resource():
    rules = rules_for("multiple-operations")
    assert rule("1+2+3", "6", "123", rules, Challenge.NOW, resources="+").correct
    assert rule("1+2+3", "6", "123", rules, required="++").correct
    assert rule("1+2", "3", "12", rules, required="++").kind == "required-unused"


def test_each_meaning_has_a_key():
    rules = with_variations(CLASSIC, ["sideways", "remainder", "base=11", "factorial"])
    keys = {key.text.strip(): (key.face, key.turn) for key in keys_of(rules)}
    assert keys["rem"] == ("/", "sideways")
    assert keys["s"] == (None, "sideways")
    assert keys["A"] == ("*", "upright")
    assert "!" in keys
    assert "B" not in keys


@pytest.mark.parametrize(
    ("choices", "reason"),
    [
        (["wobbly"], "no variation called"),
        (["base"], "base=8, base=9"),
        (["base=7"], "or base=12"),
        (["sideways=1"], "as sideways"),
        (["base=8", "base=9"], "together"),
        (["lcm"], "Elementary division"),
    ],
)
def test_bad_choices(choices, reason):
    with pytest.raises(Refusal, match=reason):
        with_variations(MIDDLE, choices)


def test_toggling_swaps_one_choice_for_another():
    rules = toggled(with_variations(MIDDLE, [" Base = 8", "sideways"]), "base=9")
    assert rules.variations == ("base=9", "sideways")
    assert toggled(rules, "base=9").variations == ("sideways",)
