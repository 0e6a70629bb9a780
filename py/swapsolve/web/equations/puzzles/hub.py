"""The screen at #/equations/puzzles: the way in to each sort of puzzle."""

import htpy as h
from htpy import Node

from swapsolve.equations.puzzles.bank import has_practice
from swapsolve.equations.puzzles.learner import CLEAN_TO_RISE
from swapsolve.equations.puzzles.puzzle import LEVELS
from swapsolve.equations.rules.variations import VARIATIONS
from swapsolve.web.equations.maths import maths
from swapsolve.web.equations.puzzles.daily import DAILY_STARS
from swapsolve.web.equations.puzzles.endless import ENDLESS_LINK, keep_learner, learner_of
from swapsolve.web.equations.puzzles.practice import PRACTICE_LINK
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.controls import choices, link_button, tile

_SAMPLES = {
    1: ("Add and take away", "5−2=3"),
    2: ("Times and divide", "4×3=12"),
    3: ("Two steps", "(9−7)×3=6"),
    4: ("Powers, roots and longer sums", "6*2+5=41"),
    5: ("For league players", "(√9)*5−8×9=171"),
}


class PuzzleHub(Screen):
    title = "Equations puzzles"

    def view(self) -> Node:
        level = learner_of(self.profile).level
        words, sample = _SAMPLES[level]
        did_daily = self.app.device.today() in self.profile.stars(DAILY_STARS)
        daily_note = "Solved today" if did_daily else "The same for everyone"
        return h.div(".stack.narrow")[
            h.section(".panel.stack.puzzle-levels")[
                choices("Level", {number: str(number) for number in LEVELS}, level, "level"),
                h.div(".puzzle-sample")[h.p(".remark-maths")[maths(sample)], h.p[words]],
                link_button("Play", f"{ENDLESS_LINK}?next", kind="primary", picture="play"),
                h.p(".soft")[f"Solve {CLEAN_TO_RISE} in a row by yourself to go up a level."]
                if level < LEVELS[-1]
                else None,
            ],
            h.div(".tiles")[
                tile(
                    "Daily puzzle",
                    daily_note,
                    "#/equations/daily",
                    "star" if did_daily else "calendar",
                ),
                tile(
                    "Practise a variation",
                    f"{sum(has_practice(one.name) for one in VARIATIONS)} sets",
                    PRACTICE_LINK,
                    "cube",
                ),
                tile("Learn to play", "One guided shake", "#/equations/tutorial", "help"),
            ],
        ]

    def on_level(self, level: str) -> None:
        keep_learner(self.profile, learner_of(self.profile).at_level(int(level)))
