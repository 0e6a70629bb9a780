"""A position from a link, as a puzzle. The solver is asked only once its answer is needed."""

from collections.abc import Callable
from functools import partial
from zlib import crc32

from htpy import Node

from swapsolve.equations.puzzles.puzzle import Kind, Puzzle
from swapsolve.equations.rules.position import read_challenge
from swapsolve.equations.solver.answer import Answer, Verdict
from swapsolve.web.equations.jobs import find_solution
from swapsolve.web.equations.links import position_in, position_link
from swapsolve.web.equations.puzzles.screen import PUZZLE, PuzzleScreen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import menu_item

_SOLVING_SECONDS = 6


class LinkedPuzzle(PuzzleScreen):
    parent = "#/"
    may_have_no_solution = True

    def open(self) -> None:
        challenge = read_challenge(self.route.get("challenge").strip() or "never")
        position = position_in(self.route)
        deal = Puzzle(Kind.WRITE, position, challenge).to_json()
        self.link = position_link("equations", position, challenge)
        slot = f"equations-link/{crc32(self.link.encode()):08x}"
        history = self.resume(PUZZLE, slot)
        if history is None or history.record.deal != deal:
            history = self.begin(PUZZLE, slot, deal, link=self.link)
        self.sit_down(history)

    def menu(self) -> Node:
        desk = position_link("equations/desk", self.puzzle.position, self.puzzle.challenge)
        return [
            menu_item("Share", act("share_puzzle"), "share"),
            menu_item("Open at the referee’s desk", {"href": desk}, "scales"),
            super().menu(),
        ]

    def on_share_puzzle(self) -> None:
        self.app.share("Share this puzzle", self.link)

    def answer(self, move: str) -> None:
        self.forget("answer")
        super().answer(move)

    def on_none(self) -> None:
        self._with_key(super().on_none)

    def on_hint(self) -> None:
        self._with_key(super().on_hint)

    def on_give_up(self) -> None:
        self._with_key(super().on_give_up)

    def _with_key(self, then: Callable[[], None]) -> None:
        puzzle = self.puzzle
        if puzzle.has_key:
            then()
        else:
            question = (puzzle.position, puzzle.challenge, _SOLVING_SECONDS)
            self.ask(find_solution, *question, then=partial(self._keyed, then))

    def _keyed(self, then: Callable[[], None], answer: Answer) -> None:
        if answer.verdict is Verdict.UNKNOWN:
            self.app.notify("I found no Solution, but I could not prove that there is none.")
            return
        self.history.play(f"key {answer.solution or ''}".strip())
        then()
