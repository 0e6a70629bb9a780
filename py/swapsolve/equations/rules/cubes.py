"""The cubes: their faces and colours, the boxed sets, and how a handful is written as text."""

import re
import unicodedata
from collections.abc import Iterable
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

from swapsolve.core.keyboards import ordinary
from swapsolve.core.messages import Words, _, pgettext
from swapsolve.core.refusal import Refusal

DIGITS = "0123456789"
SIGNS = "+-x/*√"
FACES = DIGITS + SIGNS
MOST_CUBES = 48
#: No rules allow a longer Goal. A command may still be given one, which is taken as it is typed.
MOST_GOAL_CUBES = 8

#: Other ways to type a sign. Any dash is a minus too.
_SPELLINGS = {"x": "×·⋅∙•✕✖⨯", "/": "÷:∕⁄", "*": "^∗ˆ", "-": "−˗"}
_FACE_OF = {spelling: face for face, spellings in _SPELLINGS.items() for spelling in spellings}
_SIGN_NAMES = {
    "+": pgettext("cube", "plus"),
    "-": pgettext("cube", "minus"),
    "x": pgettext("cube", "times"),
    "/": pgettext("cube", "divide"),
    "*": pgettext("cube", "power"),
    "√": pgettext("cube", "root"),
}
_LONGEST_TEXT = 1000


class Colour(StrEnum):
    RED = "red"
    BLUE = "blue"
    GREEN = "green"
    BLACK = "black"


COLOUR_NAMES = {
    Colour.RED: pgettext("cube colour", "red"),
    Colour.BLUE: pgettext("cube colour", "blue"),
    Colour.GREEN: pgettext("cube colour", "green"),
    Colour.BLACK: pgettext("cube colour", "black"),
}


class Turn(StrEnum):
    """How a cube lies on the mat."""

    UPRIGHT = "upright"
    SIDEWAYS = "sideways"
    UPSIDE_DOWN = "upside-down"
    BOTH = "sideways-upside-down"


class Cube(NamedTuple):
    """A rolled cube. Its colour is None where a position was typed without colours."""

    face: str
    colour: Colour | None = None


Cubes = tuple[Cube, ...]


class Dice(NamedTuple):
    """The unrolled cubes of one colour: their six faces, and how many there are."""

    colour: Colour
    faces: str
    number: int


def dice_set(red: str, blue: str, green: str, black: str, each: int = 6) -> tuple[Dice, ...]:
    return tuple(
        Dice(colour, faces, each)
        for colour, faces in zip(Colour, (red, blue, green, black), strict=True)
    )


CLASSIC_DICE = dice_set("0123+-", "0123x/", "4567x*", "6789+√")
TOURNAMENT_DICE = dice_set("0123+-", "0123x/", "456*x-", "789√+/")


def faces(cubes: Iterable[Cube]) -> str:
    return "".join(cube.face for cube in cubes)


def face_label(face: str, power_label: str = "*") -> str:
    """A face as it is printed on the cube."""
    return {"-": "−", "x": "×", "/": "÷", "*": power_label}.get(face, face)


def cube_label(cube: Cube, power_label: str = "*") -> Words:
    """Such as "×" or "red 2"."""
    return in_colour(face_label(cube.face, power_label), cube.colour)


def in_colour(face: Words, colour: Colour | None) -> Words:
    if colour is None:
        return face
    return {
        Colour.RED: pgettext("cube", "red {face}", face=face),
        Colour.BLUE: pgettext("cube", "blue {face}", face=face),
        Colour.GREEN: pgettext("cube", "green {face}", face=face),
        Colour.BLACK: pgettext("cube", "black {face}", face=face),
    }[colour]


def face_name(face: str) -> Words:
    """A face as it is read aloud."""
    return _SIGN_NAMES.get(face, face)


def plain(text: str) -> str:
    """Typed text in lower case, with every sign respelled as its face and nothing invisible."""
    return "".join(map(_plain_character, ordinary(text, keep_raised=True))).replace("sqrt", "√")


def _plain_character(character: str) -> str:
    if unicodedata.category(character) == "Pd":
        return "-"
    return " " if character.isspace() else _FACE_OF.get(character, character.lower())


def read_cubes(text: str) -> Cubes:
    """Cubes from "12+√" or "red:12 black:+√". A colour holds until the next one is named."""
    if len(text) > _LONGEST_TEXT:
        raise _too_many()
    # plain() has turned the colon after a colour into a divide sign.
    uncoloured, *rest = re.split(f"({'|'.join(Colour)}) */", plain(text))
    cubes = _read_faces(uncoloured, None)
    for colour, group in zip(rest[::2], rest[1::2], strict=True):
        cubes += _read_faces(group, Colour(colour))
    if len(cubes) > MOST_CUBES:
        raise _too_many()
    return cubes


def _too_many() -> Refusal:
    return Refusal(_("That is too many cubes: the most is {most}.", most=MOST_CUBES))


def _read_faces(text: str, colour: Colour | None) -> Cubes:
    stray = re.search(r"[a-z]*[^-0-9+x/*√r ,;][a-z]*", text)
    if stray:
        raise Refusal(
            _(
                "“{text}” is not on any cube. Cubes show 0 to 9 and + − × ÷ * √, "
                "and a colour is written as in “red:12”.",
                text=stray[0][:20],
            )
        )
    return tuple(Cube(face, colour) for face in text.replace("r", "√") if face in FACES)


def write_cubes(cubes: Iterable[Cube]) -> str:
    """The text that `read_cubes` reads. Cubes with no colour come first."""
    ordered = sorted(cubes, key=lambda cube: cube.colour is not None)
    return " ".join(
        f"{colour}:{faces(group)}" if colour else faces(group)
        for colour, group in groupby(ordered, key=lambda cube: cube.colour)
    )
