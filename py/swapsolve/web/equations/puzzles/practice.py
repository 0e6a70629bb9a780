"""A practice set for each variation."""

import htpy as h
from htpy import Node

from swapsolve.core.refusal import Refusal
from swapsolve.core.route import link_to
from swapsolve.equations.puzzles.bank import PRACTICE_SIZE, has_practice, practice_deal
from swapsolve.equations.rules.rulesets import Division
from swapsolve.equations.rules.variations import VARIATIONS, Variation, variation_named
from swapsolve.storage.profile import Profile
from swapsolve.web.equations.puzzles.screen import PUZZLES_LINK, PuzzleScreen
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.controls import tile

PRACTICE_LINK = "#/equations/practice"
#: For each variation, one bit for each puzzle solved.
_STARS = "equations.practice"
_GROUPS = {None: "Both divisions", Division.ELEMENTARY: "Elementary", Division.MIDDLE: "Middle"}


def _group(variation: Variation) -> Division | None:
    divisions = [division for division in variation.divisions if division in _GROUPS]
    return divisions[0] if len(divisions) == 1 else None


def _link(variation: Variation, index: int) -> str:
    return link_to(f"equations/practice/{variation.name}", puzzle=index + 1)


def _unsolved(profile: Profile, variation: Variation) -> list[int]:
    bits = profile.stars(_STARS).get(variation.name, 0)
    return [index for index in range(PRACTICE_SIZE) if not bits >> index & 1]


class PracticeSets(Screen):
    title = "Practise a variation"
    parent = PUZZLES_LINK

    def view(self) -> Node:
        return h.div(".stack")[
            [
                h.section(".stack")[
                    h.h2[title],
                    h.div(".tiles")[
                        [
                            self._tile(item)
                            for item in VARIATIONS
                            if has_practice(item.name) and _group(item) is division
                        ]
                    ],
                ]
                for division, title in _GROUPS.items()
            ]
        ]

    def _tile(self, variation: Variation) -> Node:
        left = _unsolved(self.profile, variation)
        note = f"{variation.example} · {PRACTICE_SIZE - len(left)} of {PRACTICE_SIZE} solved"
        link = _link(variation, min(left, default=0))
        return tile(variation.title, note, link, "cube" if left else "star")


class PracticePuzzle(PuzzleScreen):
    parent = PRACTICE_LINK

    def open(self) -> None:
        self.variation = variation = variation_named(self.route.last)
        numbers = [str(index + 1) for index in range(PRACTICE_SIZE)]
        number = self.route.get("puzzle", "1").strip()
        if number not in numbers:
            raise Refusal(f"A practice set has puzzles 1 to {PRACTICE_SIZE}.")
        self.index = index = numbers.index(number)
        self.title = f"Practice {number} of {PRACTICE_SIZE}"
        self.take_up(
            f"equations-practice/{variation.name}-{number}",
            practice_deal(variation.name, index),
            _link(variation, index),
        )

    def answer(self, move: str) -> None:
        """A second go counts too: this is practice."""
        super().answer(move)
        if self.solving.solved:
            self.profile.award(_STARS, self.variation.name, 1 << self.index)

    def next_actions(self) -> Node:
        if self.index + 1 < PRACTICE_SIZE:
            way_on = self.way_on("Next puzzle", _link(self.variation, self.index + 1))
        else:
            way_on = self.way_on("More variations", PRACTICE_LINK)
        return [self.again_button(), way_on]
