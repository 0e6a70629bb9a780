"""Numbered puzzles for each chapter's skill, and the daily one.

Links and class work name a puzzle by its skill and number, so nothing here may ever change.
"""

import re
from collections.abc import Callable
from datetime import date
from random import Random

from swapsolve.balance.notation.cards import Number, every_card, ratio, worth
from swapsolve.balance.notation.reading import read_line
from swapsolve.balance.notation.writing import PLAIN
from swapsolve.balance.puzzles.course import CHAPTERS_BY_ID, Chapter
from swapsolve.balance.rules.deal import KITS, Look, Tool, read_deal
from swapsolve.balance.rules.game import begin
from swapsolve.balance.rules.solutions import Verdict
from swapsolve.core.saved import JsonObject

#: Each skill's patterns, the easiest first. A and C are small numbers from 2 up, and B and D any
#: from 1 up. "?" is the number that makes the equation true, and "~" one that just misses.
# fmt: off
PATTERNS = {
    "swap": ("x = y + B | y = ?", "y + y = x | y = ?", "x = y + z | y = ?; z = ?",
             "x = y + B + y | y = ?", "y + z = x | y = z + B; z = ?"),
    "take": ("x + B = ?", "? = B + x", "x + y = ? | y = ?", "x + x + B = x + ?",
             "x + y + B = ? | y = ?", "x + y + B = y + ? | y = ?"),
    "digits": ("x + B = ?", "? = x + B + D", "x + y = ? | y = ?", "x + x + B = x + ?",
               "x + y + B = ? | y = z + D; z = ?"),
    "share": ("x + x + x = ?", "Ax = ?", "x + x + B = ?", "Ax + B = ?", "? = B + Ax",
              "Ax + y = ? | y = ?"),
    "both": ("Ax = x + ?", "Ax + Cx = ?", "Ax + B = x + ?", "Ax + B = Cx + ?",
             "Ax + B + x = Cx + ?"),
    "balloons": ("x − B = ?", "Ax − B = ?", "B − x = ?", "Ax − B = Cx + ?", "B − Ax = Cx + ?",
                 "Ax − B − x = ? − Cx"),
    "bags": ("A(x + B) = ?", "A(x − B) = ?", "A(x + B) = Cx + ?", "A(Cx − B) + D = ?",
             "A(x + B) − C(x − D) = ?", "? − (x + B) = A(x − D)"),
    "fractions": ("x/A = ?", "x/A + B = ?", "(x + B)/A = ?", "Ax + B = D", "x/A + x/C = ?",
                  "A(x − B) = x/C + ?", "(x + B)/A = (x + ?)/C"),
    "claims": ("A(x + B) = Ax + ~", "A(x + B) = Ax + ?", "A(x + B) = Cx + ?",
               "Ax + B + x = x + Ax + ~", "A(x + B) − x = Ax − (x − ?)", "Ax + B = Cx + B",
               "A(Cx + B) = C(Ax + D)"),
    "pairs": ("Ax = ?; y = x + ?", "x + y = ?; y = Ax", "x + y = ?; y = x + ?",
              "Ax + y = ?; y = x + ?", "y = Ax − ?; y = x + ?"),
    "writing": ("Ax + B = ?", "Ax − B = Cx + ?", "A(x + B) = Cx + ?", "? − A(x − B) = Cx",
                "A(x − B) = x/C + ?", "(x + B)/A = (x + ?)/C", "y = Ax − ?; Cx + y = ?"),
}
# fmt: on
#: From Monday to Sunday.
DAILY_SKILLS = ("digits", "share", "both", "balloons", "bags", "fractions", "pairs")

_PUZZLES_TO_A_PATTERN = 2
_MOST_DOTS = 12
_LARGEST = 99


def numbered_deal(skill: str, number: int) -> JsonObject:
    """From number 0, each pattern comes in turn. After that they come in any order."""
    patterns = PATTERNS[skill]
    # Only `random()` is promised to give the same numbers in every version of Python.
    random = Random(number * 64 + list(PATTERNS).index(skill)).random

    def between(low: int, high: int) -> int:
        return low + int(random() * (high - low + 1))

    turn = number // _PUZZLES_TO_A_PATTERN
    pattern = patterns[turn if turn < len(patterns) else between(0, len(patterns) - 1)]
    while not (deal := _filled(pattern, CHAPTERS_BY_ID[skill], between)):
        pass
    return deal


def daily_deal(day: date) -> JsonObject:
    return numbered_deal(DAILY_SKILLS[day.weekday()], day.toordinal())


def _filled(
    pattern: str, chapter: Chapter, between: Callable[[int, int], int]
) -> JsonObject | None:
    """None if the numbers drawn do not make a good puzzle."""
    has_balloons = Tool.BALLOONS in KITS[chapter.kit]
    most = 5 if chapter.look.has_dots else 20 if chapter.id == "digits" else 12
    drawn = {name: between(2, 6) for name in "AC"} | {name: between(1, most) for name in "BD"}
    may_float = chapter.id == "balloons" or (has_balloons and between(1, 3) == 1)
    values = {letter: between(-6 if may_float else 1, most) for letter in "xyz"}
    miss = between(1, 4)
    if drawn["A"] == drawn["C"] or not all(values.values()):
        return None
    parts = re.split("(; | \\| )", re.sub("[A-D]", lambda name: str(drawn[name[0]]), pattern))
    for at in range(0, len(parts), 2):
        if gap := re.search("[?~]", parts[at]):
            number = _gap_in(parts[at], gap[0], values) + (miss if gap[0] == "~" else 0)
            may_be_negative = has_balloons and (gap.start() == 0 or "= ?" in parts[at])
            if not isinstance(number, int) or not number or (number < 0 and not may_be_negative):
                return None
            parts[at] = parts[at].replace(gap[0], PLAIN.number(number))
    fields = chapter.deal("".join(parts))
    return fields if _is_good(fields, pattern, values, chapter) else None


def _gap_in(equation: str, gap: str, values: dict[str, int]) -> Number:
    def off_by(number: int) -> Number:
        left, right = read_line(equation.replace(gap, str(number))).balance
        return worth(left, values) - worth(right, values)

    return ratio(off_by(0), off_by(0) - off_by(1))


def _is_good(fields: JsonObject, pattern: str, values: dict[str, int], chapter: Chapter) -> bool:
    deal = read_deal(fields)
    if begin(deal).is_over or (deal.verdict is not Verdict.ONE and chapter.id != "claims"):
        return False
    answers = deal.solutions.values
    if "?" in pattern.partition("|")[0] and any(values[x] != answers[x] for x in answers):
        return False
    pans = [pan for line in deal.lines for pan in line.balance]
    if chapter.look is Look.DOTS:
        return all(worth(pan, answers) <= _MOST_DOTS for pan in pans)
    return all(card.size <= _LARGEST for pan in pans for card in every_card(pan))
