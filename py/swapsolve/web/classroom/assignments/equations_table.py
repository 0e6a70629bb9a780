"""An Equations puzzle of an assignment, on the usual mat."""

from swapsolve.classroom.assignments.equation_tasks import EquationTask
from swapsolve.core.refusal import Refusal
from swapsolve.web.classroom.assignments.at_work import NO_SUCH_PUZZLE, AtWork
from swapsolve.web.equations.puzzles.screen import PuzzleScreen


class AssignedEquations(AtWork, PuzzleScreen):
    def open(self) -> None:
        task = self.find_task()
        if not isinstance(task, EquationTask):
            raise Refusal(NO_SUCH_PUZZLE)
        self.take_up(self.work_slot, task.puzzle.to_json(), self.work_link)
