"""Splits text into numerals, signs and brackets. It takes half-written text, and never refuses.

A token that is wrong carries its `problem`, which the reader raises.
"""

import re
from collections.abc import Iterable
from enum import Enum
from functools import cache, lru_cache
from typing import NamedTuple

from swapsolve.core.refusal import Refusal
from swapsolve.equations.notation.meanings import Effect, Mark, Operator, Place, Use
from swapsolve.equations.notation.numerals import Piece, numeral_of, use_of
from swapsolve.equations.notation.tree import Numeral
from swapsolve.equations.numbers.errors import Illegal, Mendable
from swapsolve.equations.rules.cubes import DIGITS, SIGNS, plain
from swapsolve.equations.rules.language import Language
from swapsolve.equations.rules.variations import VARIATIONS

LONGEST_TEXT = 500
BRACKETS = {"(": ")", "[": "]", "{": "}"}
_SHORTHAND = {"**": "*", "r": "√"}


class Kind(Enum):
    NUMERAL = "numeral"
    SIGN = "sign"
    OPEN = "open"
    CLOSE = "close"
    EQUALS = "equals"
    STRAY = "stray"


class Token(NamedTuple):
    kind: Kind
    #: In the spelling that the game writes.
    text: str
    uses: tuple[Use, ...] = ()
    numeral: Numeral | None = None
    operator: Operator | None = None
    problem: Refusal | None = None

    @property
    def ends_value(self) -> bool:
        if self.operator:
            return self.operator.place is Place.AFTER
        return self.kind in (Kind.NUMERAL, Kind.CLOSE)


class _Scanner(NamedTuple):
    token: re.Pattern[str]
    piece: re.Pattern[str]
    #: The title of the variation that brings each spelling.
    titles: dict[str, str]


def _pieces_of(effect: Effect) -> list[Piece]:
    points = [effect.point] if effect.point else []
    return [*effect.digits, *effect.stand_ins, *effect.marks, *points]


def _any_of(spellings: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(set(spellings), key=len, reverse=True)))


@cache
def _scanner() -> _Scanner:
    """Knows every variation's spellings, so that it can say which one is not in play."""
    pieces: dict[str, str] = {}
    signs: dict[str, str] = {}
    for variation in VARIATIONS:
        for effect in variation.choices.values():
            pieces |= {piece.spelling.lower(): variation.title for piece in _pieces_of(effect)}
            signs |= {plain(sign.spelling): variation.title for sign in effect.operators}
    piece, sign = _any_of([*pieces, *DIGITS]), _any_of([*signs, *SIGNS, *_SHORTHAND])
    token = (
        rf"(?P<sign>{sign})|(?P<numeral>(?:(?!{sign})(?:{piece}))+)"
        r"|(?P<open>[(\[{])|(?P<close>[)\]}])|(?P<equals>=)|(?P<stray>[a-z]+|\S)"
    )
    return _Scanner(re.compile(token), re.compile(piece), pieces | signs)


@lru_cache(maxsize=256)
def tokens_of(text: str, language: Language) -> tuple[Token, ...]:
    if len(text) > LONGEST_TEXT:
        problem = Mendable(f"That is too long: the most is {LONGEST_TEXT} characters.")
        return (Token(Kind.STRAY, "…", problem=problem),)
    tokens: list[Token] = []
    for match in _scanner().token.finditer(plain(text)):
        kind, word = Kind(match.lastgroup), match[0]
        if kind is Kind.SIGN:
            tokens.append(_sign(word, language, bool(tokens) and tokens[-1].ends_value))
        elif kind is Kind.NUMERAL:
            tokens.append(_coloured(_numeral(word, language), tokens))
        else:
            tokens.append(_stray(word) if kind is Kind.STRAY else Token(kind, word))
    return tuple(tokens)


def uses_of(tokens: Iterable[Token]) -> list[Use]:
    """The cubes that the tokens spend, in written order."""
    return [use for token in tokens for use in token.uses]


def _stray(word: str, spelling: str = "") -> Token:
    title = _scanner().titles.get(spelling)
    if title:
        reason = f"“{word[:20]}” needs the variation “{title}”, which is not in play."
    else:
        shown = word[:20] if word.isprintable() else ascii(word)[1:-1]
        reason = f"“{shown}” is not a digit, a sign or a bracket."
    return Token(Kind.STRAY, word if word.isprintable() else "?", problem=Mendable(reason))


@lru_cache(maxsize=64)
def _spellings(language: Language) -> tuple[dict[str, list[Operator]], dict[str, Piece]]:
    signs: dict[str, list[Operator]] = {}
    for operator in language.effect.operators:
        signs.setdefault(plain(operator.spelling), []).append(operator)
    return signs, {piece.spelling.lower(): piece for piece in _pieces_of(language.effect)}


def _sign(word: str, language: Language, after_value: bool) -> Token:
    signs, _ = _spellings(language)
    meanings = signs.get(_SHORTHAND.get(word, word))
    if not meanings:
        return _stray(word, word)
    fitting = (sign for sign in meanings if (sign.place is Place.BEFORE) != after_value)
    operator = next(fitting, meanings[0])
    uses = (Use(operator.face, operator.turn, sign=True),) if operator.face else ()
    return Token(Kind.SIGN, operator.spelling, uses, operator=operator)


@lru_cache(maxsize=1024)
def _numeral(word: str, language: Language) -> Token:
    _, known = _spellings(language)
    spellings = _scanner().piece.findall(word)
    unknown = next((spelling for spelling in spellings if spelling not in known), None)
    if unknown is not None:
        return _unknown_numeral(word, spellings, unknown, language)
    pieces = [known[spelling] for spelling in spellings]
    try:
        numeral = numeral_of(pieces, language.effect.base)
    except Refusal as problem:
        uses = tuple(use_of(piece) for piece in pieces if not isinstance(piece, Mark))
        text = "".join(piece.spelling for piece in pieces)
        return Token(Kind.NUMERAL, text, uses, problem=problem)
    return Token(Kind.NUMERAL, numeral.text, numeral.uses, numeral)


def _unknown_numeral(word: str, spellings: list[str], unknown: str, language: Language) -> Token:
    """A numeral with a digit too high for the base, or a piece from another variation."""
    base = language.effect.base
    uses = tuple(Use(digit, digit=digit) for digit in spellings if digit in DIGITS)
    too_high = base != 10 and unknown[0] in (DIGITS + "ab")[base:]
    if too_high:
        problem = Illegal(f"Base {base} has no digit {unknown[0].upper()}.", "numeral")
        return Token(Kind.NUMERAL, word, uses, problem=problem)
    return _stray(word, unknown)._replace(uses=uses)


def _coloured(token: Token, before: list[Token]) -> Token:
    """A numeral after a sign that wants a cube of one colour asks for that colour."""
    previous = next((other for other in reversed(before) if other.kind is not Kind.OPEN), None)
    colour = previous.operator.right_colour if previous and previous.operator else None
    if colour is None:
        return token
    return token._replace(uses=tuple(use._replace(colour=colour) for use in token.uses))
