"""The screens of the course, the daily puzzle and the endless levels."""

from functools import partial

from htpy import Node, a, div, nav, p, small, span, strong

from swapsolve.core.messages import _, ngettext, pgettext
from swapsolve.play.endless import solved_at
from swapsolve.play.shapes import modes
from swapsolve.play.shapes.links import ENDLESS
from swapsolve.shapes.puzzles.banks import LEVEL_NAMES, LEVELS
from swapsolve.shapes.rules.cards import SHAPES
from swapsolve.web.play.course_map import CarryOn, open_map
from swapsolve.web.shapes.pieces import card_board
from swapsolve.web.shapes.table.screen import ShapesTable
from swapsolve.web.shell.screen import Screen

carry_on = partial(CarryOn, course=modes.COURSE)
course_map = partial(open_map, course=modes.COURSE)
lesson = partial(ShapesTable, mode=modes.lesson)
daily = partial(ShapesTable, mode=modes.daily)
endless = partial(ShapesTable, mode=modes.endless)


class EndlessLevels(Screen):
    title = _("Endless puzzles")

    def view(self) -> Node:
        return div(".stack")[
            p(".lead")[_("Pick a level. Every puzzle can be won, and has a par.")],
            nav(".endless-levels", aria_label=_("Levels"))[map(self._level, LEVELS)],
        ]

    def _level(self, level: int) -> Node:
        name = pgettext("numbered", "{number}. {title}", number=level, title=LEVEL_NAMES[level])
        solved = solved_at(self.profile, "shapes", level)
        return a(".tile", href=f"{ENDLESS}/{level}")[
            span[strong[name], " ", small[ngettext("{count} solved", "{count} solved", solved)]],
            span(aria_hidden="true")[card_board(SHAPES[:level], self.app.preferences.letters)],
        ]
