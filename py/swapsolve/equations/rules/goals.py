"""Goals: what one is worth, and whether it may be set from the cubes that were rolled."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from swapsolve.core.refusal import Refusal
from swapsolve.equations.notation import spending
from swapsolve.equations.notation.numerals import steady_digits
from swapsolve.equations.notation.reader import read_tokens
from swapsolve.equations.notation.readings import readings
from swapsolve.equations.notation.tokens import tokens_of, uses_of
from swapsolve.equations.notation.writer import write_tokens
from swapsolve.equations.numbers.arithmetic import sign, sized, subtract
from swapsolve.equations.numbers.errors import Illegal, TooLarge, Undefined
from swapsolve.equations.numbers.inexact import Sized
from swapsolve.equations.rules.cubes import Cube, Turn
from swapsolve.equations.rules.language import language_of
from swapsolve.equations.rules.rulesets import RuleSet


class Laid(NamedTuple):
    """A cube in the Goal: its place among the cubes offered, and how it lies."""

    place: int
    turn: Turn


class Goal(NamedTuple):
    text: str
    cubes: tuple[Laid, ...]
    #: One for each legal reading. Empty for an illegal Goal that stands.
    values: tuple[Sized, ...]


@lru_cache(maxsize=256)
def legal_values(goal: str, rules: RuleSet) -> tuple[Sized, ...]:
    """The value of each legal reading, the usual one first. Refuses a Goal that has none."""
    language = language_of(rules)
    tokens = tokens_of(goal, language)
    node = read_tokens(tokens, language)
    if rules.goal_digits < rules.goal_cubes:
        spending.check_digits(tokens, rules.goal_digits, "the Goal")
    spending.check_sign_limits(tokens)
    spending.check_steady(uses_of(tokens), language)
    values, problems = [], []
    for reading in readings(node, language):
        try:
            values.append(sized(reading.known_value()))
        except TooLarge as problem:
            problems.append(problem)
    if not values:
        raise problems[0]
    return tuple(values)


def goal_values(goal: str, rules: RuleSet) -> tuple[Sized, ...]:
    """As `legal_values`, but empty for a Goal that can be read and is illegal."""
    try:
        return legal_values(goal, rules)
    except (Illegal, Undefined, TooLarge):
        return ()


def steady_digit(goal: str, rules: RuleSet) -> str | None:
    """The digit that a legal Goal fixes for the wild face, if it has such a cube."""
    digits = steady_digits(spending.cubes_spent(goal, rules), language_of(rules).effect)
    return min(digits, default=None)


def settable_values(goal: str, rules: RuleSet) -> tuple[Sized, ...]:
    """The values of a Goal that could be on the mat under these rules. Refuses any other."""
    if not goal.strip():
        raise Refusal("There is no Goal yet.", "goal")
    try:
        return goal_values(goal, rules) if rules.illegal_goal_stands else legal_values(goal, rules)
    except Refusal as problem:
        raise Refusal(f"That cannot be the Goal. {problem}", problem.kind) from None


def check_goal(text: str, cubes: Sequence[Cube], rules: RuleSet) -> Goal:
    """The Goal that this text sets from these cubes. Raises a Refusal that names the cause."""
    values = settable_values(text, rules)
    tokens = tokens_of(text, language_of(rules))
    uses = uses_of(tokens)
    if len(uses) > rules.goal_cubes:
        most = spending.in_words(rules.goal_cubes)
        raise Illegal(f"That takes {len(uses)} cubes, and a Goal may have at most {most}.", "goal")
    if not uses:
        raise Illegal("A Goal needs at least one cube.", "goal")
    laid = []
    for use, place in zip(uses, spending.pick_cubes(uses, cubes), strict=True):
        if place is None:
            cube = spending.cube_words(use, rules)
            raise Illegal(f"There is no {cube} left in Resources for the Goal.", "no-cube")
        laid.append(Laid(place, use.turn))
    largest = Fraction(rules.largest_goal)
    if largest and any(sign(subtract(value, largest)) == 1 for value in values):
        raise Illegal(f"That Goal is too big. Keep it to {rules.largest_goal} or less.", "goal")
    return Goal(write_tokens(tokens), tuple(laid), values)
