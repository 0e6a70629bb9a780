"""The list of lessons, and each one's plan, which is also what is printed."""

from collections.abc import Iterable
from itertools import accumulate

import htpy as h
from htpy import Node

from swapsolve.classroom.assignments import links as class_links
from swapsolve.classroom.assignments.markbook import was_set_here
from swapsolve.classroom.lessons.demonstration import Step, slides_of
from swapsolve.classroom.lessons.lesson import BOARD, EXIT, LessonPlan
from swapsolve.classroom.lessons.units import UNITS, lesson_named
from swapsolve.core.messages import Message, _, ngettext
from swapsolve.web.balance.pieces import with_maths
from swapsolve.web.classroom.lessons import links, pictures
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, link_button
from swapsolve.web.ui.icons import icon


class Lessons(Screen):
    title = _("Ready lessons")
    parent = "#/teachers"

    def view(self) -> Node:
        return h.div(".stack.lessons")[
            [
                h.section(".stack")[
                    h.div[h.h2[unit.title], h.p(".soft")[unit.note]],
                    h.div(".tiles")[[self._tile(*pair) for pair in enumerate(unit.lessons, 1)]],
                ]
                for unit in UNITS
            ]
        ]

    def _tile(self, number: int, lesson: LessonPlan) -> Node:
        tick = h.span(role="img", aria_label=_("Its puzzles have been set."))[icon("check")]
        return h.a(".tile", href=links.plan_link(lesson))[
            h.b(".lesson-number")[number],
            h.span[h.strong[lesson.title], " ", h.small[lesson.aim]],
            was_set_here(self.profile, lesson.code) and tick,
        ]


class Plan(Screen):
    parent = links.LESSONS

    def open(self) -> None:
        self.lesson = lesson_named(self.route.last)
        self.title = self.lesson.title

    def toolbar(self) -> Node:
        return button(_("Print"), act(self.app.print), picture="print")

    def view(self) -> Node:
        lesson = self.lesson
        length = ngettext("{count} minute", "{count} minutes", lesson.minutes)
        code = h.strong(translate="no", dir="ltr")[lesson.code]
        return h.div(".stack.lesson-plan")[
            h.section(".panel.stack")[
                h.h2(".print-only")[lesson.title],
                h.p(".lead")[lesson.aim],
                h.p[length, " · ", _("Class code {code}", code=code)],
                h.div(".cluster.no-print")[self._ways()],
            ],
            _section(_("Timings"), _timings(lesson)),
            _section(BOARD, _slides(lesson.demonstration)),
            h.div(".columns")[
                _section(_("Questions to ask"), _pairs(lesson.questions)),
                _section(_("Mistakes to expect"), _pairs(lesson.mistakes)),
            ],
            _section(EXIT.title, _slides([lesson.exit_question, lesson.exit_answer])),
        ]

    def _ways(self) -> Node:
        lesson = self.lesson
        return [
            link_button(BOARD, links.demonstration_link(lesson), kind="primary", picture="play"),
            button(links.SET_PUZZLES, act(self.set_puzzles), picture="board"),
            link_button(EXIT.title, links.exit_link(lesson), picture="flag"),
            link_button(_("Scan"), class_links.scan_link(lesson.code), picture="camera"),
            link_button(_("Worksheet"), class_links.worksheet_link(lesson.code), picture="print"),
        ]

    def set_puzzles(self) -> None:
        links.set_puzzles(self, self.lesson)


def _section(heading: Message, content: Node) -> Node:
    return h.section(".panel.stack")[h.h2[heading], content]


def _timings(lesson: LessonPlan) -> Node:
    ends = accumulate(part.minutes for part in lesson.parts)
    return h.ol(".lesson-timings")[
        [
            h.li[
                h.span(".soft", dir="ltr")[f"{end - part.minutes}–{end}"],
                h.strong[part.title],
                h.span[with_maths(part.does)],
            ]
            for part, end in zip(lesson.parts, ends, strict=True)
        ]
    ]


def _slides(steps: Iterable[Step]) -> Node:
    return h.ol(".lesson-steps")[
        [
            h.li[
                h.div(".lesson-picture", dir="ltr")[pictures.small(slide)],
                h.p[with_maths(slide.says)],
            ]
            for slide in slides_of(steps)
        ]
    ]


def _pairs(pairs: Iterable[tuple[Message, Message]]) -> Node:
    return h.dl(".lesson-pairs")[
        [h.div[h.dt[with_maths(first)], h.dd[with_maths(second)]] for first, second in pairs]
    ]
