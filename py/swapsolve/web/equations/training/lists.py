"""The lists of lessons and of practice sets."""

from collections.abc import Callable

import htpy as h
from htpy import Node

from swapsolve.core.messages import Words, _
from swapsolve.equations.puzzles.bank import PRACTICE_SIZE, has_practice
from swapsolve.equations.rules.rulesets import DIVISION_NAMES, Division
from swapsolve.equations.rules.variations import VARIATIONS, Variation
from swapsolve.equations.training.lessons import TOPICS
from swapsolve.play.equations.training import lessons
from swapsolve.play.equations.training.practice import practice_link, still_to_practise
from swapsolve.play.equations.training.room import ROOM_LINK
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.controls import tile

LESSONS, PRACTISE = _("Lessons"), _("Practise a variation")


def _by_division(tile_of: Callable[[Variation], Node]) -> Node:
    groups: dict[Division | None, list[Node]] = {None: []}
    for variation in sorted(VARIATIONS, key=lambda one: list(Division).index(one.divisions[0])):
        is_for_both = {Division.ELEMENTARY, Division.MIDDLE} <= set(variation.divisions)
        group = None if is_for_both else variation.divisions[0]
        groups.setdefault(group, []).append(tile_of(variation))
    return [
        h.section(".stack")[
            h.h2[DIVISION_NAMES[group] if group else _("Elementary and Middle")],
            h.div(".tiles")[tiles],
        ]
        for group, tiles in groups.items()
    ]


class Lessons(Screen):
    title = LESSONS
    parent = ROOM_LINK

    def view(self) -> Node:
        done = self.profile.stars(lessons.LESSON_STARS)

        def lesson(name: str, note: Words) -> Node:
            title, link = lessons.lesson_title(name), lessons.lesson_link(name)
            return tile(
                title, *((_("Solved"), link, "star") if name in done else (note, link, "book"))
            )

        return h.div(".stack")[
            h.div(".tiles")[[lesson(name, one.plan.rules.title) for name, one in TOPICS.items()]],
            _by_division(lambda variation: lesson(variation.name, variation.example)),
        ]


class PracticeSets(Screen):
    title = PRACTISE
    parent = ROOM_LINK

    def view(self) -> Node:
        return h.div(".stack")[_by_division(self._tile)]

    def _tile(self, variation: Variation) -> Node:
        left = still_to_practise(self.profile, variation.name)
        link = practice_link(variation.name, min(left, default=PRACTICE_SIZE))
        if not has_practice(variation.name):
            return tile(variation.title, variation.example, link, "cube")
        note = _(
            "{example} · {solved} of {puzzles} solved",
            example=variation.example,
            solved=PRACTICE_SIZE - len(left),
            puzzles=PRACTICE_SIZE,
        )
        return tile(variation.title, note, link, "cube" if left else "star")
