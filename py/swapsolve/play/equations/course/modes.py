"""The chapters as a `Course`, and the first match, which is one of its lessons."""

from dataclasses import replace
from functools import partial

from swapsolve.core.messages import Message, _
from swapsolve.equations.course import lesson as data
from swapsolve.equations.course.chapters import CHAPTERS
from swapsolve.equations.match.game import new_deal
from swapsolve.equations.match.match import Match
from swapsolve.equations.rules.rulesets import PLUS_MINUS, RuleSet
from swapsolve.play.course import Chapter, Course, InCourse, Lesson
from swapsolve.play.equations.matches import TABLE_LINK, MatchMode, first_setup
from swapsolve.play.equations.words import winners
from swapsolve.play.host import Host
from swapsolve.play.mode import Dealt, Opening, WayOn
from swapsolve.play.stars import FIRST_TRY, Result
from swapsolve.storage.history import History

_FIRST_MATCH = _("Your first match")
MATCH_IDS = [one.lesson_id(len(one.lessons)) for one in CHAPTERS if one.ends_in_match]


def lesson_title(lesson: data.Lesson) -> Message:
    if lesson.point in data.CALLS:
        return _("Can it make {goal}?", goal=lesson.goal)
    if lesson.point is data.Point.SAFE_MOVE:
        return _("A safe move")
    return _("Make {goal}", goal=lesson.goal)


def _opening(lesson: data.Lesson, rules: RuleSet) -> Opening:
    return Opening(lesson.puzzle(rules).to_json())


def _chapter(chapter: data.Chapter) -> Chapter:
    lessons = [
        Lesson(
            chapter.lesson_id(place),
            lesson_title(one),
            one.idea or chapter.idea,
            partial(_opening, one, chapter.rules),
        )
        for place, one in enumerate(chapter.lessons)
    ]
    if chapter.ends_in_match:
        # FirstMatch rolls its own cubes.
        lessons.append(
            Lesson(chapter.lesson_id(len(lessons)), _FIRST_MATCH, "", lambda: Opening({}))
        )
    return Chapter(
        chapter.id, chapter.title, chapter.idea, lessons, chapter.emblem, par_name=FIRST_TRY
    )


COURSE = Course("equations", list(map(_chapter, CHAPTERS)), WayOn(_("Play a match"), TABLE_LINK))
lesson = partial(InCourse, course=COURSE)


class FirstMatch(MatchMode):
    """One shake. The computer sets the Goal, so every move is one that the course has taught."""

    review_link = ""

    def __init__(self, host: Host) -> None:
        self._stop = InCourse(host, COURSE)
        super().__init__(host, self._stop.title, self._stop.slot, self._stop.link)
        self.parent = COURSE.link

    def deal(self, then: Dealt) -> None:
        setup = first_setup(self.host.profile, PLUS_MINUS)
        then(Opening(new_deal(replace(setup, seats=setup.seats[::-1], shakes=1), self.host.random)))

    def changed(self, history: History[Match]) -> None:
        """Playing to the end is enough to go on, and winning earns the third star."""
        super().changed(history)
        if (match := history.state).is_over:
            has_won = match.setup.people[0] in winners(match)
            self._stop.finished(Result(True, history.record.hints, made_par=has_won), history)

    def ways_on(self) -> list[WayOn]:
        return self._stop.ways_on()
