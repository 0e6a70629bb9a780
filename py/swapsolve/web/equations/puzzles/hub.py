"""The list that leads to puzzles, at #/equations/puzzles."""

import htpy as h
from htpy import Node

from swapsolve.core.messages import _, ngettext, pgettext
from swapsolve.equations.puzzles.learner import CLEAN_TO_RISE
from swapsolve.equations.puzzles.puzzle import LEVELS
from swapsolve.play.equations.puzzles import modes
from swapsolve.web.equations.maths import maths
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.controls import choices, link_button, tile

_SAMPLES = {
    1: (_("Add and take away"), "5−2=3"),
    2: (_("Times and divide"), "4×3=12"),
    3: (_("Two steps"), "(9−7)×3=6"),
    4: (_("Powers, roots and longer sums"), "6*2+5=41"),
    5: (_("For league players"), "(√9)*5−8×9=171"),
}


class PuzzleHub(Screen):
    title = _("Equations puzzles")

    def view(self) -> Node:
        level = modes.learner_of(self.profile).level
        words, sample = _SAMPLES[level]
        to_rise = ngettext(
            "Solve {count} by yourself to go up a level.",
            "Solve {count} in a row by yourself to go up a level.",
            CLEAN_TO_RISE,
        )
        play = pgettext("verb", "Play")
        return h.div(".stack.narrow")[
            h.section(".panel.stack.puzzle-levels")[
                choices(_("Level"), {one: str(one) for one in LEVELS}, level, self.choose_level),
                h.div(".puzzle-sample")[h.p(".remark-maths")[maths(sample)], h.p[words]],
                link_button(play, f"{modes.ENDLESS_LINK}?next", kind="primary", picture="play"),
                h.p(".soft")[to_rise] if level < LEVELS[-1] else None,
            ],
            h.div(".tiles")[self._tiles()],
        ]

    def _tiles(self) -> Node:
        did_daily = self.app.today() in self.profile.stars("equations.daily")
        daily = _("Solved today") if did_daily else _("The same for everyone")
        return [
            tile(
                _("Daily puzzle"), daily, "#/equations/daily", "star" if did_daily else "calendar"
            ),
            tile(
                _("Training room"),
                _("Drills, lessons and your misses"),
                "#/equations/training",
                "target",
            ),
            tile(_("Course"), _("One new idea a chapter."), "#/equations/course", "map"),
            tile(_("Learn to play"), _("One guided shake"), "#/equations/tutorial", "help"),
        ]

    def choose_level(self, level: int) -> None:
        modes.keep_learner(self.profile, modes.learner_of(self.profile).at_level(level))
