"""A course is data: chapters of lessons, each with an id that never changes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from swapsolve.core.messages import Message, Words, _, pgettext
from swapsolve.core.refusal import Refusal
from swapsolve.core.route import link_to
from swapsolve.play.host import Host
from swapsolve.play.ideas import FIRST_PUZZLES, puzzles_solved
from swapsolve.play.mode import Dealt, Mode, Opening, Opens, Purpose, WayOn
from swapsolve.play.progress import ChapterStars, chapter_stars, next_place
from swapsolve.play.stars import PAR_NAME
from swapsolve.storage.profile import Profile


class Lesson(NamedTuple):
    id: str
    title: Words
    #: Shown until the first move.
    idea: Words
    opening: Callable[[], Opening]


class Chapter(NamedTuple):
    id: str
    title: Words
    idea: Words
    lessons: Sequence[Lesson]
    #: The name of an icon.
    emblem: str
    letters: bool = False
    #: What the third star of its lessons is for.
    par_name: Message = PAR_NAME


class Course:
    def __init__(self, game: str, chapters: Sequence[Chapter], sequel: WayOn | None = None) -> None:
        #: Where its last lesson leads.
        self.sequel = sequel
        self.game = game
        self.chapters = chapters
        self.lessons = [lesson for chapter in chapters for lesson in chapter.lessons]
        self.link = f"#/{game}/course"
        self.star_group = f"{game}.course"
        self._numbers = {lesson.id: number for number, lesson in enumerate(self.lessons, 1)}

    def number_of(self, lesson: Lesson) -> int:
        return self._numbers[lesson.id]

    def link_to(self, lesson: Lesson) -> str:
        return f"{self.link}/{lesson.id}"

    def find(self, lesson_id: str) -> tuple[Chapter, Lesson]:
        for chapter in self.chapters:
            for lesson in chapter.lessons:
                if lesson.id == lesson_id:
                    return chapter, lesson
        raise Refusal(_("The course has no puzzle called “{name}”.", name=lesson_id[:40]))

    def link_to_friend(self, chapter: Chapter) -> str:
        return link_to(f"friends/{self.game}", chapter=chapter.id)

    def next_for(self, profile: Profile) -> Lesson | None:
        stars = profile.stars(self.star_group)
        place = next_place(stars.get(lesson.id, 0) for lesson in self.lessons)
        return None if place is None else self.lessons[place]

    def link_for(self, profile: Profile) -> str:
        """Where to carry on: the next lesson or, once all are solved, the map."""
        lesson = self.next_for(profile)
        return self.link_to(lesson) if lesson else self.link


class InCourse(Mode):
    """The lesson that the link names."""

    opens = Opens.UNFINISHED

    def __init__(self, host: Host, course: Course) -> None:
        self.course = course
        self.chapter, self.lesson = course.find(host.route.last)
        self.chapter_place = course.chapters.index(self.chapter)
        number = course.number_of(self.lesson)
        title = pgettext("numbered", "{number}. {title}", number=number, title=self.lesson.title)
        slot = f"{course.game}-course/{self.lesson.id}"
        super().__init__(host, title, slot, course.link_to(self.lesson))
        self.parent = course.link
        if self.lesson.id in host.profile.stars(course.star_group):
            self.purpose = Purpose.REVISION
        self.stars_at = course.star_group, self.lesson.id
        self.intro = self.lesson.idea
        self.always_letters = self.chapter.letters

    def deal(self, then: Dealt) -> None:
        then(self.lesson.opening())

    @property
    def shows_way_on(self) -> bool:
        return puzzles_solved(self.host.profile) <= FIRST_PUZZLES

    @property
    def progress(self) -> ChapterStars:
        return chapter_stars(self.host.profile, self.course.game)[self.chapter_place]

    def ways_on(self) -> list[WayOn]:
        course, ways = self.course, []
        ends_chapter = self.lesson is self.chapter.lessons[-1] or self.purpose is Purpose.PLAY
        if ends_chapter and self.progress.is_done:
            ways.append(WayOn(_("Meet a friend"), course.link_to_friend(self.chapter)))
        if later := course.lessons[course.number_of(self.lesson) :]:
            return ways or [WayOn(_("Next puzzle"), course.link_to(later[0]))]
        return [*ways, *filter(None, [course.sequel]), WayOn(_("See the map"), course.link)]
