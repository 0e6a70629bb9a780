"""A cube on the screen. Its size is the CSS variable --cube."""

from typing import NamedTuple

from htpy import Node, path, span, svg

from swapsolve.equations.rules.cubes import COLOUR_NAMES, DIGITS, Cube, Turn, face_label
from swapsolve.equations.rules.rulesets import RuleSet
from swapsolve.equations.rules.vocabulary import vocabulary_of
from swapsolve.play.equations.speech import cube_name
from swapsolve.web.ui.board import piece


class Style(NamedTuple):
    """What a rule set changes in how its cubes look."""

    power_label: str = "*"
    dots: bool = False
    #: Where colour matters to the rules, each cube also bears its colour's name.
    names_colours: bool = False

    @classmethod
    def of(cls, rules: RuleSet) -> "Style":
        return cls(rules.power_label, rules.dots, vocabulary_of(rules).colours_matter)


@piece
def cube_picture(cube: Cube, style: Style, turn: Turn = Turn.UPRIGHT) -> Node:
    is_digit = cube.face in DIGITS
    is_turned = turn is not Turn.UPRIGHT
    colour = COLOUR_NAMES[cube.colour] if style.names_colours and cube.colour else None
    has_dots = style.dots and is_digit and not colour
    classes = {
        f"cube-{cube.colour or 'plain'}": True,
        f"cube-{turn}": is_turned,
        "cube-dotted": has_dots,
        "cube-high": cube.face == "*",
        # As on real cubes, a line shows which way is up wherever that could be in doubt.
        "cube-lined": (cube.face in "69" and not has_dots) or (is_digit and is_turned),
    }
    name = cube_name(cube, turn)
    return span(class_=["cube", classes], data_face=cube.face, role="img", aria_label=name)[
        span(".cube-face")[face_label(cube.face, style.power_label)],
        ten_frame(int(cube.face)) if has_dots else None,
        # Part of the picture, and not text that a button's name would have to repeat.
        colour and span(".cube-colour", data_name=colour),
    ]


def ten_frame(number: int) -> Node:
    """Two rows of five cells, with a dot in so many of them."""
    dots = "".join(f"M{place % 5 * 10 + 5} {place // 5 * 10 + 5}h0" for place in range(number))
    return svg(".ten-frame", viewBox="0 0 50 20", aria_hidden="true")[
        path(d="M0 10h50M10 0v20M20 0v20M30 0v20M40 0v20"), path(".ten-frame-dots", d=dots)
    ]
