"""What players type: expressions, cubes, rows and equations, and the rules in a link."""

import base64
from collections import Counter
from contextlib import suppress
from random import Random

from fuzz.target import Target, json_bytes, seeded, text_of
from swapsolve.core.refusal import Refusal
from swapsolve.equations.notation.evaluate import show, value_of
from swapsolve.equations.referee.ruling import check
from swapsolve.equations.rules.choices import allowed_in, with_variations
from swapsolve.equations.rules.cubes import read_cubes, write_cubes
from swapsolve.equations.rules.house_rules import SETTINGS, setting_value
from swapsolve.equations.rules.position import Challenge, Position
from swapsolve.equations.rules.rule_forms import rules_from_link, rules_to_json, rules_to_link
from swapsolve.equations.rules.rulesets import READY_MADE, RuleSet
from swapsolve.equations.rules.vocabulary import vocabulary_of
from swapsolve.shapes.rules.notation import read_board, read_equations, write_board, write_equations
from swapsolve.web.equations.maths import maths

_EXPRESSIONS = (
    *("(2*5)-(3x3)", "3√8", "√(2+7)", "(1/3)+(√2x√8)", "2*(1/2)", "(0-8)*(1/3)", "９ − ２"),
    *("(√2+√3)*4", "sqrt(9) ÷ [1+2]", "(9*9)*(3x3)", "√(1+√2)", "(2*√2)/7"),
)
_VARIED = (
    *("middle sideways,upside-down|4s+2u", "middle factorial|(3!)!/5!", "middle base=8|17+7"),
    *("elementary two-digit|12x34", "elementary remainder|7/2", "middle 0-wild|0+1"),
)


def _rules_of(text: str) -> RuleSet:
    """A set's name and its variations. Any other text seeds a random choice of them."""
    name, _, choices = text.partition(" ")
    if name in READY_MADE:
        return with_variations(READY_MADE[name], filter(None, choices.split(",")))
    random = Random(ascii(text))
    rules = random.choice(list(READY_MADE.values()))
    for variation in allowed_in(rules):
        if random.random() < 0.25:
            with suppress(Refusal):
                rules = with_variations(rules, [random.choice(list(variation.choices))])
    return rules


def _expression(data: bytes) -> None:
    """RULES|EXPRESSION. With no bar, the expression seeds its own rules."""
    rules_text, _, text = text_of(data).rpartition("|")
    rules = _rules_of(rules_text or text)
    maths(text, rules)
    show(value_of(text, rules), vocabulary_of(rules))


def _referee(data: bytes) -> None:
    """RULES|GOAL|CUBES|SOLUTION. The cubes are dealt round the mat."""
    rules_text, goal, cube_text, solution = f"{text_of(data)}|||".split("|")[:4]
    cubes = read_cubes(cube_text)
    position = Position(goal, cubes[:1], cubes[1:-2], cubes[-2:], (), _rules_of(rules_text))
    for challenge in Challenge:
        try:
            ruling = check(solution, position, challenge)
        except Refusal as refusal:
            raise AssertionError("the referee must rule, and never raise") from refusal
        assert ruling.reason


def _cubes(data: bytes) -> None:
    cubes = read_cubes(text_of(data))
    assert Counter(read_cubes(write_cubes(cubes))) == Counter(cubes)


def _row(data: bytes) -> None:
    board = read_board(text_of(data))
    assert read_board(write_board(board)) == board


def _equations(data: bytes) -> None:
    equations = read_equations(text_of(data))
    assert read_equations(write_equations(equations)) == equations


def _house_rules(data: bytes) -> None:
    """A link's rules field, or else the JSON that is packed into one."""
    packed = base64.urlsafe_b64encode(data).decode()
    name = Random(len(data)).choice(list(READY_MADE))
    rules = rules_from_link(f"{name}.{packed}" if data.startswith(b"{") else text_of(data))
    assert rules_from_link(rules_to_link(rules)) == rules


def _house_rule_seeds() -> list[bytes]:
    seeds = [b"classic", b"middle.eyJ0aXRsZSI6Ik91cnMifQ"]
    for rules in READY_MADE.values():
        spelled_out = {path: setting_value(rules, path) for path in SETTINGS}
        spelled_out["dice"] = [[dice.colour, dice.faces, dice.number] for dice in rules.dice]
        seeds.append(
            json_bytes(rules_to_json(rules) | spelled_out | {"title": "Ours", "variations": []})
        )
    return seeds


EXPRESSIONS = Target(
    _expression, seeded(*(f"classic|{text}" for text in _EXPRESSIONS), *_VARIED, "1+2", "7|2x3")
)
REFEREE = Target(
    _referee,
    seeded(
        "classic|23|2533x*-|(2*5)-(3x3)",
        "classic|2x3|√9+3|√9+3=2x3",
        "middle 0-wild,multiple-operations|1+7|red:0+ blue:12 green:x|0+1+2",
        "middle exponent=red,factorial|36|red:2 black:3+0|3!2+0",
        "any|2*5|8x4+-1|8x4",
    ),
)
CUBES = Target(_cubes, seeded("12+√", "red:12 black:+√", "1, 2, ×, ÷, ^, sqrt", "Blue: ９ −"))
ROWS = Target(_row, seeded("SCT", "s, c, t", "rSbCgT", "SC/TT", ".S/CT/DD", "ｓｃｔ", "SC/"))
EQUATIONS = Target(_equations, seeded("SC=S", "SC=S, CS=C; T=TT", "rb=g\nSS = T", "SCT=DS"))
HOUSE_RULES = Target(_house_rules, _house_rule_seeds)
