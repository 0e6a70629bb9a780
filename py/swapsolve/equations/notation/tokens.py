"""Splits text into numerals, signs and brackets. It takes half-written text, and never refuses.

A token that is wrong carries its `problem`, which the reader raises.
"""

import re
from collections.abc import Iterable
from enum import Enum
from functools import cache, lru_cache
from typing import NamedTuple

from swapsolve.core.messages import Words, _
from swapsolve.core.refusal import Refusal
from swapsolve.equations.notation.numerals import Piece, numeral_of, power_piece, use_of
from swapsolve.equations.notation.tree import Numeral
from swapsolve.equations.numbers.errors import Illegal, Mendable
from swapsolve.equations.rules.cubes import DIGITS, SIGNS, plain
from swapsolve.equations.rules.meanings import WILD, Effect, Mark, Operator, Place, Use
from swapsolve.equations.rules.variations import VARIATIONS
from swapsolve.equations.rules.vocabulary import Vocabulary

#: The one limit on the length of what is written, at the table, the desk and the command line.
LONGEST_EXPRESSION = 500
TOO_LONG = _("That is too long: the most is {most} characters.", most=LONGEST_EXPRESSION)
BRACKETS = {"(": ")", "[": "]", "{": "}"}
_SHORTHAND = {"**": "*", "r": "√"}
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
#: Raised digits are an index where they open a root, as in ³√8, and else a power.
_RAISED_RUN = re.compile(rf"(?P<value>[)\]}}!0-9a-z] *)?(?P<digits>[{_RAISED}]+)(?P<root> *√)?")
_POWER = re.compile(r"[0-9]e(-?[0-9]+)")


class TokenKind(Enum):
    NUMERAL = "numeral"
    SIGN = "sign"
    OPEN = "open"
    CLOSE = "close"
    EQUALS = "equals"
    STRAY = "stray"


class Token(NamedTuple):
    kind: TokenKind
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
        return self.kind in (TokenKind.NUMERAL, TokenKind.CLOSE)


class _Scanner(NamedTuple):
    token: re.Pattern[str]
    piece: re.Pattern[str]
    #: A sign or a piece.
    word: re.Pattern[str]
    #: The title of the variation that brings each spelling. A power of the base is listed as "e".
    titles: dict[str, Words]


def _pieces_of(effect: Effect) -> list[Piece]:
    return [*effect.digits, *effect.marks, *filter(None, [effect.point])]


def _any_of(spellings: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(set(spellings), key=len, reverse=True)))


@cache
def _scanner() -> _Scanner:
    """Knows every variation's spellings, so that it can say which one is not in play."""
    pieces: dict[str, Words] = {}
    signs: dict[str, Words] = {}
    others: dict[str, Words] = {}
    powers = ""
    for variation in reversed(VARIATIONS):
        for effect in variation.choices.values():
            pieces |= {piece.spelling.lower(): variation.title for piece in _pieces_of(effect)}
            signs |= {plain(sign.spelling): variation.title for sign in effect.operators}
            if effect.powers:
                others["e"] = variation.title
                powers += f"{effect.powers.face}e-?[0-9]+|"
    piece = powers + _any_of([*pieces, *DIGITS])
    sign = f"(?:{_any_of([*signs, *SIGNS, *_SHORTHAND])}){WILD}?"
    token = (
        rf"(?P<sign>{sign})|(?P<numeral>(?:(?!{sign})(?:{piece}))+)"
        r"|(?P<open>[(\[{])|(?P<close>[)\]}])|(?P<equals>=)|(?P<stray>[a-z]+|\S)"
    )
    return _Scanner(
        re.compile(token), re.compile(piece), re.compile(f"{sign}|{piece}"), pieces | signs | others
    )


@lru_cache(maxsize=256)
def tokens_of(text: str, vocabulary: Vocabulary) -> tuple[Token, ...]:
    if len(text) > LONGEST_EXPRESSION:
        return (Token(TokenKind.STRAY, "…", problem=Mendable(TOO_LONG)),)
    tokens: list[Token] = []
    for match in _scanner().token.finditer(_RAISED_RUN.sub(_lowered, plain(text))):
        kind, word = TokenKind(match.lastgroup), match[0]
        if kind is TokenKind.SIGN:
            tokens.append(_sign(word, vocabulary, bool(tokens) and tokens[-1].ends_value))
        elif kind is TokenKind.NUMERAL:
            tokens.append(_coloured(_numeral(word, vocabulary), tokens))
        else:
            tokens.append(_stray(word) if kind is TokenKind.STRAY else Token(kind, word))
    return tuple(tokens)


def _lowered(run: re.Match[str]) -> str:
    value, root = run["value"] or "", run["root"] or ""
    digits = "".join(str(_RAISED.index(digit)) for digit in run["digits"])
    is_index = root and value.strip() in ("", "x")
    return f"{value}{' ' if is_index else ' * '}{digits} {root}"


def with_wild(text: str, face: str, spelling: str) -> str:
    """The text with each cube of this face that is not yet read as anything respelled."""
    return _scanner().word.sub(lambda word: spelling if word[0] == face else word[0], plain(text))


def uses_of(tokens: Iterable[Token]) -> list[Use]:
    """The cubes that the tokens spend, in written order."""
    return [use for token in tokens for use in token.uses]


def _stray(word: str, spelling: str = "") -> Token:
    title = _scanner().titles.get(spelling)
    if title:
        reason = _(
            "“{word}” needs the variation “{title}”, which is not in play.",
            word=word[:20],
            title=title,
        )
    else:
        shown = word[:20] if word.isprintable() else ascii(word)[1:-1]
        reason = _("“{word}” is not a digit, a sign or a bracket.", word=shown)
    return Token(TokenKind.STRAY, word if word.isprintable() else "?", problem=Mendable(reason))


@lru_cache(maxsize=64)
def _spellings(vocabulary: Vocabulary) -> tuple[dict[str, list[Operator]], dict[str, Piece]]:
    signs: dict[str, list[Operator]] = {}
    for operator in (*vocabulary.effect.operators, *vocabulary.wild_signs):
        signs.setdefault(plain(operator.spelling), []).append(operator)
    return signs, {piece.spelling.lower(): piece for piece in _pieces_of(vocabulary.effect)}


def _sign(word: str, vocabulary: Vocabulary, after_value: bool) -> Token:
    signs, _pieces = _spellings(vocabulary)
    bare = word if word in signs else word.removesuffix(WILD)
    meanings = signs.get(_SHORTHAND.get(bare, bare) + word[len(bare) :])
    if not meanings and _SHORTHAND.get(bare, bare) in signs:
        reason = _(
            "“{word}” needs a wild cube that may be a sign, and these rules have none.", word=word
        )
        return Token(TokenKind.STRAY, word, problem=Mendable(reason))
    if not meanings:
        return _stray(word, bare)
    fitting = (sign for sign in meanings if (sign.place is Place.BEFORE) != after_value)
    operator = next(fitting, meanings[0])
    face = operator.face
    uses = (Use(face, operator.turn, sign=True, stands_for=operator.stands_for),) if face else ()
    return Token(TokenKind.SIGN, operator.spelling, uses, operator=operator)


@lru_cache(maxsize=1024)
def _numeral(word: str, vocabulary: Vocabulary) -> Token:
    _signs, known = _spellings(vocabulary)
    spellings = _scanner().piece.findall(word)
    for found in filter(None, map(_POWER.fullmatch, spellings)):
        if power := power_piece(vocabulary.effect, int(found[1])):
            known = {**known, found[0]: power}
    unknown = next((spelling for spelling in spellings if spelling not in known), None)
    if unknown is not None:
        return _unknown_numeral(word, spellings, unknown, vocabulary)
    pieces = [known[spelling] for spelling in spellings]
    try:
        numeral = numeral_of(pieces, vocabulary.effect)
    except Refusal as problem:
        uses = tuple(use_of(piece) for piece in pieces if not isinstance(piece, Mark))
        text = "".join(piece.spelling for piece in pieces)
        return Token(TokenKind.NUMERAL, text, uses, problem=problem)
    return Token(TokenKind.NUMERAL, numeral.text, numeral.uses, numeral)


def _unknown_numeral(
    word: str, spellings: list[str], unknown: str, vocabulary: Vocabulary
) -> Token:
    """A numeral with a digit too high for the base, or a piece from another variation."""
    base = vocabulary.effect.base
    uses = tuple(Use(digit, digit=digit) for digit in spellings if digit in DIGITS)
    too_high = base != 10 and unknown[0] in (DIGITS + "ab")[base:]
    if too_high:
        problem = Illegal(
            _("Base {base} has no digit {digit}.", base=base, digit=unknown[0].upper()), "numeral"
        )
        return Token(TokenKind.NUMERAL, word, uses, problem=problem)
    return _stray(word, "e" if _POWER.fullmatch(unknown) else unknown)._replace(uses=uses)


def _coloured(token: Token, before: list[Token]) -> Token:
    """A numeral after a sign that wants a cube of one colour asks for that colour."""
    previous = next((other for other in reversed(before) if other.kind is not TokenKind.OPEN), None)
    colour = previous.operator.right_colour if previous and previous.operator else None
    if colour is None:
        return token
    return token._replace(uses=tuple(use._replace(colour=colour) for use in token.uses))
