"""An expression, whole or half-written, laid out as mathematics and put into words."""

from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from swapsolve.core.messages import Words, pgettext, sentences
from swapsolve.equations.notation.tokens import Token, TokenKind, tokens_of
from swapsolve.equations.rules.cubes import Turn
from swapsolve.equations.rules.meanings import Look, Operator, Place
from swapsolve.equations.rules.rulesets import CLASSIC, RuleSet
from swapsolve.equations.rules.vocabulary import Vocabulary, vocabulary_of

#: Past this depth the rest is laid in a line.
_DEEPEST = 20
_EITHER = (Look.RAISED, Look.ROOT)
_WORDS = {
    TokenKind.OPEN: pgettext("spoken", "open bracket"),
    TokenKind.CLOSE: pgettext("spoken", "close bracket"),
    TokenKind.EQUALS: pgettext("spoken", "equals"),
}


class Form(StrEnum):
    TEXT = "text"
    NUMERAL = "numeral"
    #: A sign between two values, and one that is spelled with letters.
    SIGN = "sign"
    WORD = "word"
    STRAY = "stray"
    #: Where something is still to be written.
    GAP = "gap"
    ROW = "row"
    #: Each of these has two parts: base and exponent, index and radicand, top and bottom.
    POWER = "power"
    ROOT = "root"
    FRACTION = "fraction"


class Part(NamedTuple):
    form: Form
    words: Words
    text: str = ""
    parts: tuple["Part", ...] = ()
    #: Without its outer brackets, which a raised place or a root's bar makes needless.
    bare: "Part | None" = None
    #: The signs that can be drawn onto it without changing how the text reads.
    takes: tuple[Look, ...] = ()

    @property
    def inside(self) -> "Part":
        return self.bare or self


_GAP = Part(Form.GAP, pgettext("spoken", "blank"))


@lru_cache(maxsize=256)
def typeset(text: str, rules: RuleSet = CLASSIC) -> Part:
    vocabulary = vocabulary_of(rules)
    return _Layout(tokens_of(text, vocabulary), vocabulary).row(depth=0)


def spoken(text: str, rules: RuleSet = CLASSIC) -> Words:
    return typeset(text, rules).words


def _row(parts: Sequence[Part], takes: tuple[Look, ...] = ()) -> Part:
    words = sentences(*(part.words for part in parts))
    return Part(Form.ROW, words, parts=tuple(parts), takes=takes)


def _plain(text: str) -> Part:
    return Part(Form.TEXT, text, text, takes=_EITHER)


class _Layout:
    def __init__(self, tokens: Sequence[Token], vocabulary: Vocabulary) -> None:
        self._waiting = list(reversed(tokens))
        self._base = vocabulary.effect.base

    def row(self, depth: int) -> Part:
        """Everything up to the end, or, inside brackets, up to the closing one."""
        parts: list[Part] = []
        while self._waiting and not (depth and self._waiting[-1].kind is TokenKind.CLOSE):
            operator = self._next_sign(Place.BETWEEN)
            if operator and parts and operator.look in parts[-1].takes:
                self._waiting.pop()
                parts.append(_attached(parts.pop(), operator, self._operand(depth + 1) or _GAP))
            else:
                parts.append(self._operand(depth) or _flat(self._waiting.pop()))
        return _row(parts)

    def _next_sign(self, place: Place) -> Operator | None:
        operator = self._waiting[-1].operator if self._waiting else None
        return operator if operator and operator.place is place else None

    def _operand(self, depth: int) -> Part | None:
        if not self._waiting or depth > _DEEPEST:
            return None
        if operator := self._next_sign(Place.BEFORE):
            sign, operand = _flat(self._waiting.pop()), self._operand(depth + 1) or _GAP
            whole = _row([sign, operand])
            if operator.look is not Look.ROOT:
                return whole
            parts = (_plain(""), operand.inside)
            return Part(Form.ROOT, whole.words, parts=parts, takes=(Look.RAISED,))
        if self._waiting[-1].kind not in (TokenKind.NUMERAL, TokenKind.OPEN):
            return None
        token = self._waiting.pop()
        part = (
            self._brackets(token, depth) if token.kind is TokenKind.OPEN else self._numeral(token)
        )
        signs = []
        while self._next_sign(Place.AFTER):
            signs.append(_flat(self._waiting.pop()))
        return _row([part, *signs], takes=_EITHER) if signs else part

    def _brackets(self, opener: Token, depth: int) -> Part:
        inner = self.row(depth + 1)
        if not self._waiting:
            return _row([_flat(opener), inner])
        whole = _row([_flat(opener), inner, _flat(self._waiting.pop())], takes=_EITHER)
        return whole._replace(bare=inner) if inner.parts else whole

    def _numeral(self, token: Token) -> Part:
        """A turned cube is shown as what it means, where that reads the same in any base."""
        numeral = token.numeral
        if numeral is None:
            return _flat(token)
        if numeral.uses[0].turn is not Turn.UPRIGHT:
            top, bottom = numeral.value.as_integer_ratio()
            if max(abs(top), bottom) < min(self._base, 10):
                return _fraction(top, bottom)
        text = token.text.replace("-", "−")
        return Part(Form.NUMERAL, text, text, takes=_EITHER)


def _fraction(top: int, bottom: int) -> Part:
    number = _plain(str(top))
    if top < 0:
        number = Part(Form.TEXT, pgettext("spoken", "negative {number}", number=-top), f"−{-top}")
    if bottom > 1:
        words = pgettext("spoken", "{top} over {bottom}", top=number.words, bottom=bottom)
        return Part(Form.FRACTION, words, parts=(number, _plain(str(bottom))), takes=_EITHER)
    if top < 0:
        return number._replace(text=f"({number.text})", bare=number, takes=_EITHER)
    return number


def _flat(token: Token) -> Part:
    """One token, in line."""
    if operator := token.operator:
        form = Form.SIGN if operator.place is Place.BETWEEN else Form.TEXT
        return Part(Form.WORD if token.text.isalpha() else form, operator.spoken, token.text)
    if token.problem:
        return Part(Form.STRAY, token.text, token.text)
    form = Form.SIGN if token.kind is TokenKind.EQUALS else Form.TEXT
    return Part(form, _WORDS.get(token.kind, token.text), token.text)


def _attached(left: Part, operator: Operator, right: Part) -> Part:
    """A power, or a root with an index."""
    if operator.look is Look.RAISED:
        words = sentences(left.words, operator.spoken, right.words)
        return Part(Form.POWER, words, parts=(left, right.inside))
    value = right.words
    words = {
        "2": pgettext("spoken", "the square root of {value}", value=value),
        "3": pgettext("spoken", "the cube root of {value}", value=value),
    }.get(left.text) or pgettext(
        "spoken", "the root with index {index} of {value}", index=left.words, value=value
    )
    return Part(Form.ROOT, words, parts=(left.inside, right.inside))
