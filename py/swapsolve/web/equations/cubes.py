"""A cube on the screen. Its size is the CSS variable --cube."""

from functools import lru_cache
from typing import NamedTuple

from htpy import span
from markupsafe import Markup

from swapsolve.equations.rules.cubes import DIGITS, Cube, Turn, face_label, face_name
from swapsolve.equations.rules.rulesets import RuleSet
from swapsolve.equations.rules.vocabulary import vocabulary_of

_TURN_WORDS = {
    Turn.UPRIGHT: "",
    Turn.SIDEWAYS: " sideways",
    Turn.UPSIDE_DOWN: " upside down",
    Turn.BOTH: " sideways and upside down",
}


class Style(NamedTuple):
    """What a rule set changes in how its cubes look."""

    power_label: str = "*"
    dots: bool = False
    #: Where colour matters to the rules, each cube also bears its colour's name.
    names_colours: bool = False

    @classmethod
    def of(cls, rules: RuleSet) -> "Style":
        operators = vocabulary_of(rules).effect.operators
        return cls(rules.power_label, rules.dots, any(sign.right_colour for sign in operators))


def cube_name(cube: Cube, turn: Turn = Turn.UPRIGHT) -> str:
    return f"{cube.colour or ''} {face_name(cube.face)}{_TURN_WORDS[turn]}".strip()


@lru_cache(maxsize=512)
def cube_picture(cube: Cube, style: Style, turn: Turn = Turn.UPRIGHT) -> Markup:
    is_digit = cube.face in DIGITS
    is_turned = turn is not Turn.UPRIGHT
    has_dots = style.dots and is_digit
    classes = {
        f"cube-{cube.colour or 'plain'}": True,
        f"cube-{turn}": is_turned,
        "cube-dotted": has_dots,
        "cube-high": cube.face == "*",
        # As on real cubes, a line shows which way is up wherever that could be in doubt.
        "cube-lined": (cube.face in "69" and not has_dots) or (is_digit and is_turned),
    }
    name = cube_name(cube, turn)
    return Markup(
        span(class_=["cube", classes], data_face=cube.face, role="img", aria_label=name)[
            span(".cube-face")[face_label(cube.face, style.power_label)],
            span(".cube-dots")[[span for _ in range(int(cube.face))]] if has_dots else None,
            span(".cube-colour")[cube.colour] if style.names_colours and cube.colour else None,
        ]
    )
