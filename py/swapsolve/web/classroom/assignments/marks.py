"""A mark as a sign and a few words. The sign says it without colour."""

from markupsafe import Markup

from swapsolve.classroom.assignments.marking import Mark
from swapsolve.classroom.assignments.task import Subject, Task
from swapsolve.web.ui.icons import icon
from swapsolve.web.ui.wording import counted


def mark_kind(mark: Mark) -> str:
    """The class that colours it."""
    if mark.outcome.solved:
        return "is-solved"
    return "is-missed" if mark.outcome.is_over or not mark.is_genuine else "is-open"


def mark_sign(mark: Mark) -> Markup:
    if not mark.is_genuine:
        return icon("warning")
    if mark.outcome.solved:
        return icon("star" if mark.outcome.is_best and not mark.hints else "check")
    if mark.outcome.is_over:
        return icon("close")
    return icon("pause" if mark.is_begun else "minus")


def steps_words(task: Task, steps: int) -> str:
    if task.subject is Subject.SHAPES:
        return counted(steps, "step")
    return "1 try" if steps == 1 else f"{steps} tries"


def effort(task: Task, mark: Mark) -> list[str]:
    """Such as "6 steps" and "1 hint", leaving out what is zero."""
    steps = [steps_words(task, mark.outcome.steps)] if mark.outcome.steps else []
    return steps + ([counted(mark.hints, "hint")] if mark.hints else [])
