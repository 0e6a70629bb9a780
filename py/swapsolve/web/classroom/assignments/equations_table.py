"""An Equations puzzle of an assignment, on the usual mat."""

from htpy import Node

from swapsolve.progress.classroom.assignments.equation_tasks import EquationTask
from swapsolve.refusal import Refusal
from swapsolve.web.classroom.assignments.at_work import NO_SUCH_PUZZLE, AtWork
from swapsolve.web.equations.puzzles.screen import PUZZLE, PuzzleScreen


class AssignedEquations(PuzzleScreen):
    def open(self) -> None:
        self.at_work = at_work = AtWork(self)
        if not isinstance(at_work.task, EquationTask):
            raise Refusal(NO_SUCH_PUZZLE)
        deal = at_work.task.puzzle.to_json()
        self.sit_down(
            self.resume(PUZZLE, at_work.slot)
            or self.begin(PUZZLE, at_work.slot, deal, link=at_work.link, title=at_work.name)
        )

    def finished(self) -> None:
        self.at_work.record()

    def hidden(self) -> None:
        super().hidden()
        self.at_work.record()

    def next_actions(self) -> Node:
        return self.at_work.next_button()
