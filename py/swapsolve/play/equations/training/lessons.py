"""Fetching a worked lesson, and the puzzle with which it ends."""

from collections.abc import Callable
from typing import Any

from swapsolve.core.messages import Words, _
from swapsolve.equations.rules.choices import variation_named
from swapsolve.equations.training.lessons import TOPICS, written_lesson
from swapsolve.equations.training.plan import Plan
from swapsolve.equations.training.worked_lesson import WorkedLesson
from swapsolve.play.equations.training.drills import DRILLS_TITLE, drills_link
from swapsolve.play.equations.training.jobs import lesson_for
from swapsolve.play.equations.training.room import ROOM_LINK, SLOT
from swapsolve.play.host import Host
from swapsolve.play.mode import DEALING, Dealt, Mode, Opening, Opens, Purpose, WayOn
from swapsolve.play.stars import Result
from swapsolve.storage.history import History

LESSONS_LINK = f"{ROOM_LINK}/lessons"
LESSON_STARS = "equations.lessons"


def lesson_link(name: str) -> str:
    return f"{LESSONS_LINK}/{name}"


def try_link(name: str) -> str:
    return f"{ROOM_LINK}/try/{name}"


def lesson_title(name: str) -> Words:
    """Refuses a name that has no lesson."""
    return TOPICS[name].title if name in TOPICS else variation_named(name).title


def fetch_lesson(host: Host, name: str, then: Callable[[WorkedLesson], None]) -> None:
    if lesson := written_lesson(name):
        then(lesson)
    else:
        host.ask(lesson_for, name, then=then, key=DEALING)


class LessonTry(Mode):
    purpose = Purpose.TEST
    opens = Opens.UNFINISHED

    def __init__(self, host: Host) -> None:
        self._name = name = host.route.last
        super().__init__(host, lesson_title(name), f"{SLOT}/lesson-{name}", try_link(name))
        self.parent = lesson_link(name)

    def deal(self, then: Dealt) -> None:
        fetch_lesson(self.host, self._name, lambda lesson: then(Opening(lesson.to_try.to_json())))

    def finished(self, result: Result, history: History[Any]) -> None:
        if result.solved:
            self.host.profile.award(LESSON_STARS, self._name, 1)

    def ways_on(self) -> list[WayOn]:
        name = self._name
        plan = TOPICS[name].plan if name in TOPICS else Plan.of_variation(variation_named(name))
        return [WayOn(DRILLS_TITLE, drills_link(plan)), WayOn(_("Lessons"), LESSONS_LINK)]
