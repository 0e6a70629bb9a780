"""An expression, whole or half-written, drawn as mathematics and said in words."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup, escape

from swapsolve.equations.notation.meanings import Look, Operator, Place
from swapsolve.equations.notation.tokens import Kind, Token, tokens_of
from swapsolve.equations.rules.cubes import Turn
from swapsolve.equations.rules.rulesets import CLASSIC, RuleSet
from swapsolve.equations.rules.vocabulary import Vocabulary, vocabulary_of

#: Past this depth the rest is drawn in a line.
_DEEPEST = 20
_ROOT = Markup(
    '<span class="maths-root">{index}'
    '<svg viewBox="0 0 10 20" preserveAspectRatio="none"><path d="M0 12l2.5-1.5L5.5 20 10 0"/>'
    '</svg><span class="maths-radicand">{radicand}</span></span>'
)
_EITHER = (Look.RAISED, Look.ROOT)
_ROOT_NAMES = {"2": "the square root of", "3": "the cube root of"}
_WORDS = {Kind.OPEN: "open bracket", Kind.CLOSE: "close bracket", Kind.EQUALS: "equals"}


class _Part(NamedTuple):
    html: Markup
    words: str
    #: Without its outer brackets, which a raised place or a root's bar makes needless.
    bare: Markup | None = None
    #: The signs that can be drawn onto it without changing how the text reads.
    takes: tuple[Look, ...] = ()

    @property
    def inside(self) -> Markup:
        return self.html if self.bare is None else self.bare


def _span(name: str, content: str) -> Markup:
    return Markup('<span class="maths-{}">{}</span>').format(name, content)


_GAP = _Part(_span("gap", ""), "blank")


def maths(text: str, rules: RuleSet = CLASSIC) -> Markup:
    """Raised powers and barred roots, with the words as its label."""
    whole = _laid_out(text, rules)
    if not whole.words:
        return Markup('<span class="maths"></span>')
    template = Markup('<span class="maths" role="img" aria-label="{}">{}</span>')
    return template.format(whole.words, whole.html)


def spoken(text: str, rules: RuleSet = CLASSIC) -> str:
    return _laid_out(text, rules).words


@lru_cache(maxsize=256)
def _laid_out(text: str, rules: RuleSet) -> _Part:
    vocabulary = vocabulary_of(rules)
    return _Layout(tokens_of(text, vocabulary), vocabulary).row(depth=0)


def _joined(parts: Sequence[_Part], takes: tuple[Look, ...] = ()) -> _Part:
    words = " ".join(part.words for part in parts if part.words)
    return _Part(Markup().join(part.html for part in parts), words, takes=takes)


class _Layout:
    def __init__(self, tokens: Sequence[Token], vocabulary: Vocabulary) -> None:
        self._waiting = list(reversed(tokens))
        self._vocabulary = vocabulary

    def row(self, depth: int) -> _Part:
        """Everything up to the end, or, inside brackets, up to the closing one."""
        parts: list[_Part] = []
        while self._waiting and not (depth and self._waiting[-1].kind is Kind.CLOSE):
            operator = self._next_sign(Place.BETWEEN)
            if operator and parts and operator.look in parts[-1].takes:
                self._waiting.pop()
                parts.append(_attached(parts.pop(), operator, self._operand(depth + 1) or _GAP))
            else:
                parts.append(self._operand(depth) or self._flat(self._waiting.pop()))
        return _joined(parts)

    def _next_sign(self, place: Place) -> Operator | None:
        operator = self._waiting[-1].operator if self._waiting else None
        return operator if operator and operator.place is place else None

    def _operand(self, depth: int) -> _Part | None:
        if not self._waiting or depth > _DEEPEST:
            return None
        if operator := self._next_sign(Place.BEFORE):
            sign = self._flat(self._waiting.pop())
            operand = self._operand(depth + 1) or _GAP
            if operator.look is not Look.ROOT:
                return _joined([sign, operand])
            html = _ROOT.format(index="", radicand=operand.inside)
            return _Part(html, f"{operator.spoken} {operand.words}", takes=(Look.RAISED,))
        if self._waiting[-1].kind not in (Kind.NUMERAL, Kind.OPEN):
            return None
        token = self._waiting.pop()
        part = self._brackets(token, depth) if token.kind is Kind.OPEN else self._numeral(token)
        while self._next_sign(Place.AFTER):
            part = _joined([part, self._flat(self._waiting.pop())], takes=_EITHER)
        return part

    def _brackets(self, opener: Token, depth: int) -> _Part:
        inner = self.row(depth + 1)
        if not self._waiting:
            return _joined([self._flat(opener), inner])
        whole = _joined([self._flat(opener), inner, self._flat(self._waiting.pop())], takes=_EITHER)
        return whole._replace(bare=inner.html) if inner.words else whole

    def _numeral(self, token: Token) -> _Part:
        """A turned cube is drawn as what it means, where that reads the same in any base."""
        numeral, base = token.numeral, self._vocabulary.effect.base
        if numeral is None:
            return self._flat(token)
        value = numeral.value
        size = max(abs(value.numerator), value.denominator)
        if numeral.uses[0].turn is Turn.UPRIGHT or size >= min(base, 10):
            html = Markup().join(
                _span("letter", letter) if letter.islower() else letter.replace("-", "−")
                for letter in token.text
            )
            return _Part(html, token.text.replace("-", " minus "), takes=_EITHER)
        if value.denominator > 1:
            stack = _span("top", str(value.numerator)) + _span("bottom", str(value.denominator))
            words = f"{value.numerator} over {value.denominator}"
            return _Part(_span("fraction", stack), words, takes=_EITHER)
        if value < 0:
            return _Part(
                escape(f"(−{size})"), f"negative {size}", escape(f"−{size}"), takes=_EITHER
            )
        return _Part(escape(value), str(value), takes=_EITHER)

    def _flat(self, token: Token) -> _Part:
        """One token, in line."""
        if operator := token.operator:
            name = "sign" if operator.place is Place.BETWEEN else "tight"
            html = _span("word" if token.text.isalpha() else name, token.text)
            return _Part(html, str(operator.spoken))
        if token.problem:
            return _Part(_span("stray", token.text), token.text)
        html = _span("sign", token.text) if token.kind is Kind.EQUALS else escape(token.text)
        return _Part(html, _WORDS.get(token.kind, token.text))


def _attached(left: _Part, operator: Operator, right: _Part) -> _Part:
    """A power or a root with an index."""
    if operator.look is Look.RAISED:
        html = left.html + Markup("<sup>{}</sup>").format(right.inside)
        return _Part(html, f"{left.words} {operator.spoken} {right.words}")
    html = _ROOT.format(index=_span("index", left.inside), radicand=right.inside)
    name = _ROOT_NAMES.get(left.words, f"the root with index {left.words} of")
    return _Part(html, f"{name} {right.words}")
