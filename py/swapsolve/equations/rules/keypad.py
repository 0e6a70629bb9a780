"""A key for each meaning that a cube can have under a rule set."""

from functools import lru_cache
from typing import NamedTuple

from swapsolve.equations.notation.meanings import Digit, Operator, StandIn
from swapsolve.equations.rules.cubes import Turn, face_label, face_name
from swapsolve.equations.rules.language import language_of
from swapsolve.equations.rules.rulesets import RuleSet


class PadKey(NamedTuple):
    """One key. One with a turn and no face turns the digit before it."""

    #: What it types.
    text: str
    label: str
    spoken: str
    #: The cube that it spends, or None if it needs none.
    face: str | None
    turn: Turn = Turn.UPRIGHT


@lru_cache(maxsize=16)
def keys_of(rules: RuleSet) -> tuple[PadKey, ...]:
    effect = language_of(rules).effect
    numerals: list[Digit | StandIn] = [*effect.digits, *effect.stand_ins]
    keys = [PadKey(one.spelling, one.spelling, one.spelling, one.face) for one in numerals]
    keys += [
        PadKey(mark.spelling, mark.spoken, mark.spoken, None, mark.turn) for mark in effect.marks
    ]
    if point := effect.point:
        keys.append(PadKey(point.spelling, point.spelling, "point", point.face))
    keys += [_sign_key(operator, rules) for operator in effect.operators]
    # A root is two signs, with and without an index, but one key.
    return tuple(dict.fromkeys(keys))


def _sign_key(operator: Operator, rules: RuleSet) -> PadKey:
    spelling, face = operator.spelling, operator.face
    text = f" {spelling} " if spelling.isalpha() else spelling
    is_face = face is not None and spelling == face_label(face, rules.power_label)
    spoken = face_name(face) if face and is_face else operator.spoken
    return PadKey(text, spelling, spoken, face, operator.turn)
