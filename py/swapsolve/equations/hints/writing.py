"""A known Solution given away in steps: which sign, which cubes, one part, all of it."""

from collections.abc import Mapping, Sequence

from swapsolve.core.messages import Words, _
from swapsolve.equations.hints.hint import Hint, Hints
from swapsolve.equations.notation.reader import read
from swapsolve.equations.notation.tree import Node, Numeral, operators_in, parts
from swapsolve.equations.notation.working import working
from swapsolve.equations.notation.writer import write
from swapsolve.equations.referee.ruling import check, sides_of
from swapsolve.equations.rules.cubes import face_label
from swapsolve.equations.rules.meanings import Place
from swapsolve.equations.rules.position import Challenge, Position, Zone
from swapsolve.equations.rules.vocabulary import Vocabulary, vocabulary_of

#: The number of each cube in each area, in the order of the position's cubes.
Layout = Mapping[Zone, Sequence[int]]


def cubes_used(
    solution: str, position: Position, challenge: Challenge, layout: Layout
) -> dict[int, str]:
    """The number and face of each cube that a correct Solution takes."""
    taken = check(solution, position, challenge).taken
    return {layout[spot.zone][spot.place]: spot.cube.face for spot in taken}


def solution_steps(
    solution: str, position: Position, challenge: Challenge, layout: Layout, move: str
) -> Hints:
    vocabulary = vocabulary_of(position.rules)
    side, reading = sides_of(solution, position)
    tree = read(side, vocabulary)
    used = cubes_used(solution, position, challenge, layout)
    labels = [face_label(face, position.rules.power_label) for face in sorted(used.values())]
    cubes, part = tuple(used), _one_part(tree, vocabulary)
    steps = (
        Hint(_("Read the Goal your own way:"), reading) if reading else None,
        _which_sign(tree, used, layout[Zone.REQUIRED], vocabulary),
        Hint(_("Use these cubes: {cubes}", cubes=" ".join(labels)), cubes=cubes),
        part and part._replace(cubes=cubes),
        Hint(_("Here is a Solution:"), solution, cubes, move),
    )
    return tuple(step for step in steps if step)


def _which_sign(
    tree: Node, used: Mapping[int, str], required: Sequence[int], vocabulary: Vocabulary
) -> Hint | None:
    signs = operators_in(tree)
    if not signs:
        return None
    last = signs[-1]
    cubes = tuple(cube for cube, face in used.items() if face == last.face)[:1]
    name: Words = last.spelling
    if last.face and name != (label := face_label(last.face, vocabulary.rules.power_label)):
        name = _("{sign} (the {cube} cube)", sign=name, cube=label)
    if len(signs) > 1:
        return Hint(_("Try making the last step with {sign}", sign=name), cubes=cubes)
    if any(cube in required for cube in cubes):
        return Hint(_("You need no other sign but {sign}", sign=name), cubes=cubes)
    return Hint(_("One sign is enough. Try {sign}", sign=name), cubes=cubes)


def _one_part(tree: Node, vocabulary: Vocabulary) -> Hint | None:
    if isinstance(tree, Numeral):
        return None
    inner = [operand for operand in tree.operands if not isinstance(operand, Numeral)]
    if not inner:
        if operators_in(tree)[-1].place is not Place.BETWEEN:
            return None
        return Hint(_("Start with this:"), write(tree.operands[0], vocabulary))
    part = write(max(inner, key=lambda operand: len(list(parts(operand)))), vocabulary)
    if (worked := working(part, vocabulary.rules)) and not worked[-1].problem:
        return Hint(_("One part makes {value}:", value=worked[-1].value), part)
    return Hint(_("Here is one part:"), part)
