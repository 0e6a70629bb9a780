"""An Equations puzzle of an assignment, on the usual mat."""

from htpy import Node

from swapsolve.progress.classroom.assignments.equation_tasks import EquationTask
from swapsolve.refusal import Refusal
from swapsolve.web.classroom.assignments.at_work import NO_SUCH_PUZZLE, AtWork
from swapsolve.web.equations.puzzles.screen import PuzzleScreen


class AssignedEquations(PuzzleScreen):
    def open(self) -> None:
        self.at_work = at_work = AtWork(self)
        if not isinstance(at_work.task, EquationTask):
            raise Refusal(NO_SUCH_PUZZLE)
        self.take_up(at_work.slot, at_work.task.puzzle.to_json(), at_work.link, at_work.name)

    def finished(self) -> None:
        self.at_work.record()

    def hidden(self) -> None:
        super().hidden()
        self.at_work.record()

    def next_actions(self) -> Node:
        return self.at_work.next_button()
