"""The ways to play Balance: its course, daily and endless puzzles, and one's own equation."""

from functools import partial

from swapsolve.balance.puzzles import course
from swapsolve.balance.puzzles.endless import daily_deal, numbered_deal
from swapsolve.balance.rules.deal import Deal, Look, write_deal
from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal
from swapsolve.play.balance.game import ENDLESS_LINK, GUIDED, OWN_LINK, PAR, link_to_equation
from swapsolve.play.course import Chapter, Course, InCourse, Lesson
from swapsolve.play.daily import Daily
from swapsolve.play.endless import Endless
from swapsolve.play.host import Host
from swapsolve.play.mode import Dealt, Linked, Mode, Opening, WayOn
from swapsolve.play.stars import FIRST_TRY, PAR_NAME


def _lesson_opening(chapter: course.Chapter, lesson: course.Lesson) -> Opening:
    notes = PAR.holding(lesson.par or 0) | GUIDED.holding(lesson.guided)
    return Opening(chapter.deal(lesson.text, lesson.look), notes)


def _chapter(chapter: course.Chapter) -> Chapter:
    lessons = [
        Lesson(
            each.id, each.title, each.idea or chapter.idea, partial(_lesson_opening, chapter, each)
        )
        for each in chapter.lessons
    ]
    third = FIRST_TRY if chapter.look is Look.WRITTEN else PAR_NAME
    return Chapter(chapter.id, chapter.title, chapter.idea, lessons, chapter.emblem, par_name=third)


COURSE = Course("balance", [_chapter(chapter) for chapter in course.CHAPTERS])
lesson = partial(InCourse, course=COURSE)


def daily(host: Host) -> Mode:
    return Daily(host, "balance", lambda day: Opening(daily_deal(day)), ENDLESS_LINK)


def endless(host: Host) -> Mode:
    chapter = course.CHAPTERS_BY_ID.get(skill := host.route.last)
    if chapter is None:
        raise Refusal(_("There are no endless puzzles called “{name}”.", name=skill[:40]))

    def deal(number: int, then: Dealt) -> None:
        then(Opening(numbered_deal(skill, number)))

    return Endless(host, "balance", skill, chapter.title, deal)


def own_equation(host: Host, deal: Deal) -> Mode:
    """An equation that was typed, or came by link."""
    link, another = link_to_equation(deal), WayOn(_("Another equation"), OWN_LINK)
    mode = Linked(host, _("Your equation"), "balance", link, write_deal(deal), another)
    mode.parent = OWN_LINK
    return mode
