import math
from decimal import Context, Decimal
from fractions import Fraction

import pytest

from swapsolve.equations.notation.evaluate import value_of
from swapsolve.equations.numbers import intervals
from swapsolve.equations.numbers.arithmetic import approximate, compare
from swapsolve.equations.numbers.errors import TooLarge, Undefined
from swapsolve.equations.numbers.primes import prime_factors
from swapsolve.equations.numbers.text import short_text, value_text
from swapsolve.equations.rules.choices import with_variations
from swapsolve.equations.rules.rulesets import CLASSIC, ELEMENTARY, PLUS_MINUS

#: 9 to the power 729, which has 696 digits.
BIG = "(9*(9*3))"
HUGE = "(9*(9*9))"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("√2×√3", "√6"),
        ("1÷√2", "√2/2"),
        ("√(8÷9)", "2×√2/3"),
        ("1÷(√2+1)", "-1+√2"),
        ("1÷(√3-√2)", "√2+√3"),
        ("1÷(3√2-1)", "1+(3√2)+(3√4)"),
        ("(√2+√3)*2", "5+2×√6"),
        ("(1+√2)*(0-2)", "3-2×√2"),
        ("6√8", "√2"),
        ("√2×3√2×6√2", "2"),
        ("(√5+√7+√2+1)÷(1+√2+√5+√7)", "1"),
        ("(0-√2)*3", "-2×√2"),
        (f"√({BIG}+2)×√({BIG}+2)-{BIG}", "2"),
        (f"√(({BIG}÷9*400+2)*2)-{BIG}÷9*400", "2"),
        (f"(2*(1÷{BIG}))*{BIG}", "2"),
        ("1*(2*√2)", "1"),
        ("10*999÷10*998", "10"),
    ],
)
def test_exact_forms(text, expected):
    assert value_text(value_of(text)) == expected


@pytest.mark.parametrize(
    "part",
    [
        HUGE,
        f"(9*(9*{HUGE}))",
        f"({HUGE}-{HUGE})",
        f"(1÷({HUGE}-5))",
        f"(1÷(5-{HUGE}))",
        f"(1÷(1÷(9*{HUGE})))",
        f"√({HUGE}-5)",
        f"(3√(5-{HUGE}))",
        f"((0-2)*{HUGE})",
        f"((0-2)*(1÷{HUGE}))",
        f"({HUGE}√(0-2))",
        f"(({HUGE}-{HUGE})*3)",
        f"√((0-2)*(8*{HUGE}))",
        f"((√2)*{HUGE})",
        f"(0*{HUGE})",
    ],
)
def test_a_defined_part_of_any_size_can_be_dumped(part):
    dumps = (f"0×{part}", f"{part}×(3-3)", f"1*{part}")
    assert [value_of(text) for text in dumps] == [0, 0, 1]
    with pytest.raises(TooLarge):
        value_of(f"2+{part}")


def test_the_other_dumps():
    assert [value_of(text) for text in (f"0÷{HUGE}", f"{HUGE}*0", f"{HUGE}√1")] == [0, 1, 1]


@pytest.mark.parametrize(
    "text",
    [
        f"0×√(5-{HUGE})",
        f"0×√((0-2)*{HUGE})",
        f"0×((8*{HUGE})√(0-2))",
        f"0×({HUGE}÷0)",
        f"0×(0*(5-{HUGE}))",
        f"{HUGE}+1÷0",
        f"0÷(0×{HUGE})",
        "1*(0*0)",
        "(3-3)*0",
        "1÷(√(3+√8)-√2-1)",
        "(0-2)*(2*√2)",
    ],
)
def test_an_undefined_part_spoils_the_whole(text):
    with pytest.raises(Undefined):
        value_of(text)


@pytest.mark.parametrize(
    "text",
    [
        "10*1000",
        "1÷10*999÷10",
        f"{BIG}×{BIG}÷{BIG}",
        f"{HUGE}÷{HUGE}",
        f"(0-1)*{HUGE}",
        f"(1+1÷{BIG})*{BIG}",
        "(1+√2)*(9*9)",
        "(2*√2)*(9*4)",
        f"0÷({HUGE}-{HUGE})",
        f"({HUGE}-{HUGE})*0",
        f"0×√({HUGE}-{HUGE}-1)",
    ],
)
def test_too_large_or_not_shown_to_be_defined(text):
    with pytest.raises(TooLarge):
        value_of(text)


@pytest.mark.parametrize(
    ("left", "right", "equal", "exact"),
    [
        ("√8", "√2+√2", True, True),
        (f"2*(1÷{BIG})", "1", False, True),
        (f"2*(1÷{BIG})", f"3*(1÷{BIG})", False, True),
        ("√(3+√8)", "1+√2", True, False),
        ("(2*√2)*√2", "4", True, False),
        ("(0-8)*(√(3+√8)-√2)", "0-8", True, False),
        ("0×√(√(3+√8)-√2-1)", "0", True, False),
        (f"√(3+√8+1÷{BIG})", "1+√2", False, False),
        (f"(1+1÷{BIG})*(√2÷{BIG})", "1", False, False),
        (f"((2*√2)+{BIG})-{BIG}", "2*√2", True, False),
        ("√(1009×1009×1013)", "1009×√1013", True, False),
    ],
)
def test_comparison(left, right, equal, exact):
    assert compare(value_of(left), value_of(right)) == (equal, exact)


@pytest.mark.parametrize("digits", [40, 150, 500])
@pytest.mark.parametrize(("base", "exponent"), [("2", "0.5"), ("0.003", "-77.25"), ("1e90", "3.1")])
def test_an_interval_power_is_narrow_and_holds_the_true_value(base, exponent, digits):
    boxes = [intervals.around(Fraction(text), digits) for text in (base, exponent)]
    box = intervals.power(*boxes, digits)
    assert box.low < Context(prec=digits + 30).power(Decimal(base), Decimal(exponent)) < box.high
    assert box.is_sharp(digits - 8)


def test_approximations():
    assert approximate(value_of("√2")) == 2**0.5
    assert approximate(value_of(BIG)) is None
    assert approximate(value_of(f"1÷{BIG}")) is None
    assert short_text(value_of("0-2*100")) == "≈−1.2676506×10^30"


@pytest.mark.parametrize(
    ("number", "count"),
    [(1, 1), (36, 9), (1009**2 * 1013, 6), (2**61 - 1, 2), (2**64 + 1, 4), (3215031751, 8)],
)
def test_factor_count(number, count):
    factors = prime_factors(number)
    assert (
        None if factors is None else math.prod(times + 1 for times in factors.values())
    ) == count


def test_a_number_too_hard_to_split_is_refused_unless_dumped():
    rules = with_variations(CLASSIC, ["factors"])
    with pytest.raises(TooLarge, match="factors"):
        value_of(f"factors ({BIG}+2)", rules)
    assert value_of(f"0÷factors ({BIG}+2)", rules) == 0


def test_whole_number_rules_reach_into_dumps():
    assert value_of(f"0×{HUGE}", ELEMENTARY) == 0
    with pytest.raises(Undefined):
        value_of(f"0×(2^(5-{HUGE}))", ELEMENTARY)


@pytest.mark.parametrize("text", ["1-3+5", "1÷2×4", "√2×√2", "0×(1-2)"])
def test_house_rules_can_ban_negatives_and_fractions_on_the_way(text):
    with pytest.raises(Undefined, match="In these rules"):
        value_of(text, PLUS_MINUS)
