"""The variations. Each is one record that says what it changes; nothing else knows their names.

To add one, add a record to VARIATIONS and a test: see docs/adding-a-variation.md.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from swapsolve.core.messages import Message, _, pgettext
from swapsolve.equations.numbers import wholes
from swapsolve.equations.numbers.arithmetic import (
    ONE,
    ZERO,
    Value,
    average,
    divide,
    percent_of,
    power,
    subtract,
)
from swapsolve.equations.numbers.errors import Undefined
from swapsolve.equations.rules.cubes import DIGITS, Colour, Turn
from swapsolve.equations.rules.meanings import (
    WILD,
    Digit,
    Effect,
    Look,
    Mark,
    Operator,
    Place,
    Point,
    Powers,
    Rank,
)
from swapsolve.equations.rules.rulesets import Division


class Offer(NamedTuple):
    """A division that plays a variation."""

    division: Division
    odd_year: bool = True
    even_year: bool = True
    #: The only arguments that are offered for picking, if not all are.
    arguments: tuple[str, ...] = ()
    #: What it changes in this division, on top of its usual effect.
    effect: Effect = Effect()

    def but(self, effect: Effect) -> "Offer":
        return self._replace(effect=effect)


E, M, J = map(Offer, (Division.ELEMENTARY, Division.MIDDLE, Division.JUNIOR))
E_ODD, M_ODD = (offer._replace(even_year=False) for offer in (E, M))
E_EVEN, M_EVEN = (offer._replace(odd_year=False) for offer in (E, M))


class Variation(NamedTuple):
    name: str
    title: Message
    offers: tuple[Offer, ...]
    explanation: Message
    example: Message
    #: What it changes; for one that is picked as NAME=ARG, what each ARG changes.
    effect: Effect | Mapping[str, Effect]

    @property
    def choices(self) -> dict[str, Effect]:
        """Each way to pick it, such as "sideways" or "base=8"."""
        if isinstance(self.effect, Effect):
            return {self.name: self.effect}
        return {f"{self.name}={argument}": effect for argument, effect in self.effect.items()}

    @property
    def divisions(self) -> tuple[Division, ...]:
        return tuple(offer.division for offer in self.offers)

    def offer_in(self, division: Division | None) -> Offer | None:
        return next((offer for offer in self.offers if offer.division is division), None)


def _sign(operator: Operator) -> Effect:
    return Effect(operators=(operator,))


def _reciprocal(value: Value) -> Value:
    if value == 0:
        raise Undefined(_("A 0 cannot lie sideways, as 1÷0 has no value."))
    return divide(ONE, value)


def _mark(mark: Mark) -> Effect:
    return Effect(marks=(mark,), marks_combine=True)


def _wild(face: str, signs: bool) -> Effect:
    digits = tuple(Digit(digit + WILD, face, int(digit, 12)) for digit in DIGITS + "AB")
    return Effect(digits=digits, wild_face=face, wild_signs=signs)


_WILD_SIGNS = Effect(wild_signs=True)
_FACTORS = Operator(
    "factors",
    "x",
    wholes.count_factors,
    pgettext("spoken", "the number of factors of"),
    Place.BEFORE,
)
_FEW_FACTORS = _sign(
    replace(_FACTORS, apply=wholes.count_few_factors, largest_operand=wholes.LARGEST_TO_FACTOR)
)

VARIATIONS = (
    Variation(
        "sideways",
        _("Sideways cube"),
        (E, M, J),
        _("A digit other than 0 may lie sideways, to mean 1 divided by it."),
        _("4s is 1/4"),
        _mark(Mark("s", Turn.SIDEWAYS, _reciprocal, pgettext("spoken", "sideways"))),
    ),
    Variation(
        "upside-down",
        _("Upside-down cube"),
        (E, M, J),
        _("A digit may lie upside down, to mean its negative."),
        _("4u is −4"),
        _mark(
            Mark("u", Turn.UPSIDE_DOWN, partial(subtract, ZERO), pgettext("spoken", "upside down"))
        ),
    ),
    Variation(
        "0-wild",
        _("0 wild"),
        (E, M.but(_WILD_SIGNS), J.but(_WILD_SIGNS)),
        _(
            "A 0 may stand for any digit, or in Middle and Junior any sign: "
            "the same one all through Goal and Solution."
        ),
        _("7w is 7"),
        _wild("0", signs=False),
    ),
    Variation(
        "x-wild",
        _("× wild"),
        (J,),
        _("A × may stand for any digit or sign, the same one all through Goal and Solution."),
        _("7+w5 is 12"),
        _wild("x", signs=True),
    ),
    Variation(
        "factorial",
        _("Factorial"),
        (E, M, J),
        _(
            "! multiplies all the counting numbers up to a number. "
            "It needs no cube, and Goal and Solution share two."
        ),
        _("4! is 24"),
        Effect(
            operators=(
                Operator(
                    "!",
                    None,
                    wholes.factorial,
                    pgettext("spoken", "factorial"),
                    Place.AFTER,
                    most=2,
                    largest_operand=wholes.LARGEST_FACTORIAL,
                ),
            ),
            goal_signs=2,
        ),
    ),
    Variation(
        "multiple-operations",
        _("Multiple operations"),
        (E, M, J.but(Effect(reuse_free_signs=True))),
        _("A sign cube in a Solution may be used many times."),
        _("1+2+3 needs only one + cube"),
        Effect(reuse_signs=True),
    ),
    Variation(
        "three-operations",
        _("Three operations"),
        (E,),
        _("A Solution must have three or more signs."),
        _("1+2+3+4 has enough"),
        Effect(fewest_signs=3),
    ),
    Variation(
        "remainder",
        pgettext("variation", "Remainder"),
        (E,),
        _("÷ may lie sideways, to give what is left over after dividing a number up to 1,000."),
        _("7 rem 4 is 3"),
        _sign(
            Operator(
                "rem",
                "/",
                wholes.remainder,
                pgettext("spoken", "remainder"),
                turn=Turn.SIDEWAYS,
                largest_operand=wholes.LARGEST_TO_DIVIDE,
            )
        ),
    ),
    Variation(
        "two-digit",
        _("Two-digit numerals"),
        (E_ODD,),
        _("Two digits may make one numeral in a Solution."),
        _("12+3 is 15"),
        Effect(solution_digits=2),
    ),
    Variation(
        "lcm",
        _("Least common multiple"),
        (E_ODD,),
        _("√ may give the smallest number that two numbers both go into."),
        _("4 lcm 6 is 12"),
        _sign(
            Operator(
                "lcm",
                "√",
                wholes.least_common_multiple,
                pgettext("spoken", "least common multiple with"),
            )
        ),
    ),
    Variation(
        "gcf",
        _("Greatest common factor"),
        (E_ODD,),
        _("The power cube may give the largest number that goes into two numbers."),
        _("4 gcf 6 is 2"),
        _sign(
            Operator(
                "gcf",
                "*",
                wholes.greatest_common_factor,
                pgettext("spoken", "greatest common factor with"),
            )
        ),
    ),
    Variation(
        "smallest-prime",
        _("Smallest prime"),
        (E_EVEN,),
        _("× before a value up to 200 may give the next prime above it."),
        _("prime 8 is 11"),
        _sign(
            Operator(
                "prime",
                "x",
                wholes.prime_above,
                pgettext("spoken", "the prime after"),
                Place.BEFORE,
                largest_operand=wholes.LARGEST_BEFORE_PRIME,
                rounds_down=True,
            )
        ),
    ),
    Variation(
        "factors",
        _("Number of factors"),
        (E_ODD.but(_FEW_FACTORS), M_ODD.but(_FEW_FACTORS), J),
        _(
            "× before a counting number may give how many factors it has. "
            "In Elementary and Middle the number is at most 1,000."
        ),
        _("factors 8 is 4"),
        _sign(_FACTORS),
    ),
    Variation(
        "average",
        pgettext("variation", "Average"),
        (E_EVEN, M_EVEN),
        _("+ gives the average of its two values, never their sum."),
        _("4+6 is 5"),
        _sign(Operator("+", "+", average, pgettext("spoken", "averaged with"), rank=Rank.SUM)),
    ),
    Variation(
        "percent",
        pgettext("variation", "Percent"),
        (E_EVEN, M_EVEN),
        _("√ may lie upside down, to mean “percent of”. A numeral next to it may have two digits."),
        _("50%8 is 4"),
        _sign(
            Operator(
                "%",
                "√",
                percent_of,
                pgettext("spoken", "percent of"),
                turn=Turn.UPSIDE_DOWN,
                operand_digits=2,
            )
        ),
    ),
    Variation(
        "decimal-point",
        _("Decimal point"),
        (E_EVEN, M_EVEN),
        _("The power cube may be a decimal point, in a numeral of up to three digits."),
        _("2.5×4 is 10"),
        Effect(point=Point(".", "*", most_digits=3)),
    ),
    Variation(
        "base",
        _("Another base"),
        (M._replace(arguments=("8", "9", "10")), J._replace(arguments=("8", "9", "11", "12"))),
        _(
            "Numerals have up to two digits, in this base. "
            "Above base ten, ^ may be ten (A) and √ eleven (B)."
        ),
        _("17 in base 8 is fifteen"),
        {
            str(base): Effect(
                base=base,
                solution_digits=2,
                leading_zero=True,
                digits=(Digit("A", "*", 10), Digit("B", "√", 11)),
            )
            for base in range(8, 13)
        },
    ),
    Variation(
        "multiple-of",
        _("Multiple of"),
        (M.but(Effect(goal_size=1000)), J.but(Effect(any_size=True))),
        _("A Solution must miss the Goal by a multiple of this number, but not by 0."),
        _("with 7, 3×4 makes a Goal of 5"),
        {str(step): Effect(goal_step=step) for step in range(6, 12)},
    ),
    Variation(
        "exponent",
        _("Colour exponent"),
        (M_ODD, J),
        _(
            "A digit of this colour may be an exponent with no power cube, "
            "on the numeral or bracket just before it."
        ),
        _("5 exp 2 is 25"),
        {
            colour.value: _sign(
                Operator(
                    "exp",
                    None,
                    power,
                    pgettext("spoken", "to the power"),
                    rank=Rank.POWER,
                    look=Look.RAISED,
                    right_colour=colour,
                    takes_last_only=True,
                )
            )
            for colour in Colour
        },
    ),
    Variation(
        "powers-of-base",
        _("Powers of the base"),
        (M_ODD, J),
        _("A 1 may stand for any whole power of ten, or of the base."),
        _("1e3 is 1000"),
        Effect(powers=Powers("1")),
    ),
)
