"""The map of any game's course."""

from htpy import Node, a, div, h2, li, ol, p, section, span, strong

from swapsolve.core.messages import _, pgettext
from swapsolve.core.route import Route
from swapsolve.play.course import Chapter, Course, Lesson
from swapsolve.play.stars import ALL_STARS, Star
from swapsolve.web.play.stars import star_row, stars_in_words
from swapsolve.web.shell.app import App
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.controls import link_button
from swapsolve.web.ui.icons import icon


class CarryOn(Screen):
    """A game's Play button. Its link is the same for everyone, so it works before Python is up."""

    def __init__(self, app: App, route: Route, course: Course) -> None:
        super().__init__(app, route)
        app.go(course.link_for(self.profile), replace=True)


class CourseMap(Screen):
    title = _("Course")

    def __init__(self, app: App, route: Route, course: Course) -> None:
        super().__init__(app, route)
        self.course = course
        self.stars = self.profile.stars(course.star_group)
        self.next = course.next_for(self.profile)

    def toolbar(self) -> Node:
        lessons = self.course.lessons
        earned = sum((self._stars_of(each) & ALL_STARS).bit_count() for each in lessons)
        count = {"earned": earned, "all": len(lessons) * len(Star)}
        return p(".course-total", role="img", aria_label=_("Stars: {earned} of {all}", **count))[
            span(".star.is-earned")[icon("star")],
            span[_("{earned} of {all}", earned=strong[earned], all=count["all"])],
        ]

    def view(self) -> Node:
        chapters = enumerate(self.course.chapters, 1)
        return div(".stack")[
            self._way_on(), ol(".course-map")[(self._chapter(*each) for each in chapters)]
        ]

    def _way_on(self) -> Node:
        if self.next is None:
            return p(".good")[_("You have solved every puzzle!")]
        label = _("Next: {title}", title=self.next.title) if self.stars else _("Start")
        link = self.course.link_to(self.next)
        return div(".cluster")[
            link_button(label, link, id="next", kind="primary", picture="play"),
            p(".soft")[_("Stars: one for solving, one for no hints, one for par.")],
        ]

    def _chapter(self, number: int, chapter: Chapter) -> Node:
        title = pgettext("numbered", "{number}. {title}", number=number, title=chapter.title)
        return li(class_={"is-done": all(map(self._stars_of, chapter.lessons))})[
            section(".panel.course-chapter")[
                div(".course-heading")[
                    span(".course-emblem")[icon(chapter.emblem)],
                    div[h2[title], p(".soft")[chapter.idea]],
                ],
                div(".course-path", data_arrows=True)[map(self._stop, chapter.lessons)],
            ]
        ]

    def _stop(self, stop: Lesson) -> Node:
        stars, number = self._stars_of(stop), self.course.number_of(stop)
        label = _(
            "{number}. {title}. {stars}",
            number=number,
            title=stop.title,
            stars=stars_in_words(stars),
        )
        return a(
            class_=["course-stop", {"is-solved": bool(stars)}],
            href=self.course.link_to(stop),
            title=stop.title,
            aria_label=label,
            aria_current="step" if stop is self.next else None,
        )[strong[number], star_row(stars)]

    def _stars_of(self, stop: Lesson) -> int:
        return self.stars.get(stop.id, 0)
