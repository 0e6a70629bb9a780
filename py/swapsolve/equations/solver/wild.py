"""Wild cubes all stand for one symbol, so each symbol gives a plain mat, which is solved apart."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import combinations

from swapsolve.equations.notation.tree import Node, Numeral, Operation, parts
from swapsolve.equations.rules.cubes import Cube, Cubes, faces
from swapsolve.equations.rules.meanings import WILD
from swapsolve.equations.rules.position import Challenge, Position
from swapsolve.equations.rules.vocabulary import Vocabulary
from swapsolve.equations.solver.grammar import poolable_faces


@lru_cache(maxsize=16)
def without_wild(vocabulary: Vocabulary) -> Vocabulary:
    digits = tuple(one for one in vocabulary.effect.digits if not one.spelling.endswith(WILD))
    return Vocabulary(vocabulary.rules, replace(vocabulary.effect, digits=digits, wild_face=None))


@lru_cache(maxsize=16)
def wild_faces(vocabulary: Vocabulary) -> dict[str, str]:
    """Each symbol that a wild cube may be, with the face that shows it. Its own comes first."""
    effect = vocabulary.effect
    shown = {digit.value: digit.face for digit in without_wild(vocabulary).effect.digits}
    return {
        **({effect.wild_face: effect.wild_face} if effect.wild_face else {}),
        **{sign.stands_for: sign.stands_for for sign in vocabulary.wild_signs},
        **{f"{d.value:X}": shown[d.value] for d in effect.digits if d.face == effect.wild_face},
    }


def with_face(position: Position, wild: str, face: str) -> Position:
    def turned(cubes: Cubes) -> Cubes:
        return tuple(Cube(face, cube.colour) if cube.face == wild else cube for cube in cubes)

    required, permitted = turned(position.required), turned(position.permitted)
    return replace(
        position, required=required, permitted=permitted, resources=turned(position.resources)
    )


def needing_wild(
    position: Position, challenge: Challenge, vocabulary: Vocabulary, face: str
) -> Position | None:
    """The mat of just those Solutions that cannot do without a wild cube as this face.

    Such a one uses a wild cube, and every true cube with the face that it is free to take.
    """
    effect, wild = vocabulary.effect, vocabulary.effect.wild_face
    assert wild
    if wild in faces(position.required) or any(sign.right_colour for sign in effect.operators):
        return with_face(position, wild, face)
    all_spare = position.resource_allowance(challenge) >= len(position.resources)
    free = [*position.permitted, *position.resources * all_spare]
    needed = [cube for cube in free if cube.face == face]
    if needed and face in poolable_faces(without_wild(vocabulary)):
        return None
    spare = () if all_spare else position.resources
    if first := next((cube for cube in free if cube.face == wild), None):
        free.remove(first)
    else:
        spare = ()  # the wild cube is the one that Now may take
    permitted = tuple(cube for cube in free if cube.face != face)
    required = (*position.required, *needed, Cube(wild))
    narrowed = replace(position, required=required, permitted=permitted, resources=spare)
    return with_face(narrowed, wild, face)


def respellings(node: Node, vocabulary: Vocabulary, face: str, wilds: int) -> Iterator[Node]:
    """Each way to write cubes with this face as wild ones, where there are so many `wilds`."""
    places = sum(_places(part, vocabulary, face) for part in parts(node))
    # A sign cube that may be reused can fill every place.
    for count in dict.fromkeys([*range(min(wilds, places) + 1), places]):
        for chosen in combinations(range(places), count):
            yield _respelled(node, vocabulary, face, (at in chosen for at in range(places)))


def _places(part: Node, vocabulary: Vocabulary, face: str) -> int:
    if isinstance(part, Numeral):
        return sum(use.face == face and bool(use.digit) for use in part.uses)
    assert isinstance(part, Operation)
    return part.operator.face == face and bool(vocabulary.wild_signs)


def _respelled(node: Node, vocabulary: Vocabulary, face: str, is_wild: Iterator[bool]) -> Node:
    if isinstance(node, Numeral):
        digit = next((use.digit for use in node.uses if use.face == face and use.digit), None)
        if digit is None:
            return node
        return node._replace(text=re.sub(digit, lambda _m: digit + WILD * next(is_wild), node.text))
    assert isinstance(node, Operation)
    operator = node.operator
    operands = tuple(_respelled(each, vocabulary, face, is_wild) for each in node.operands)
    if _places(node, vocabulary, face) and next(is_wild):
        operator = replace(operator, spelling=operator.spelling + WILD)
    return Operation(operator, operands)
