"""An Equations puzzle of an assignment, on the usual table."""

from functools import partial

from swapsolve.classroom.assignments.equation_tasks import EquationTask
from swapsolve.classroom.assignments.mode import NO_SUCH_PUZZLE, Assigned
from swapsolve.core.refusal import Refusal
from swapsolve.play.host import Host
from swapsolve.play.mode import Dealt, Opening
from swapsolve.web.equations.puzzles.table import PuzzleTable


class AssignedEquations(Assigned):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        if not isinstance(self.task, EquationTask):
            raise Refusal(NO_SUCH_PUZZLE)
        self._puzzle = self.task.puzzle

    def deal(self, then: Dealt) -> None:
        then(Opening(self._puzzle.to_json()))


table = partial(PuzzleTable, mode=AssignedEquations)
