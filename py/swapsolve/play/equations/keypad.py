"""The keys that a setter and a writer are offered: one for each meaning of a cube."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from swapsolve.core.messages import Words, _, pgettext
from swapsolve.core.refusal import Refusal
from swapsolve.equations.notation.numerals import power_piece, wild_symbols
from swapsolve.equations.notation.spending import cubes_spent
from swapsolve.equations.notation.tokens import tokens_of, with_wild
from swapsolve.equations.notation.writer import write_tokens
from swapsolve.equations.referee.goals import is_for_writers, is_legal
from swapsolve.equations.rules.cubes import DIGITS, Turn, face_label, face_name, plain
from swapsolve.equations.rules.meanings import WILD, Digit, Operator, Power
from swapsolve.equations.rules.rulesets import RuleSet
from swapsolve.equations.rules.vocabulary import vocabulary_of

#: Longer exponents are made with `exponent_keys`.
_KEYED_EXPONENTS = range(-12, 13)


class PadKey(NamedTuple):
    """One key. One with a turn and no face turns the digit before it."""

    #: What it types.
    text: str
    label: Words
    spoken: Words
    #: The cube that it spends, or None if it needs none.
    face: str | None
    turn: Turn = Turn.UPRIGHT


@lru_cache(maxsize=16)
def keys_of(rules: RuleSet) -> tuple[PadKey, ...]:
    """Every key of a writer. Wild keys are narrowed to one symbol by `writer_keys`."""
    vocabulary = vocabulary_of(rules)
    effect = vocabulary.effect
    powers = filter(None, (power_piece(effect, exponent) for exponent in _KEYED_EXPONENTS))
    numerals: list[Digit | Power] = [*effect.digits, *powers]
    keys = [PadKey(one.spelling, one.spelling, one.spelling, one.face) for one in numerals]
    keys += [
        PadKey(mark.spelling, mark.spoken, mark.spoken, None, mark.turn) for mark in effect.marks
    ]
    if point := effect.point:
        keys.append(PadKey(point.spelling, point.spelling, pgettext("spoken", "point"), point.face))
    keys += [_sign_key(operator, rules) for operator in (*effect.operators, *vocabulary.wild_signs)]
    # A root is two signs, with and without an index, but one key.
    return tuple(dict.fromkeys(keys))


def _sign_key(operator: Operator, rules: RuleSet) -> PadKey:
    spelling, face = operator.spelling, operator.face
    text = f" {spelling} " if spelling.isalpha() else spelling
    is_face = face is not None and spelling == face_label(face, rules.power_label)
    spoken = face_name(face) if face and is_face else operator.spoken
    if operator.stands_for:
        is_plain = spelling == face_label(operator.stands_for, rules.power_label) + WILD
        spoken = _("wild, as {sign}", sign=face_name(operator.stands_for) if is_plain else spoken)
    return PadKey(text, spelling, spoken, face, operator.turn)


def setter_keys(rules: RuleSet) -> list[PadKey]:
    """Without wild values and ! signs, which each writer puts in the Goal for themselves."""
    keys = (key for key in keys_of(rules) if rules.first_edition or WILD not in key.text)
    return [key for key in keys if not is_for_writers(key.text, rules)]


def writer_keys(rules: RuleSet, equation: str = "") -> list[PadKey]:
    """The keys that can follow what is written: a wild cube keeps the symbol that it was given."""
    effect = vocabulary_of(rules).effect
    uses = [use for use in cubes_spent(equation, rules) if use.symbol != use.face]
    symbols = wild_symbols(uses, effect)
    return [
        key
        for key in keys_of(rules)
        if not symbols or wild_symbols(cubes_spent(key.text, rules), effect) <= symbols
    ]


def exponent_keys(rules: RuleSet, text: str) -> list[PadKey]:
    """Digits that spend no cube, where the text ends in a power of the base that may grow."""
    powers = vocabulary_of(rules).effect.powers
    if not powers or powers.most or not re.search(f"{powers.face}e-?[1-9][0-9]*$", plain(text)):
        return []
    return [PadKey(digit, digit, digit, None) for digit in DIGITS]


class GoalKeys(NamedTuple):
    """What a writer may change in the Goal."""

    #: For each symbol that its wild cubes may stand for: the key, and the Goal so read.
    wild: dict[PadKey, str]
    #: Signs that need no cube, such as !, to put after its numerals and brackets.
    signs: tuple[PadKey, ...]


def goal_keys(goal: str, rules: RuleSet) -> GoalKeys:
    """Both parts are empty where the Goal can only be taken as it lies."""
    vocabulary = vocabulary_of(rules)
    effect, wild = vocabulary.effect, {}
    if rules.first_edition:
        return GoalKeys({}, ())
    face = effect.wild_face
    if face and with_wild(goal, face, "") != plain(goal):
        for key in keys_of(rules):
            if key.face == face and is_for_writers(key.text, rules):
                text = with_wild(goal, face, key.text)
                with suppress(Refusal):
                    if is_legal(text, rules):
                        wild[key] = write_tokens(tokens_of(text, vocabulary))
    free = (sign for sign in effect.operators if sign.is_free and effect.goal_signs)
    return GoalKeys(wild, tuple(_sign_key(sign, rules) for sign in free))
