"""Equations as textbooks and children type them."""

import json
from fractions import Fraction
from random import Random

import pytest

from swapsolve.balance.notation.reading import DEEPEST, read_line, read_lines, read_number
from swapsolve.balance.notation.tokens import LONGEST, MOST_DIGITS
from swapsolve.balance.notation.writing import Writer
from swapsolve.balance.rules.deal import read_deal, write_deal
from swapsolve.cli.main import main
from swapsolve.core.refusal import Refusal
from tests.support.balance_checks import random_equation
from tests.support.cases import shared_cases


def solve(capsys, equation):
    code = main(["balance", "solve", "--equation", equation, "--json"])
    return code, json.loads(capsys.readouterr().out)


def refusal_of(text):
    with pytest.raises(Refusal) as caught:
        read_deal({"equation": text})
    return caught.value


@pytest.mark.parametrize("case", shared_cases("balance"), ids=lambda case: case["equation"])
def test_reference_case(case, capsys):
    code, fields = solve(capsys, case["equation"])
    if case["verdict"] == "error":
        assert (code, list(fields)) == (2, ["error"])
    else:
        assert (code, fields["verdict"], fields.get("value")) == (
            0,
            case["verdict"],
            case.get("value"),
        )
        assert fields["steps"]


def test_command_gives_each_line_and_both_values_of_a_pair(capsys):
    assert solve(capsys, "-7x=10")[1] == {
        "verdict": "one",
        "value": "-10/7",
        "steps": ["-7x = 10", "x = -10/7"],
    }
    assert solve(capsys, "y=x+1;2x+y=7")[1]["values"] == {"x": "2", "y": "3"}


@pytest.mark.parametrize(
    "text",
    [
        *("2x+3=11", " 2 x + 3 = 11 ", "2X+3=11", "2*x+3=11", "2×x+3==11", "2·x + 3 = 11."),
        *("２ｘ＋３＝１１", "٢x + ٣ = ١١", "۲x+۳=۱۱", "2𝑥 + 3 = 11", "\ufeff2x\u00a0+ 3 = 11\r\n"),
        *("\u200f2x+3=11\u200e", "3) 2x+3=11", "b. 2x+3=11", "Solve for x: 2x+3=11", "$2x+3=11$"),
        *("2□ + 3 = 11", "2×__+3=11", "2x+3=11?", "2x - -3 = 11", "+2x+3=11", "2[x]+{3}=11"),
        *("2x+3=22/2", "2x+6:2=11", "4x÷2+3=11", "2x^1+3=11", "2x+3=11,0", "2,0x+3.0=11"),
        *("(b) 2x+3=11", "(3) 2x+3=11", "(ii) 2x+3=11", "Q3: 2x+3=11", "Question 3. 2x+3=11"),
        *("Find x if 2x+3=11", "2x+3=11, find x", "Solve 2x+3=11 for x", "2x+3=11. What is x?"),
        *("2x+3=11 x=?", "so 2x+3=11", "=> 2x+3=11", "∴ 2x+3=11", "2x+3°=11°", "2 x □ + 3 = 11"),
        *("□x2+3=11", "(2)(x)+3=11", "(2) (x) + 3 = 11", "(2)x+3=11"),
    ],
)
def test_ordinary_spellings_read_like_the_clean_one(text):
    assert read_line(text).balance == read_line("2x + 3 = 11").balance


@pytest.mark.parametrize(
    ("text", "kind"),
    [("3x = 12 [2]", "ambiguous"), ("2x + ? = 11", "unreadable"), ("x + 3 = □", "unreadable")],
)
def test_marks_and_gaps_never_make_another_equation(text, kind):
    assert refusal_of(text).kind == kind


@pytest.mark.parametrize(
    "text", ["x+y=10 (1); x-y=2 (2)", "(1) x+y=10\n(2) x-y=2", "1) x+y=10 and 2) x-y=2"]
)
def test_the_labels_of_a_pair_are_not_factors(text):
    assert read_lines(text) == read_lines("x+y=10; x-y=2")


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *(("½x=3", 6), ("1½x=3", 2), ("x + 1 1/2 = 4", "5/2"), ("(1/2)x=3", 6), ("1/2*x=3", 6)),
        *(("x=1 000", 1000), ("x=1,000,000", 10**6), ("x=1,234.5", "2469/2"), ("x=0,125", "1/8")),
        *(("x=2³", 8), ("x=-2^2", -4), ("x=2**-1", "1/2"), ("(x+1)2=6", 2), (".5x=1", 2)),
        *(("٢س + ٣ = ١١", 4), ("٠٫٥س=١", 2), ("3θ=6", 2), ("2Х=8", 4), ("x/(1+1)=3", 6)),
        *(("3 x n = 12", 4), ("(6) - y = 2", 4), ("(a) - 3 = 5", 8), ("(a) -2a = 6", -3)),
        *(("? + 3 = 7", 4), ("3 + 4 = ?", 7), ("x/2/3=1", 6), ("x/-2=3", -6), ("2(3+4)=x", 14)),
    ],
)
def test_value(text, value):
    assert list(read_deal({"equation": text}).solutions.values.values()) == [Fraction(value)]


@pytest.mark.parametrize("parting", [";", ", ", ",", " and ", "\n", "\r\n", "،", ", and ", ";\n"])
def test_a_pair_may_be_parted_in_any_usual_way(parting):
    lines = read_lines(f"x+y=5{parting}2x-y=1")
    assert [line.text for line in lines] == ["x + y = 5", "2x − y = 1"]


@pytest.mark.parametrize(
    ("text", "meanings"),
    [
        ("1/2x=3", ("(1/2)x", "1/(2x)")),
        ("6÷2(x+1)=3", ("(6/2)(x + 1)", "6/(2(x + 1))")),
        ("x2=4", ("2x", "x^2")),
        ("2x3=n", ("2 × 3", "2x × 3")),
        ("1,500x=3", ("1500", "1.500")),
    ],
)
def test_an_ambiguous_spelling_gets_a_question(text, meanings):
    refusal = refusal_of(text)
    assert (refusal.kind, *refusal.reason.arguments.values()) == ("ambiguous", *meanings)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *(("x²=4", "not linear"), ("x(x+1)=2", "not linear"), ("2^x=8", "not linear")),
        *(("xy=2", "not linear"), ("6/(x+1)=2", "divides by the unknown"), ("√x=2", "linear")),
        *(("x/(2-2)=1", "zero"), ("x=0^0", "zero"), ("2x<4", "inequality"), ("2x", "= sign")),
        *(
            ("=4", "each side"),
            ("x+=4", "missing after"),
            ("*x=4", "missing before"),
            ("", "Write"),
        ),
        *(("(x=4", "never closed"), ("x+1)=4", "never opened"), ("2 3=x", "sign is missing")),
        *(("sin(x)=1", "word"), ("2=2", "no unknown"), ("x+y=2", "two unknowns"), ("x=5%", "%")),
        *(("x=1;2x=2", "one at a time"), ("x+y=1;z=2", "two letters"), ("x=\ud800", "U+D800")),
        ("__import__('os')=1", "word"),
    ],
)
def test_what_cannot_be_taken_names_its_cause(text, cause):
    assert cause in str(refusal_of(text))


@pytest.mark.parametrize(
    ("within", "past"),
    [
        ("x=" + "1+" * (LONGEST // 2 - 2) + "11", "x=" + "1+" * (LONGEST // 2 - 1) + "1"),
        ("(" * DEEPEST + "x" + ")" * DEEPEST + "=1", "(" * 11 + "x" + ")" * 11 + "=1"),
        ("x=" + "9" * MOST_DIGITS, "x=1" + "0" * MOST_DIGITS),
        ("x=9^30", "x=(9^30)^99"),
        ("x/10^20=10^9", "x/10^20=10^10"),
        ("x=1", "x=1" + " " * 10**6),
    ],
    ids=["length", "depth", "digits", "power", "answer", "spaces"],
)
def test_limits(within, past):
    deal = read_deal({"equation": within})
    assert read_deal(write_deal(deal)) == deal
    assert refusal_of(past).kind == "too-large"


@pytest.mark.parametrize("decimals", [False, True])
def test_what_is_written_reads_back(decimals):
    rng = Random(3)
    for _ in range(150):
        for line in read_lines(random_equation(rng)):
            assert read_line(line.text) == line
            assert read_line(Writer(decimals).balance(line.balance)).balance == line.balance


def test_an_answer_must_be_worked_out():
    texts = ["x=4", "4=x", "x=-12/5", "x=2.4", "x=2 2/5", "x=0", "x=8/2", "x=2*2", "x=4/1", "1x=4"]
    assert [read_line(text).is_answer for text in texts] == [True] * 6 + [False] * 4
    assert (read_number("−٣"), read_number("2/3")) == (-3, Fraction(2, 3))
    for text in ("12/3", "3+4", "", "x", "1/0"):
        with pytest.raises(Refusal):
            read_number(text)
