"""What a puzzle practises. The gradebook has a column for each of these."""

from enum import StrEnum

from swapsolve.classroom.assignments.short_code import FIRST_BANKS, GameId, Pick
from swapsolve.core.messages import Message, pgettext

_BALANCE = FIRST_BANKS[GameId.BALANCE]


class Skill(StrEnum):
    """Each is its saved name, its label, and the bank of easy puzzles that practises it."""

    label: Message
    practice: Pick

    def __new__(cls, name: str, label: Message, bank: int) -> "Skill":
        skill = str.__new__(cls, name)
        skill._value_, skill.label, skill.practice = name, label, Pick(bank, 0)
        return skill

    SWAP = "swap", pgettext("skill", "Swap by a rule"), 5
    PLAN = "plan", pgettext("skill", "Plan ahead"), 41
    GROW = "grow", pgettext("skill", "Swap both ways"), 9
    DISPROVE = "disprove", pgettext("skill", "Spot the impossible"), 13
    SUBSTITUTE = "substitute", pgettext("skill", "Substitute"), _BALANCE + 1
    ONE_STEP = "one-step", pgettext("skill", "One step"), _BALANCE + 3
    TWO_STEPS = "two-steps", pgettext("skill", "Two steps"), _BALANCE + 4
    BOTH_SIDES = "both-sides", pgettext("skill", "Letters on both sides"), _BALANCE + 5
    NEGATIVES = "negatives", pgettext("skill", "Negatives"), _BALANCE + 6
    BRACKETS = "brackets", pgettext("skill", "Brackets"), _BALANCE + 7
    FRACTIONS = "fractions", pgettext("skill", "Fractions"), _BALANCE + 8
    NONE_OR_ALL = "none-or-all", pgettext("skill", "No answer, or any"), _BALANCE + 9
    PAIRS = "pairs", pgettext("skill", "Two unknowns"), _BALANCE + 10
    WRITTEN = "written", pgettext("skill", "Written working"), _BALANCE + 11
    MAKE_GOAL = "make-goal", pgettext("skill", "Make the Goal"), 60
    CHALLENGE = "challenge", pgettext("skill", "Judge a challenge"), 65
    SAFE_MOVE = "safe-move", pgettext("skill", "Move safely"), 70
    VARIATIONS = "variations", pgettext("skill", "Variations"), 80
