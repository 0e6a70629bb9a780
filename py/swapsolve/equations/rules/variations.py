"""The variations. Each is one record that says what it changes; nothing else knows their names.

To add one, add a record to VARIATIONS and a test: see docs/adding-a-variation.md.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from operator import neg
from typing import NamedTuple

from swapsolve.core.refusal import Refusal
from swapsolve.equations.notation.meanings import (
    Digit,
    Effect,
    Look,
    Mark,
    Operator,
    Place,
    Point,
    Rank,
    StandIn,
)
from swapsolve.equations.numbers import wholes
from swapsolve.equations.numbers.arithmetic import average, percent_of, power
from swapsolve.equations.numbers.errors import Undefined
from swapsolve.equations.rules.cubes import DIGITS, Colour, Turn
from swapsolve.equations.rules.rulesets import Division, RuleSet

ELEMENTARY, MIDDLE, BOTH = Division.ELEMENTARY, Division.MIDDLE, None


class Variation(NamedTuple):
    name: str
    title: str
    #: The one division that plays it, or None for both.
    division: Division | None
    explanation: str
    example: str
    #: What it changes; for one that is picked as NAME=ARG, what each ARG changes.
    effect: Effect | Mapping[str, Effect]

    @property
    def choices(self) -> dict[str, Effect]:
        """Each way to pick it, such as "sideways" or "base=8"."""
        if isinstance(self.effect, Effect):
            return {self.name: self.effect}
        return {f"{self.name}={argument}": effect for argument, effect in self.effect.items()}


def _sign(operator: Operator) -> Effect:
    return Effect(operators=(operator,))


def _reciprocal(value: Fraction) -> Fraction:
    if value == 0:
        raise Undefined("A 0 cannot lie sideways, as 1÷0 has no value.")
    return 1 / value


def _power_of_base(exponent: int) -> StandIn:
    return StandIn(f"1e{exponent}", "1", lambda base: Fraction(base) ** exponent)


VARIATIONS = (
    Variation(
        "sideways",
        "Sideways cube",
        BOTH,
        "A digit other than 0 may lie sideways, to mean 1 divided by it.",
        "4s is 1/4",
        Effect(marks=(Mark("s", Turn.SIDEWAYS, _reciprocal, "sideways"),)),
    ),
    Variation(
        "upside-down",
        "Upside-down cube",
        BOTH,
        "A digit may lie upside down, to mean its negative.",
        "4u is −4",
        Effect(marks=(Mark("u", Turn.UPSIDE_DOWN, neg, "upside down"),)),
    ),
    Variation(
        "0-wild",
        "0 wild",
        BOTH,
        "A 0 may stand for any digit, the same one all through Goal and Solution.",
        "7w is 7",
        Effect(
            digits=tuple(Digit(f"{digit}w", "0", int(digit, 12)) for digit in DIGITS + "AB"),
            steady_face="0",
        ),
    ),
    Variation(
        "factorial",
        "Factorial",
        BOTH,
        "! multiplies all the counting numbers up to a number. It needs no cube: use up to two.",
        "4! is 24",
        _sign(
            Operator(
                "!",
                None,
                wholes.factorial,
                "factorial",
                Place.AFTER,
                most=2,
                largest_operand=wholes.LARGEST_FACTORIAL,
            )
        ),
    ),
    Variation(
        "multiple-operations",
        "Multiple operations",
        BOTH,
        "A sign cube in a Solution may be used many times.",
        "1+2+3 needs only one + cube",
        Effect(reuse_signs=True),
    ),
    Variation(
        "three-operations",
        "Three operations",
        ELEMENTARY,
        "A Solution must have three or more signs.",
        "1+2+3+4 has enough",
        Effect(fewest_signs=3),
    ),
    Variation(
        "remainder",
        "Remainder",
        ELEMENTARY,
        "÷ may lie sideways, to give what is left over after dividing.",
        "7 rem 4 is 3",
        _sign(Operator("rem", "/", wholes.remainder, "remainder", turn=Turn.SIDEWAYS)),
    ),
    Variation(
        "two-digit",
        "Two-digit numerals",
        ELEMENTARY,
        "Two digits may make one numeral in a Solution.",
        "12+3 is 15",
        Effect(solution_digits=2),
    ),
    Variation(
        "lcm",
        "Least common multiple",
        ELEMENTARY,
        "√ may give the smallest number that two numbers both go into.",
        "4 lcm 6 is 12",
        _sign(Operator("lcm", "√", wholes.least_common_multiple, "least common multiple with")),
    ),
    Variation(
        "gcf",
        "Greatest common factor",
        ELEMENTARY,
        "The power cube may give the largest number that goes into two numbers.",
        "4 gcf 6 is 2",
        _sign(Operator("gcf", "*", wholes.greatest_common_factor, "greatest common factor with")),
    ),
    Variation(
        "smallest-prime",
        "Smallest prime",
        ELEMENTARY,
        "× before a value up to 200 may give the next prime above it.",
        "prime 8 is 11",
        _sign(
            Operator(
                "prime",
                "x",
                wholes.prime_above,
                "the prime after",
                Place.BEFORE,
                largest_operand=wholes.LARGEST_BEFORE_PRIME,
                rounds_down=True,
            )
        ),
    ),
    Variation(
        "factors",
        "Number of factors",
        BOTH,
        "× before a counting number may give how many factors it has.",
        "factors 8 is 4",
        _sign(
            Operator("factors", "x", wholes.count_factors, "the number of factors of", Place.BEFORE)
        ),
    ),
    Variation(
        "average",
        "Average",
        BOTH,
        "+ gives the average of its two values, never their sum.",
        "4+6 is 5",
        _sign(Operator("+", "+", average, "averaged with", rank=Rank.SUM)),
    ),
    Variation(
        "percent",
        "Percent",
        BOTH,
        "√ may lie upside down, to mean “percent of”.",
        "5%8 is 2/5",
        _sign(Operator("%", "√", percent_of, "percent of", turn=Turn.UPSIDE_DOWN)),
    ),
    Variation(
        "decimal-point",
        "Decimal point",
        BOTH,
        "The power cube may be a decimal point, in a numeral of up to three digits.",
        "2.5×4 is 10",
        Effect(point=Point(".", "*", most_digits=3)),
    ),
    Variation(
        "base",
        "Another base",
        MIDDLE,
        "Numerals have up to two digits, in this base. ^ may be ten (A), and √ eleven (B).",
        "17 in base 8 is fifteen",
        {
            str(base): Effect(
                base=base, solution_digits=2, digits=(Digit("A", "*", 10), Digit("B", "√", 11))
            )
            for base in (8, 9, 11, 12)
        },
    ),
    Variation(
        "multiple-of",
        "Multiple of",
        MIDDLE,
        "A Solution must miss the Goal by a multiple of this number, but not by 0.",
        "with 7, 3×4 makes a Goal of 5",
        {str(step): Effect(goal_step=step) for step in range(6, 12)},
    ),
    Variation(
        "exponent",
        "Colour exponent",
        MIDDLE,
        "A digit of this colour may be an exponent with no power cube.",
        "5 exp 2 is 25",
        {
            colour.value: _sign(
                Operator(
                    "exp",
                    None,
                    power,
                    "to the power",
                    rank=Rank.POWER,
                    look=Look.RAISED,
                    right_colour=colour,
                )
            )
            for colour in Colour
        },
    ),
    Variation(
        "powers-of-base",
        "Powers of the base",
        MIDDLE,
        "A 1 may stand for a power of ten (or of the base), from −12 to 12.",
        "1e3 is 1000",
        Effect(stand_ins=tuple(map(_power_of_base, range(-12, 13)))),
    ),
)


def variation_named(choice: str) -> Variation:
    """The variation of a choice such as "sideways" or "base=8"."""
    name = choice.partition("=")[0]
    for variation in VARIATIONS:
        if variation.name == name:
            return variation
    names = ", ".join(variation.name for variation in VARIATIONS)
    raise Refusal(f"There is no variation called “{name[:30]}”. There are: {names}.")


def effect_of(choice: str) -> Effect:
    variation = variation_named(choice)
    if choice not in variation.choices:
        raise Refusal(f"Write that variation as {' or '.join(variation.choices)}.")
    return variation.choices[choice]


def choice_title(choice: str) -> str:
    """A choice as it is shown, such as "Another base: 8"."""
    title, argument = variation_named(choice).title, choice.partition("=")[2]
    return f"{title}: {argument}" if argument else title


def on_offer(rules: RuleSet) -> list[Variation]:
    """The variations that these rules allow."""
    return [
        variation
        for variation in VARIATIONS
        if rules.division is None or variation.division in (BOTH, rules.division)
    ]


def with_variations(rules: RuleSet, choices: Iterable[str]) -> RuleSet:
    """The rules with more variations in force. Refuses one that is unknown or does not fit."""
    chosen: dict[str, str] = {}
    for typed in (*rules.variations, *choices):
        choice = "".join(typed.lower().split())
        effect_of(choice)
        variation = variation_named(choice)
        if variation not in on_offer(rules):
            raise Refusal(
                f"“{variation.title}” is played only in the "
                f"{str(variation.division).title()} division."
            )
        if chosen.setdefault(variation.name, choice) != choice:
            raise Refusal(f"{chosen[variation.name]} and {choice} cannot be played together.")
    return replace(rules, variations=tuple(sorted(chosen.values())))


def toggled(rules: RuleSet, choice: str) -> RuleSet:
    """The rules with a choice switched off, or on in place of any other of its variation."""
    name = variation_named(choice).name
    others = tuple(other for other in rules.variations if variation_named(other).name != name)
    added = () if choice in rules.variations else (choice,)
    return with_variations(replace(rules, variations=others), added)
