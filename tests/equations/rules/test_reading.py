import contextlib
import random
from functools import reduce

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from swapsolve.core.refusal import Refusal
from swapsolve.equations.notation.evaluate import value_of
from swapsolve.equations.notation.numerals import solution_numerals
from swapsolve.equations.notation.reader import read
from swapsolve.equations.notation.spending import cubes_spent
from swapsolve.equations.notation.working import working
from swapsolve.equations.notation.writer import write
from swapsolve.equations.numbers.errors import Mendable
from swapsolve.equations.rules.choices import toggled, with_variations
from swapsolve.equations.rules.rulesets import CLASSIC, MIDDLE
from swapsolve.equations.rules.variations import VARIATIONS
from swapsolve.equations.rules.vocabulary import vocabulary_of
from swapsolve.web.equations.maths import maths
from tests.equations.rules.mats import random_text, rule

EVERYTHING = reduce(toggled, [list(one.choices)[-1] for one in reversed(VARIATIONS)], CLASSIC)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("\ufeff 2\u00a0×\t3\r\n", 6),
        ("（２＋３）ｘ［４］", 20),
        ("２＊＊３", 8),
        ("SQRT(9)", 3),
        ("3R8", 2),
        ("7‑3‒1﹣1－1", 1),
        ("{[(8)]}:4", 2),
        ("√4*3", 8),
        ("2*√9", 8),
        ("2×3√8", 4),
        ("2*3+2*2×3*2", 44),
        ("(√4)√9", 3),
    ],
)
def test_spellings_and_order(text, value):
    assert value_of(text) == value


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("2⁻¹", "not a digit"),
        ("2 3", "sign is missing"),
        ("(2)(3)", "sign is missing"),
        ("(2+3]", "Make them match"),
        ("2+3)", "no bracket to close"),
        ("()", "needs a number after"),
        ("2×-3", "take it from 0"),
        ("√", "needs a number after"),
        ("2=2", "does not belong"),
        ("√4√9", "Add brackets"),
        ("3√8*2", "Add brackets"),
        ("2√3√8", "Add brackets"),
        ("7 rem 4", "“Remainder”, which is not in play"),
        ("2+\ud800", "not a digit"),
        ("(" * 61 + "1" + ")" * 61, "60 deep"),
        ("1+" * 61 + "1", "60 signs"),
        ("1" * 10**6, "500 characters"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_what_goes_back_to_be_mended(text, reason):
    with pytest.raises(Mendable, match=reason):
        value_of(text)


@pytest.mark.parametrize("rules", [CLASSIC, MIDDLE], ids=lambda rules: rules.name)
def test_what_is_written_reads_back_as_the_same_tree(rules):
    vocabulary = vocabulary_of(
        with_variations(rules, ["factorial", "factors", "percent", "sideways"])
    )
    source = random.Random(5)
    leaves = ["1", "2", "4s", "(3!)", "(factors 8)", "((√9)!)", "(√(4!))"]
    flat = 0 if rules.order_of_operations else 0.4
    for _ in range(300):
        tree = read(random_text(source, 5, "+-x/*√%", leaves, flat=flat), vocabulary)
        assert read(write(tree, vocabulary), vocabulary) == tree


def test_the_writer_keeps_only_the_brackets_that_the_rules_need():
    written = [
        write(read("((2*5)-(3x3))+(1-0)", vocabulary), vocabulary)
        for vocabulary in map(vocabulary_of, (CLASSIC, MIDDLE))
    ]
    assert written == ["2*5−3×3+(1−0)", "((2^5)−(3×3))+(1−0)"]


def test_every_listed_numeral_reads_as_listed():
    vocabulary = vocabulary_of(EVERYTHING)
    numerals = solution_numerals(vocabulary, "015*")
    assert {"5u", "7ws", "5su", "05", "A", "15", "1.5", ".5", "17w", "1.57w"} <= {
        numeral.text for numeral in numerals
    }
    assert not {"55", "B", "0s"} & {numeral.text for numeral in numerals}
    assert all(read(numeral.text, vocabulary) == numeral for numeral in numerals)


def test_half_written_text_still_spends_cubes():
    uses = cubes_spent("(4s rem 7w% 5 exp (2 +", EVERYTHING)
    assert [use.face for use in uses] == list("4/0√52+")
    assert [str(use.turn) for use in uses[:4]] == ["sideways", "sideways", "upright", "upside-down"]
    assert [use.colour for use in uses[4:]] == [None, "black", None]


def test_working():
    assert [step[:3] for step in working("(2*5)-(3x3)÷2", CLASSIC)] == [
        ("2*5", "32", "32−3×3÷2"),
        ("3×3", "9", "32−9÷2"),
        ("9÷2", "9/2", "32−(9/2)"),
        ("32−(9/2)", "55/2", "55/2"),
    ]
    *_, last = working("1+5÷(3-3)", CLASSIC)
    assert (last.part, str(last.problem)) == ("5÷0", "You cannot divide by 0.")
    assert working("0×(9*(9*9))+5", CLASSIC)[-1].line == "5"


PIECES = [*"0123456789+-x/*√()[]=!%.suwAB ", "rem", "lcm", "gcf", "prime", "factors", "exp", "1e"]


@settings(max_examples=400, deadline=None, derandomize=True, database=None)
@given(
    st.text(max_size=12) | st.lists(st.sampled_from(PIECES), max_size=14).map("".join),
    st.sampled_from([CLASSIC, MIDDLE, EVERYTHING]),
)
def test_any_text_gives_a_value_or_a_refusal(text, rules):
    with contextlib.suppress(Refusal):
        value_of(text, rules)
    with contextlib.suppress(Refusal):
        working(text, rules)
    assert rule(text, "7", "", rules).reason
    assert not rule("1+1", text, "", rules).correct
    assert str(maths(text, rules)).startswith('<span class="maths"')
