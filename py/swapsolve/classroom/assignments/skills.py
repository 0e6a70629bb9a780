"""What a puzzle practises. The gradebook has a column for each of these."""

from enum import StrEnum
from typing import NamedTuple

from swapsolve.classroom.assignments.short_code import FIRST_BANKS, GameId
from swapsolve.core.messages import Message, pgettext


class Skill(StrEnum):
    SWAP = "swap"
    PLAN = "plan"
    GROW = "grow"
    DISPROVE = "disprove"
    SUBSTITUTE = "substitute"
    ONE_STEP = "one-step"
    TWO_STEPS = "two-steps"
    BOTH_SIDES = "both-sides"
    NEGATIVES = "negatives"
    BRACKETS = "brackets"
    FRACTIONS = "fractions"
    NONE_OR_ALL = "none-or-all"
    PAIRS = "pairs"
    WRITTEN = "written"
    MAKE_GOAL = "make-goal"
    CHALLENGE = "challenge"
    SAFE_MOVE = "safe-move"
    VARIATIONS = "variations"


class About(NamedTuple):
    title: Message
    #: The bank of easy puzzles that practises it.
    bank: int


_BALANCE = FIRST_BANKS[GameId.BALANCE]

SKILLS = {
    Skill.SWAP: About(pgettext("skill", "Swap by a rule"), 5),
    Skill.PLAN: About(pgettext("skill", "Plan ahead"), 41),
    Skill.GROW: About(pgettext("skill", "Swap both ways"), 9),
    Skill.DISPROVE: About(pgettext("skill", "Spot the impossible"), 13),
    Skill.SUBSTITUTE: About(pgettext("skill", "Substitute"), _BALANCE + 1),
    Skill.ONE_STEP: About(pgettext("skill", "One step"), _BALANCE + 3),
    Skill.TWO_STEPS: About(pgettext("skill", "Two steps"), _BALANCE + 4),
    Skill.BOTH_SIDES: About(pgettext("skill", "Letters on both sides"), _BALANCE + 5),
    Skill.NEGATIVES: About(pgettext("skill", "Negatives"), _BALANCE + 6),
    Skill.BRACKETS: About(pgettext("skill", "Brackets"), _BALANCE + 7),
    Skill.FRACTIONS: About(pgettext("skill", "Fractions"), _BALANCE + 8),
    Skill.NONE_OR_ALL: About(pgettext("skill", "No answer, or any"), _BALANCE + 9),
    Skill.PAIRS: About(pgettext("skill", "Two unknowns"), _BALANCE + 10),
    Skill.WRITTEN: About(pgettext("skill", "Written working"), _BALANCE + 11),
    Skill.MAKE_GOAL: About(pgettext("skill", "Make the Goal"), 60),
    Skill.CHALLENGE: About(pgettext("skill", "Judge a challenge"), 65),
    Skill.SAFE_MOVE: About(pgettext("skill", "Move safely"), 70),
    Skill.VARIATIONS: About(pgettext("skill", "Variations"), 80),
}
