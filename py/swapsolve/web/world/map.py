"""The map of any course: one road through a land for each chapter."""

from functools import partial

from htpy import Node, a, div, h2, li, ol, p, span, strong

from swapsolve.core.messages import _, pgettext
from swapsolve.core.route import Route
from swapsolve.play.course import Chapter, Course, Lesson
from swapsolve.play.ideas import puzzles_solved
from swapsolve.play.progress import ChapterStars, chapter_stars
from swapsolve.play.stars import ALL_STARS, Star, stars_in_words
from swapsolve.web.shell.app import App
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.avatars import avatar
from swapsolve.web.ui.controls import link_button
from swapsolve.web.ui.icons import icon
from swapsolve.web.world.lands import land_of
from swapsolve.web.world.scenery import BENDS, ground_of, road_through
from swapsolve.web.world.trail import friend_picture


class CourseMap(Screen):
    title = _("Course")
    layout = "table"

    def __init__(self, app: App, route: Route, course: Course) -> None:
        super().__init__(app, route)
        self.course = course
        self.chapters = chapter_stars(self.profile, course.game)
        self.next = course.next_for(self.profile)
        self._has_scrolled = False

    def toolbar(self) -> Node:
        stars = [bits & ALL_STARS for chapter in self.chapters for bits in chapter.stars]
        count = {"earned": sum(bits.bit_count() for bits in stars), "all": len(stars) * len(Star)}
        return p(".course-total", role="img", aria_label=_("Stars: {earned} of {all}", **count))[
            span(".star.is-earned")[icon("star")],
            span[_("{earned} of {all}", earned=strong[count["earned"]], all=count["all"])],
        ]

    def view(self) -> Node:
        lands = [
            self._land(*each) for each in zip(self.course.chapters, self.chapters, strict=True)
        ]
        self._has_scrolled = True
        return div("#map.course-map")[div(".map-way-on")[self._way_on()], ol[lands]]

    def _way_on(self) -> Node:
        if self.next is None:
            return p(".good")[_("You have solved every puzzle!")]
        is_begun = any(any(chapter.stars) for chapter in self.chapters)
        label = _("Next: {title}", title=self.next.title) if is_begun else _("Start")
        link, is_new = self.course.link_to(self.next), not puzzles_solved(self.profile)
        return link_button(
            label, link, id="next", kind="primary", picture="play", data_guide=is_new
        )

    def _land(self, chapter: Chapter, progress: ChapterStars) -> Node:
        game, place = self.course.game, progress.place
        land, count = land_of(game, place), len(chapter.lessons)
        title = pgettext("numbered", "{number}. {title}", number=place + 1, title=chapter.title)
        # Every other chapter starts with a bend to the other side.
        bends = tuple((row + 3 * place) % len(BENDS) for row in range(count))
        stops = [*map(partial(self._stop, chapter), chapter.lessons, progress.stars, bends)]
        friend = a(
            ".map-friend",
            href=self.course.link_to_friend(chapter),
            aria_label=land.friend.name if progress.is_done else _("A friend to meet"),
        )[friend_picture(game, progress)]
        return li(".land")[
            ground_of(land),
            div(".land-sign")[icon(chapter.emblem), div[h2[title], p[chapter.idea]]],
            div(".land-road", data_arrows=True)[road_through(land, bends), stops, friend],
        ]

    def _stop(self, chapter: Chapter, lesson: Lesson, stars: int, bend: int) -> Node:
        number, is_next = self.course.number_of(lesson), lesson is self.next
        label = _(
            "{number}. {title}. {stars}",
            number=number,
            title=lesson.title,
            stars=stars_in_words(stars, chapter.par_name),
        )
        earned = [span(".star.is-earned")[icon("star")]] * (stars & ALL_STARS).bit_count()
        return a(
            class_=["course-stop", f"bend-{bend}", {"is-solved": bool(stars)}],
            href=self.course.link_to(lesson),
            title=lesson.title,
            aria_label=label,
            aria_current="step" if is_next else None,
            data_in_view=is_next and not self._has_scrolled,
        )[strong[number], span(".stars")[earned], is_next and avatar(self.profile.picture)]
