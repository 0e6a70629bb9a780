"""From an equation as it was typed or pasted to its numbers, letters and signs."""

import re
from fractions import Fraction
from typing import NamedTuple

from swapsolve.balance.notation.cards import Number, exact
from swapsolve.balance.notation.writing import MINUS
from swapsolve.core.keyboards import ordinary
from swapsolve.core.messages import Words, _
from swapsolve.core.refusal import Refusal

#: Characters, not counting spaces.
LONGEST = 200
MOST_DIGITS = 30

#: The gap of a younger child's sum.
_GAPS = "□☐▢◻⬜■_?"
_SPELLINGS = {
    MINUS: "-‐‑‒–—﹣➖",
    "×": "*·⋅∙•∗✕✖⨯",
    "÷": ":∶➗",
    "/": "⁄∕",
    "(": "[{",
    ")": "]}",
    ";": "\n\r&",
    "'": "’",
    "x": _GAPS,
    "": "°",
}
_SIGNS = str.maketrans({other: sign for sign, others in _SPELLINGS.items() for other in others})
_RAISED = re.compile("[⁻⁰¹²³⁴-⁹]+")
_ONE_SIGN_FRACTION = re.compile(r"(?:(\d+) ?)?([¼-¾⅐-⅞])")
#: An x that can only mean times: beside a gap, or spaced between a number and another letter.
_TIMES_X = re.compile(
    rf"(?<=[{_GAPS}]) ?x ?(?=\d)|(?<=\d) ?x ?(?=[{_GAPS}])|(?<=\d) x (?=[a-wyz]\b)"
)
#: What a worksheet puts before an equation: "3)", "(b)", "Q4:", "Solve for x:" or "Find x if".
_HEADING = re.compile(
    r"^(?:(?:\d{1,2}|[a-z])[.)] +(?=[^ =+×÷/])"
    r"|\(\d{1,2}\) +(?=\w)"
    rf"|\((?:[a-h]|i{{1,3}}|iv)\) +(?=[\w(]|{MINUS}\S)"
    r"|q(?:uestion )?\d{1,2}[.)÷]? +(?=[^ =+×÷/]))?"
    r"(?:(?:solve\b(?: +for +\w\b)?|find +\w\b(?: +(?:if|when)\b)?)[ ÷,]*)?"
)
#: What it puts after one: "for x", or "Find x".
_ASKING = re.compile(r"[ .;,]+(?:(?:solve )?for|find|what is) \w$")
#: What a child puts before a line of working.
_THEREFORE = re.compile(r"^(?:=>|[⇒⇔⟹⟺→∴]|(?:so|then|therefore)\b,?) *")
#: A pair that is numbered, in front or behind. The numbers must not be read as factors.
_NUMBERED_PAIRS = (
    re.compile(r"\(?1\) (.+=.+?)(?:[ ;,]|and)+\(?2\) (.+=.+)"),
    re.compile(r"(.+=.+) \(1\)(?:[ ;,]|and)+(.+=.+) \(2\)"),
)
#: An exam's marks stand just where a factor could.
_LABEL_OR_FACTOR = re.compile(r"(?<![\d.,])([\d.,]+) \((\d{1,2})\)$")
_TOKEN = re.compile(
    r"(?P<mixed>(?<![/^])[0-9]+ +[0-9]+/[0-9]+(?![0-9.,]))"
    r"|(?P<grouped>[1-9][0-9]{0,2}(?:(?:[ '][0-9]{3})+(?:[.,][0-9]+)?"
    r"|(?:,[0-9]{3})+\.[0-9]+|(?:,[0-9]{3}){2,})(?![0-9]))"
    r"|(?P<number>[0-9]*[.,][0-9]+|[0-9]+)"
    r"|(?P<letters>[^\W\d_]+)"
    r"|\S"
)
_THOUSAND_OR_DECIMAL = re.compile(r"[1-9][0-9]{0,2},[0-9]{3}")


class Unreadable(Refusal):
    kind = "unreadable"


class Ambiguous(Unreadable):
    """Its reason is a question."""

    kind = "ambiguous"

    def __init__(self, first: str, second: str) -> None:
        super().__init__(
            _(
                "Do you mean {first} or {second}? Write it one of those ways.",
                first=first,
                second=second,
            )
        )


class Token(NamedTuple):
    text: str
    #: A number's value.
    value: Number | None = None

    @property
    def is_letter(self) -> bool:
        return self.text.isalpha()


def normalised(text: str) -> str:
    """One spelling for each digit, letter and sign, with no heading or full stop."""
    if len(text) > 4 * LONGEST:
        raise too_long()
    text = _RAISED.sub(lambda raised: "^" + raised[0], text.strip())
    text = _ONE_SIGN_FRACTION.sub(
        lambda found: f"({found[1]} {found[2]})" if found[1] else f"({found[2]})", text
    )
    text = ordinary(text).lower()
    text = re.sub(r"_+", "_", text.replace("**", "^").replace("==", "="))
    text = re.sub(r"(?<=[\w)])\s*\?$", "", text)
    text = re.sub(r"(=.*\w)[ .;,]+[a-z] ?= ?\?$", r"\1", text)
    text = _TIMES_X.sub("×", text)
    if "x" in text and (gap := re.search(f"[{_GAPS}]", text)):
        # A gap is read as x, so the two would become one unknown.
        raise Unreadable(_("“{sign}” has no meaning there.", sign=gap[0]))
    text = " ".join(text.translate(_SIGNS).split()).rstrip(" .;,")
    for numbered in _NUMBERED_PAIRS:
        if pair := numbered.fullmatch(text):
            text = "; ".join(pair.groups())
    if label := _LABEL_OR_FACTOR.search(text):
        raise Ambiguous(label[1], f"{label[1]} × {label[2]}")
    for extra in (_HEADING, _THEREFORE, _ASKING):
        text = extra.sub("", text)
    return text.strip(" $").rstrip(" .;,")


def tokens_of(text: str) -> list[Token]:
    """The text must be normalised."""
    tokens: list[Token] = []
    for found in _TOKEN.finditer(text):
        word = found[0]
        if found["letters"]:
            if len(word) > 2:
                raise Unreadable(
                    _("“{word}” is a word. Use one letter for the unknown.", word=word[:20])
                )
            tokens += map(Token, word)
        else:
            tokens.append(_number(found) if found.lastgroup else Token(word))
    return tokens


def spelled(tokens: list[Token]) -> str:
    """As it was typed, but evenly spaced."""
    text, before = "", "("
    for token in tokens:
        is_between = token.text in "+=×÷" + MINUS and before not in "(+=×÷/^" + MINUS
        text += f" {token.text} " if is_between else token.text
        before = token.text
    return text


def within_limit(number: Number) -> Number:
    if max(abs(number.numerator), number.denominator) >= 10**MOST_DIGITS:
        raise too_many_digits()
    return number


def too_long() -> Unreadable:
    return too_large(_("That is too long. The most is {most} characters.", most=LONGEST))


def too_many_digits() -> Unreadable:
    return too_large(_("A number is too large. The most is {most} digits.", most=MOST_DIGITS))


def too_large(reason: Words) -> Unreadable:
    return Unreadable(reason, "too-large")


def divides_by_zero() -> Unreadable:
    return Unreadable(_("That divides by zero, which has no answer."), "zero")


def _number(found: re.Match[str]) -> Token:
    text = found[0]
    if found["mixed"]:
        whole, top, bottom = map(int, re.split("[ /]+", text))
        if not bottom:
            raise divides_by_zero()
        if top >= bottom:
            raise Ambiguous(f"{whole} + {top}/{bottom}", f"{whole}{top}/{bottom}")
        return Token(text, within_limit(exact(whole + Fraction(top, bottom))))
    if _THOUSAND_OR_DECIMAL.fullmatch(text):
        raise Ambiguous(text.replace(",", ""), text.replace(",", "."))
    if found["grouped"]:
        text = re.sub("[ ']" if re.search("[ ']", text) else ",", "", text)
    text = re.sub(r"^\.", "0.", text.replace(",", "."))
    return Token(text, within_limit(exact(Fraction(text))))
