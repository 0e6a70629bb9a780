"""Reads linear equations into cards. Plain numbers in a product are multiplied as they are read."""

import re
from fractions import Fraction
from math import gcd
from typing import NamedTuple

from swapsolve.balance.notation.cards import (
    Balance,
    Card,
    Number,
    Pan,
    every_card,
    exact,
    letters_in,
    multiple,
    ratio,
    tidy,
    worth,
)
from swapsolve.balance.notation.tokens import (
    LONGEST,
    Ambiguous,
    Token,
    Unreadable,
    divides_by_zero,
    normalised,
    spelled,
    tokens_of,
    too_large,
    too_long,
    too_many_digits,
    within_limit,
)
from swapsolve.balance.notation.writing import MINUS
from swapsolve.core.messages import Words, _

DEEPEST = 10
_HIGHEST_POWER = 100
_END = Token("")
#: What may part two equations, the surest first.
_PARTINGS = (r"(?:,? ?(?:;|\band\b) ?)+", r", | ,", ",")
#: Between two = signs, it shows that they are two equations and no chain.
_NEXT_EQUATION = re.compile(r";|\band\b|(?<!\d),|,(?!\d)|\d [a-z] ?$")
_PLAIN_NUMBER = re.compile(rf"{MINUS}?(?:([0-9]+)/([0-9]+)|[0-9. ]+|\(?[0-9]+ [0-9/]+\)?)")


class Line(NamedTuple):
    """An equation, as it was written and as cards."""

    text: str
    balance: Balance

    @property
    def letters(self) -> set[str]:
        """Also those that came to nothing, as in 0x."""
        return set(filter(str.isalpha, self.text))

    @property
    def is_answer(self) -> bool:
        """True of x = 4, and not of x = 8/2."""
        sides = self.text.split(" = ")
        return bool(self.balance.answer) and all(s.isalpha() or _is_worked_out(s) for s in sides)


def read_lines(text: str) -> list[Line]:
    """One equation, or several parted by semicolons, commas, new lines or "and"."""
    text = normalised(text)
    if not text:
        raise Unreadable(_("Write an equation, such as {example}.", example="2x + 3 = 11"))
    if re.search("[<>≤≥≠⩽⩾]|!=", text):
        raise Unreadable(_("That is an inequality. Balance takes equations, with an = sign."))
    first, *rest = text.split("=")
    if not rest:
        raise Unreadable(_("An equation needs an = sign, as in {example}.", example="2x + 3 = 11"))
    sides = [first, *(side for middle in rest[:-1] for side in _parted(middle)), rest[-1]]
    lines = [_line(left, right) for left, right in zip(sides[::2], sides[1::2], strict=True)]
    if sum(len(line.text.replace(" ", "")) for line in lines) > LONGEST:
        raise too_long()
    return lines


def read_line(text: str) -> Line:
    line, *others = read_lines(text)
    if others:
        raise Unreadable(_("Write one equation at a time."))
    return line


def read_chain(text: str) -> list[Line]:
    """A line of working, and what each = says if it goes on, as x = 8/2 = 4 does.

    The line is first. It sets the first side against the last, as in x = 4.
    """
    sides = normalised(text).split("=")
    if len(sides) < 3 or any(map(_NEXT_EQUATION.search, sides[1:-1])):
        return [read_line(text)]
    if len("".join(text.split())) > LONGEST:
        raise too_long()
    return [_line(sides[0], sides[-1]), *map(_line, sides[:-1], sides[1:])]


def read_number(text: str) -> Number:
    """A whole number, a decimal, or a fraction in its lowest terms."""
    tokens = tokens_of(normalised(text))
    if not _PLAIN_NUMBER.fullmatch(spelled(tokens)):
        raise Unreadable(_("Write a number."))
    value = worth(_Reader(tokens).side(), {})
    if not _is_worked_out(spelled(tokens)):
        raise Unreadable(_("That fraction can be made simpler."))
    return value


def _is_worked_out(text: str) -> bool:
    found = _PLAIN_NUMBER.fullmatch(text)
    if found and found[2]:
        return int(found[2]) > 1 and gcd(int(found[1]), int(found[2])) == 1
    return bool(found)


def _parted(middle: str) -> list[str]:
    """The end of one equation and the start of the next."""
    for parting in _PARTINGS:
        if len(parts := re.split(parting, middle)) == 2:
            return parts
    raise Unreadable(_("An equation has just one = sign. Put a semicolon between two equations."))


def _line(left: str, right: str) -> Line:
    sides = tokens_of(left), tokens_of(right)
    if not all(sides):
        raise Unreadable(_("Write something on each side of the = sign."))
    return Line(" = ".join(map(spelled, sides)), Balance(*(_Reader(s).side() for s in sides)))


def _not_linear(reason: Words) -> Unreadable:
    return Unreadable(reason, "not-linear")


def _product(first: Pan, second: Pan) -> Pan:
    if letters_in(first) or (len(first) > 1 and not letters_in(second)):
        first, second = second, first
    product = multiple(worth(first, {}), second)
    for card in product:
        within_limit(card.amount)
    return product


class _Reader:
    """Reads one side of an equation, by recursive descent."""

    def __init__(self, tokens: list[Token]) -> None:
        self._tokens = [*tokens, _END]
        self._at = 0
        self._depth = 0

    def side(self) -> Pan:
        pan = self._sum()
        if self._next.text == ")":
            raise Unreadable(_("A bracket is closed that was never opened."))
        if self._next is not _END:
            raise self._out_of_place()
        for card in every_card(pan):
            within_limit(card.amount)
        return pan

    @property
    def _next(self) -> Token:
        return self._tokens[self._at]

    def _take(self, *signs: str) -> str:
        sign = self._next.text
        if sign not in signs:
            return ""
        self._at += 1
        return sign

    def _sum(self) -> Pan:
        cards = list(self._term())
        while self._next.text in ("+", MINUS):
            cards += self._term()
        return tuple(cards)

    def _sign(self) -> int:
        sign = 1
        while found := self._take("+", MINUS):
            sign *= -1 if found == MINUS else 1
        return sign

    def _term(self) -> Pan:
        sign = self._sign()
        start = self._at
        pan = self._power()
        while True:
            if self._take("/", "÷"):
                pan = _product(pan, self._reciprocal(start))
            elif self._take("×"):
                sign *= self._sign()
                pan = _product(pan, self._factor(start))
            elif self._has_factor_next():
                self._question_number_next()
                pan = _product(pan, self._factor(start))
            else:
                return multiple(sign, pan)

    def _factor(self, start: int) -> Pan:
        middle = self._at
        factor = self._power()
        if self._has_letter(start, middle) and self._has_letter(middle, self._at):
            raise _not_linear(_("That is not linear: it multiplies an unknown by an unknown."))
        return factor

    def _has_letter(self, start: int, end: int) -> bool:
        return any(token.is_letter for token in self._tokens[start:end])

    def _has_factor_next(self) -> bool:
        return self._next.is_letter or self._next.text == "(" or self._next.value is not None

    def _question_number_next(self) -> None:
        """A number may follow a bracket with no sign between them, but not a letter or a number."""
        before, number = self._tokens[self._at - 1], self._next.text
        if self._next.value is None or before.text == ")":
            return
        if not before.is_letter:
            raise Unreadable(
                _(
                    "A sign is missing between {first} and {second}.",
                    first=before.text,
                    second=number,
                )
            )
        earlier = self._tokens[self._at - 2]
        if before.text == "x" and (earlier.value is not None or earlier.is_letter):
            raise Ambiguous(f"{earlier.text} × {number}", f"{earlier.text}x × {number}")
        raise Ambiguous(f"{number}{before.text}", f"{before.text}^{number}")

    def _reciprocal(self, start: int) -> Pan:
        slash = self._at - 1
        sign = self._sign()
        divisor = self._power()
        if self._has_letter(slash, self._at):
            raise _not_linear(_("That is not linear: it divides by the unknown."))
        if not (value := worth(divisor, {})):
            raise divides_by_zero()
        if self._has_factor_next():
            self._question_number_next()
            end = self._at
            self._power()
            top, bottom, rest = (
                spelled(self._tokens[a:b])
                for a, b in ((start, slash), (slash + 1, end), (end, self._at))
            )
            raise Ambiguous(f"({top}/{bottom}){rest}", f"{top}/({bottom}{rest})")
        return (Card(ratio(sign, value)),)

    def _power(self) -> Pan:
        base = self._atom()
        if not self._take("^"):
            return base
        sign, raised = self._sign(), self._atom()
        power = sign * worth(raised, {})
        if letters_in(raised) or (letters_in(base) and power != 1):
            raise _not_linear(_("That is not linear: it has a power with the unknown in it."))
        if power == 1:
            return base
        if not isinstance(power, int):
            raise Unreadable(_("A power must be a whole number here."))
        if abs(power) > _HIGHEST_POWER:
            raise too_many_digits()
        value = Fraction(within_limit(worth(base, {})))
        if not value and power <= 0:
            raise divides_by_zero()
        return tidy([Card(within_limit(exact(value**power)))])

    def _atom(self) -> Pan:
        token = self._next
        if token.value is not None or token.is_letter:
            self._at += 1
            return tidy([Card(1, token.text) if token.value is None else Card(token.value)])
        if not self._take("("):
            raise self._out_of_place()
        self._depth += 1
        if self._depth > DEEPEST:
            raise too_large(
                _("There are too many brackets in brackets. The most is {most}.", most=DEEPEST)
            )
        pan = self._sum()
        if self._next is _END:
            raise Unreadable(_("A bracket is opened and never closed."))
        if not self._take(")"):
            raise self._out_of_place()
        self._depth -= 1
        return pan

    def _out_of_place(self) -> Unreadable:
        sign = self._next.text
        if self._next is _END:
            last = self._tokens[self._at - 1].text
            return Unreadable(_("Something is missing after “{sign}”.", sign=last))
        if sign in "×÷/^)":
            return Unreadable(_("Something is missing before “{sign}”.", sign=sign))
        if sign in "√∛|":
            return _not_linear(_("Balance takes linear equations, with no “{sign}”.", sign=sign))
        shown = sign if sign.isprintable() else f"U+{ord(sign):04X}"
        return Unreadable(_("“{sign}” has no meaning there.", sign=shown))
