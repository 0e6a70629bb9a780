"""A question falls into cases: one for each reading of the Goal and each meaning of a wild cube."""

from collections.abc import Iterator
from typing import NamedTuple

from swapsolve.equations.notation.tree import Node
from swapsolve.equations.notation.writer import write
from swapsolve.equations.referee.goals import GoalReading, check_readable, tried_readings
from swapsolve.equations.referee.ruling import check
from swapsolve.equations.rules.cubes import faces
from swapsolve.equations.rules.meanings import Operator
from swapsolve.equations.rules.position import Challenge, Position
from swapsolve.equations.rules.vocabulary import Vocabulary, vocabulary_of
from swapsolve.equations.solver.aims import Aim
from swapsolve.equations.solver.meter import Meter
from swapsolve.equations.solver.wild import (
    needing_wild,
    respellings,
    wild_faces,
    with_face,
    without_wild,
)

_WORK_PER_CHECK = 200


class Case(NamedTuple):
    #: As it was asked.
    position: Position
    challenge: Challenge
    reading: GoalReading
    aim: Aim
    #: The position with its wild cubes turned to show the `face`, and what may be written on it.
    mat: Position
    vocabulary: Vocabulary
    face: str | None

    @property
    def usable(self) -> str:
        return usable_faces(self.mat, self.challenge)

    @property
    def signs(self) -> list[Operator]:
        """Those that a Solution could use."""
        usable = self.usable
        return [
            sign
            for sign in self.vocabulary.effect.operators
            if (sign.face in usable if sign.face else self.most_uses(sign) != 0)
        ]

    def most_uses(self, sign: Operator) -> int | None:
        """Of a sign that needs no cube, what the Goal has left to the Solution."""
        if sign.most is None or self.position.rules.first_edition:
            return sign.most
        return sign.most - self.reading.signs

    def accepted(self, node: Node, meter: Meter) -> str | None:
        """An expression that was found on the mat, written so that the referee accepts it."""
        vocabulary, nodes = vocabulary_of(self.position.rules), iter([node])
        wild = vocabulary.effect.wild_face
        if wild and self.face and self.face != wild:
            wilds = usable_faces(self.position, self.challenge).count(wild)
            nodes = respellings(node, vocabulary, self.face, wilds)
        for each in nodes:
            text = write(each, vocabulary)
            if self.reading.text:
                text += f"={self.reading.text}"
            if check(text, self.position, self.challenge).correct:
                return text
            meter.tick(_WORK_PER_CHECK)  # so the clock is read: a ruling can be slow
        return None


def usable_faces(position: Position, challenge: Challenge) -> str:
    spare = position.resources if position.resource_allowance(challenge) else ()
    return faces(position.required + position.permitted + spare)


def cases(position: Position, challenge: Challenge) -> Iterator[Case | None]:
    """The plainest first. None marks work that led to no new case."""
    vocabulary = vocabulary_of(position.rules)
    wild, plain, seen = vocabulary.effect.wild_face, without_wild(vocabulary), set()
    has_wild = wild is not None and wild in usable_faces(position, challenge)
    for reading in tried_readings(position.goal, position.rules):
        symbol = reading.wild if reading and has_wild else None
        # Readings come by their number of signs, so the first of a value leaves the most over.
        if reading is None or (reading.value, symbol) in seen:
            yield None
            continue
        seen.add((reading.value, symbol))
        case = Case(position, challenge, reading, Aim(reading, plain.effect), position, plain, None)
        if wild is None or not has_wild:
            yield case
        elif symbol:
            face = wild_faces(vocabulary)[symbol]
            yield case._replace(mat=with_face(position, wild, face), face=face)
        else:
            yield case
            for face in list(dict.fromkeys(wild_faces(vocabulary).values()))[1:]:
                mat = needing_wild(position, challenge, vocabulary, face)
                yield case._replace(mat=mat, face=face) if mat else None
    if not seen:
        check_readable(position.goal, position.rules)
