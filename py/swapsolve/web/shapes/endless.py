"""Endless puzzles at four levels: first those of the bank, then new ones made to its measure."""

from htpy import Node, a, div, nav, p, small, span, strong

from swapsolve.core.refusal import Refusal
from swapsolve.core.route import link_to
from swapsolve.shapes.puzzles.banks import LEVEL_NAMES, LEVELS, bank_puzzle, bank_size
from swapsolve.shapes.puzzles.puzzle import Puzzle
from swapsolve.shapes.rules.cards import SHAPES
from swapsolve.web.shapes.pieces import card_board
from swapsolve.web.shapes.places import ENDLESS
from swapsolve.web.shapes.puzzle_table import opening_of
from swapsolve.web.shapes.redealing import RedealingTable, Shuffling
from swapsolve.web.shapes.table.sitting import Seat
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, menu_item

_TOPIC = "mixed"


class EndlessLevels(Screen):
    title = "Endless puzzles"

    def view(self) -> Node:
        return div(".stack")[
            p(".lead")["Pick a level. Every puzzle can be won, and has a par."],
            nav(".endless-levels", aria_label="Levels")[map(self._level, LEVELS)],
        ]

    def _level(self, level: int) -> Node:
        solved = self.profile.total(_solved_total(level))
        return a(".tile", href=_seat(level).link)[
            span[strong[f"{level}. {LEVEL_NAMES[level]}"], " ", small[f"{solved} solved"]],
            span(aria_hidden="true")[card_board(SHAPES[:level], self.app.preferences.letters)],
        ]


class EndlessTable(RedealingTable):
    parent = ENDLESS

    def open(self) -> None:
        self.level = _read_level(self.route.last)
        self.title = str(LEVEL_NAMES[self.level])
        super().open()

    def seat(self) -> Seat:
        return _seat(self.level)

    def deal(self) -> None:
        dealt = f"shapes.endless-{self.level}.dealt"
        index = self.profile.total(dealt)
        if index >= bank_size(_TOPIC, self.level):
            self.app.go(link_to("shapes/endless", fresh=self.level), replace=True)
            return
        self.profile.add(dealt)
        self.lay_out(opening_of(bank_puzzle(_TOPIC, self.level, index)))
        self.app.set_link(self.seat().link)

    def menu(self) -> Node:
        return [menu_item("Skip this puzzle", act("new_game"), "next"), super().menu()]

    def finished(self) -> None:
        if self.history.once("level"):
            self.profile.add(_solved_total(self.level))

    def next_actions(self) -> Node:
        return button("Next puzzle", act("new_game"), id="next", kind="primary", picture="next")


class FreshPuzzle(Shuffling):
    """Waits for the worker to make a puzzle, and then opens it."""

    title = EndlessLevels.title
    parent = ENDLESS

    def open(self) -> None:
        self.level = _read_level(self.route.get("fresh"))
        self.ask(make_puzzle, self.level, self.random.getrandbits(32), then=self._begin)

    def _begin(self, puzzle: Puzzle) -> None:
        self.sit_at(_seat(self.level), opening_of(puzzle))


def make_puzzle(level: int, seed: int) -> Puzzle:
    from swapsolve.shapes.puzzles.fresh import fresh_puzzle

    return fresh_puzzle(level, seed)


def _read_level(text: str) -> int:
    if text not in map(str, LEVELS):
        raise Refusal(f"The levels are {LEVELS[0]} to {LEVELS[-1]}.")
    return int(text)


def _seat(level: int) -> Seat:
    return Seat(f"shapes-endless/{level}", f"{ENDLESS}/{level}", f"Endless: {LEVEL_NAMES[level]}")


def _solved_total(level: int) -> str:
    return f"shapes.endless-{level}.solved"
