"""Every ready lesson."""

from swapsolve.classroom.lessons.algebra import ALGEBRA
from swapsolve.classroom.lessons.club import CLUB
from swapsolve.classroom.lessons.lesson import LessonPlan
from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal

UNITS = (ALGEBRA, CLUB)
LESSONS = {lesson.id: lesson for unit in UNITS for lesson in unit.lessons}


def lesson_named(lesson_id: str) -> LessonPlan:
    if lesson_id not in LESSONS:
        raise Refusal(
            _("There is no such lesson. The link may be cut off, or from a newer version.")
        )
    return LESSONS[lesson_id]
