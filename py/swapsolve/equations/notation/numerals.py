"""Numerals: what a run of digits, points and marks is worth, and which ones some cubes can make."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import combinations
from typing import TypeAlias

from swapsolve.core.messages import Words, _, ngettext
from swapsolve.equations.notation.tree import Numeral
from swapsolve.equations.numbers.arithmetic import ZERO, Value, power
from swapsolve.equations.numbers.errors import Illegal, Mendable, Undefined
from swapsolve.equations.numbers.huge import Huge
from swapsolve.equations.rules.cubes import Turn
from swapsolve.equations.rules.meanings import Digit, Effect, Mark, Point, Power, Use
from swapsolve.equations.rules.vocabulary import Vocabulary

Piece: TypeAlias = Digit | Power | Mark | Point


def use_of(piece: Digit | Power | Point) -> Use:
    return Use(piece.face, digit=f"{piece.value:X}" if isinstance(piece, Digit) else "")


def numeral_of(pieces: Sequence[Piece], effect: Effect) -> Numeral:
    text = "".join(piece.spelling for piece in pieces)
    *body, last = pieces
    if isinstance(last, Mark):
        return _marked(text, body, last, effect)
    if isinstance(last, Power) and not body:
        value = power(Fraction(effect.base), Fraction(last.exponent))
        return _one_cube(text, value, use_of(last))
    cubes = [piece for piece in pieces if isinstance(piece, Digit | Point)]
    if len(cubes) < len(pieces):
        raise Mendable(_("“{text}” is not a numeral. Is a sign missing?", text=text[:20]))
    return Numeral(text, _place_value(text, cubes, effect), tuple(map(use_of, cubes)))


def _one_cube(text: str, value: Value, use: Use) -> Numeral:
    if isinstance(value, Huge):
        return Numeral(text, ZERO, (use,), value)
    assert isinstance(value, Fraction)
    return Numeral(text, value, (use,))


def _marked(text: str, body: Sequence[Piece], mark: Mark, effect: Effect) -> Numeral:
    if not body:
        raise Mendable(_("“{mark}” goes just after the digit that it turns.", mark=mark.spelling))
    if isinstance(body[-1], Mark) and (mark in body or not effect.marks_combine):
        raise Illegal(_("{text} turns a cube twice.", text=text[:20]), "numeral")
    if sum(not isinstance(piece, Mark) for piece in body) > 1:
        reason = _("In {text}, only a digit on its own may be turned.", text=text[:20])
        raise Illegal(reason, "numeral")
    inner = numeral_of(body, effect)
    use = inner.uses[0]
    turn = mark.turn if use.turn is Turn.UPRIGHT else Turn.BOTH
    return _one_cube(text, mark.apply(inner.worth), use._replace(turn=turn))


def _place_value(text: str, cubes: Sequence[Digit | Point], effect: Effect) -> Fraction:
    base = effect.base
    digits = [cube.value for cube in cubes if isinstance(cube, Digit)]
    points = [(place, cube) for place, cube in enumerate(cubes) if isinstance(cube, Point)]
    if len(points) > 1 or not digits:
        raise Mendable(
            _("“{text}” is not a numeral. It needs digits, and one point at most.", text=text[:20])
        )
    whole_digits = len(digits)
    for place, point in points:
        whole_digits = place
        if len(digits) > point.most_digits:
            raise Illegal(
                ngettext(
                    "A numeral with a point has at most {count} digit.",
                    "A numeral with a point has at most {count} digits.",
                    point.most_digits,
                ),
                "numeral",
            )
    if whole_digits > 1 and digits[0] == 0 and not effect.leading_zero:
        raise Illegal(
            _("{text} starts with a 0, and a numeral may not.", text=text[:20]), "numeral"
        )
    value = 0
    for digit in digits:
        value = value * base + digit
    return Fraction(value, base ** (len(digits) - whole_digits))


def plain_digit_count(numeral: Numeral) -> int:
    """How many digits it has; 1 for one with a point, which has a limit of its own."""
    return len(numeral.uses) if all(use.digit for use in numeral.uses) else 1


def too_long_for_solution(numeral: str, most: int) -> Words:
    return ngettext(
        "{numeral} is too long: a numeral in a Solution has only one digit.",
        "{numeral} is too long: a numeral in a Solution has at most {count} digits.",
        most,
        numeral=numeral,
    )


def wild_symbols(uses: Iterable[Use], effect: Effect) -> set[str]:
    """What the wild face is read as. More than one symbol breaks the rule."""
    return {use.symbol for use in uses if use.face == effect.wild_face}


def solution_numerals(vocabulary: Vocabulary, faces: str, digits: int = 0) -> list[Numeral]:
    """Every numeral that cubes with these faces make, shortest first, but for powers of the base.

    They have as many digits as a Solution allows, or `digits` if that is more.
    """
    effect = vocabulary.effect
    found: dict[tuple[Fraction, tuple[Use, ...]], Numeral] = {}
    supply = Counter(faces)
    for pieces in _spellings(effect, supply, max(digits, effect.solution_digits)):
        try:
            numeral = numeral_of(pieces, effect)
        except (Illegal, Undefined):
            continue
        if Counter(use.face for use in numeral.uses) <= supply:
            found.setdefault((numeral.value, numeral.uses), numeral)
    return sorted(found.values(), key=lambda numeral: len(numeral.uses))


def power_numerals(vocabulary: Vocabulary, exponent: int) -> list[Numeral]:
    """That power of the base, upright and then turned each way. None if it is not allowed."""
    effect = vocabulary.effect
    piece = power_piece(effect, exponent)
    return [numeral_of(pieces, effect) for pieces in _turned(piece, effect)] if piece else []


def power_piece(effect: Effect, exponent: int) -> Power | None:
    powers = effect.powers
    if powers is None or (powers.most is not None and abs(exponent) > powers.most):
        return None
    return Power(powers.face, exponent)


def _turned(single: Digit | Power, effect: Effect) -> Iterator[tuple[Piece, ...]]:
    for count in range((len(effect.marks) if effect.marks_combine else 1) + 1):
        yield from ((single, *marks) for marks in combinations(effect.marks, count))


def _spellings(effect: Effect, supply: Counter[str], digits: int) -> Iterator[tuple[Piece, ...]]:
    for digit in effect.digits:
        if supply[digit.face]:
            yield from _turned(digit, effect)
    for length in range(2, digits + 1):
        yield from _digit_runs(effect, supply, length)
    if effect.point and supply[effect.point.face]:
        for length in range(1, effect.point.most_digits + 1):
            for run in _digit_runs(effect, supply, length):
                for at in range(length + 1):
                    yield (*run[:at], effect.point, *run[at:])


def _digit_runs(effect: Effect, supply: Counter[str], length: int) -> list[tuple[Digit, ...]]:
    runs: list[tuple[Digit, ...]] = [()]
    for _place in range(length):
        runs = [
            (*run, digit)
            for run in runs
            for digit in effect.digits
            if sum(other.face == digit.face for other in run) < supply[digit.face]
        ]
    return [run for run in runs if len(wild_symbols(map(use_of, run), effect)) <= 1]
