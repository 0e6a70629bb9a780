"""Marking work by playing its moves again."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from swapsolve.classroom.assignments.assignment import read_assignment
from swapsolve.classroom.assignments.task import Outcome, Task
from swapsolve.classroom.assignments.work import Attempt, Work
from swapsolve.core.refusal import Refusal

#: Each kind of mistake, as a teacher would say it.
MISTAKES = {
    "order": "Cards the wrong way round",
    "shapes": "Shapes that the equation does not have",
    "colours": "Colours that the equation does not have",
    "count": "Too many or too few cards",
    "apart": "Cards that are not neighbours",
    "too-long": "Grew the row too long",
    "no-equation": "A swap that no equation makes",
    "wrong-claim": "Said a winnable deal can’t be won",
    "wrong-value": "A Solution that does not equal the Goal",
    "required-unused": "Left out a Required cube",
    "forbidden": "Used a Forbidden cube",
    "no-cube": "Used a cube that is not there",
    "resources": "Took too many cubes from Resources",
    "too-few-cubes": "A Solution of only one cube",
    "undefined": "An undefined step, such as dividing by 0",
    "numeral": "A numeral that the rules do not allow",
    "variation": "Broke the rule of a variation",
    "brackets": "Brackets missing or unmatched",
    "grouping": "Brackets left out where the order matters",
    "goal-side": "Neither side of = was the Goal",
    "unreadable": "An unfinished or unreadable Solution",
    "too-large": "Numbers too large to work out",
    "missed-solution": "Said there is no Solution when there is one",
    "missed-now": "Missed a Now",
    "missed-never": "Missed a Never",
    "false-now": "Called Now too early",
    "false-never": "Called Never when a Solution was left",
    "allowed-now": "A move that allows a Now",
    "made-impossible": "A move that leaves no Solution",
}
_OTHER_MISTAKE = "A move against the rules"


class Mark(NamedTuple):
    outcome: Outcome
    hints: int
    #: How often each mistake was made, by its words.
    mistakes: Counter[str]
    #: False if the moves break the rules, which the game itself never lets them do.
    is_genuine: bool = True

    @property
    def is_begun(self) -> bool:
        return bool(self.outcome.steps or self.outcome.is_over or self.hints or self.mistakes)

    @property
    def status(self) -> str:
        if not self.is_genuine:
            return "moves do not replay"
        if self.outcome.solved:
            return "solved"
        if self.outcome.is_over:
            return "missed"
        return "unfinished" if self.is_begun else "not begun"


def mark(task: Task, attempt: Attempt) -> Mark:
    try:
        outcome, is_genuine = task.replay(attempt.moves), True
    except Refusal:
        outcome, is_genuine = Outcome(), False
    mistakes: Counter[str] = Counter()
    for kind, times in (*attempt.mistakes, *Counter(outcome.slips).items()):
        mistakes[MISTAKES.get(kind, _OTHER_MISTAKE)] += times
    return Mark(outcome, attempt.hints, +mistakes, is_genuine)


def mark_work(work: Work) -> list[Mark]:
    return list(map(mark, read_assignment(work.code).tasks, work.attempts))


def mark_all(works: Sequence[Work]) -> dict[Work, list[Mark]]:
    return {work: mark_work(work) for work in works}


def solved_count(marks: Iterable[Mark]) -> int:
    return sum(each.outcome.solved for each in marks)


def hint_count(marks: Iterable[Mark]) -> int:
    return sum(each.hints for each in marks)


def commonest_mistake(marks: Iterable[Mark]) -> str:
    """In words, or nothing if there was none."""
    mistakes = sum((each.mistakes for each in marks), Counter[str]())
    return min(mistakes, key=lambda words: (-mistakes[words], words), default="")
