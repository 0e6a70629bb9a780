"""Numerals: what a run of digits, points and marks is worth, and which ones some cubes can make."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import TypeAlias

from swapsolve.equations.notation.meanings import Digit, Effect, Mark, Point, StandIn, Use
from swapsolve.equations.notation.tree import Numeral
from swapsolve.equations.numbers.errors import Illegal, Mendable, Undefined
from swapsolve.equations.rules.language import Language

Piece: TypeAlias = Digit | StandIn | Mark | Point


def use_of(piece: Digit | StandIn | Point) -> Use:
    return Use(piece.face, digit=f"{piece.value:X}" if isinstance(piece, Digit) else "")


def numeral_of(pieces: Sequence[Piece], base: int) -> Numeral:
    text = "".join(piece.spelling for piece in pieces)
    *body, last = pieces
    if isinstance(last, Mark):
        return _marked(text, body, last, base)
    if isinstance(last, StandIn) and not body:
        return Numeral(text, last.value(base), (use_of(last),))
    cubes = [piece for piece in pieces if isinstance(piece, Digit | Point)]
    if len(cubes) < len(pieces):
        raise Mendable(f"“{text[:20]}” is not a numeral. Is a sign missing?")
    return Numeral(text, _place_value(text, cubes, base), tuple(map(use_of, cubes)))


def _marked(text: str, body: Sequence[Piece], mark: Mark, base: int) -> Numeral:
    if not body:
        raise Mendable(f"“{mark.spelling}” goes just after the digit that is {mark.spoken}.")
    if isinstance(body[-1], Mark):
        raise Illegal(f"{text[:20]} turns a cube twice. It can lie only one way.", "numeral")
    if len(body) > 1:
        raise Illegal(f"In {text[:20]}, only a digit on its own may lie {mark.spoken}.", "numeral")
    upright = numeral_of(body, base)
    return Numeral(text, mark.apply(upright.value), (upright.uses[0]._replace(turn=mark.turn),))


def _place_value(text: str, cubes: Sequence[Digit | Point], base: int) -> Fraction:
    digits = [cube.value for cube in cubes if isinstance(cube, Digit)]
    points = [(place, cube) for place, cube in enumerate(cubes) if isinstance(cube, Point)]
    if len(points) > 1 or not digits:
        raise Mendable(f"“{text[:20]}” is not a numeral. It needs digits, and one point at most.")
    whole_digits = len(digits)
    for place, point in points:
        whole_digits = place
        if len(digits) > point.most_digits:
            raise Illegal(
                f"A numeral with a point has at most {point.most_digits} digits.", "numeral"
            )
    if whole_digits > 1 and digits[0] == 0:
        raise Illegal(f"{text[:20]} starts with a 0, and a numeral may not.", "numeral")
    value = 0
    for digit in digits:
        value = value * base + digit
    return Fraction(value, base ** (len(digits) - whole_digits))


def plain_digit_count(numeral: Numeral) -> int:
    """How many digits it has; 1 for one with a point, which has a limit of its own."""
    return len(numeral.uses) if all(use.digit for use in numeral.uses) else 1


def steady_digits(uses: Sequence[Use], effect: Effect) -> set[str]:
    """The digits that the wild face is read as. More than one breaks the rule."""
    return {use.digit for use in uses if use.face == effect.steady_face}


def solution_numerals(language: Language, faces: str) -> list[Numeral]:
    """Every numeral that a Solution could make from cubes with these faces, shortest first."""
    effect = language.effect
    found: dict[tuple[Fraction, tuple[Use, ...]], Numeral] = {}
    supply = Counter(faces)
    for pieces in _spellings(effect, supply):
        try:
            numeral = numeral_of(pieces, effect.base)
        except (Illegal, Undefined):
            continue
        if Counter(use.face for use in numeral.uses) <= supply:
            found.setdefault((numeral.value, numeral.uses), numeral)
    return sorted(found.values(), key=lambda numeral: len(numeral.uses))


def _spellings(effect: Effect, supply: Counter[str]) -> Iterator[tuple[Piece, ...]]:
    singles: tuple[Digit | StandIn, ...] = (*effect.digits, *effect.stand_ins)
    for single in singles:
        if supply[single.face]:
            yield (single,)
            yield from ((single, mark) for mark in effect.marks)
    for length in range(2, effect.solution_digits + 1):
        yield from _digit_runs(effect, supply, length)
    if effect.point and supply[effect.point.face]:
        for length in range(1, effect.point.most_digits + 1):
            for run in _digit_runs(effect, supply, length):
                for at in range(length + 1):
                    yield (*run[:at], effect.point, *run[at:])


def _digit_runs(effect: Effect, supply: Counter[str], length: int) -> list[tuple[Digit, ...]]:
    runs: list[tuple[Digit, ...]] = [()]
    for _ in range(length):
        runs = [
            (*run, digit)
            for run in runs
            for digit in effect.digits
            if sum(other.face == digit.face for other in run) < supply[digit.face]
        ]
    return [run for run in runs if len(steady_digits(list(map(use_of, run)), effect)) <= 1]
