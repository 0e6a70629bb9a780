"""A Shape Exchange puzzle of an assignment, on the usual table."""

from functools import partial

from swapsolve.classroom.assignments.mode import NO_SUCH_PUZZLE, Assigned
from swapsolve.classroom.assignments.shape_tasks import ShapeTask, any_is_doubtful
from swapsolve.core.refusal import Refusal
from swapsolve.play.host import Host
from swapsolve.play.mode import Dealt
from swapsolve.play.shapes.notes import puzzle_opening
from swapsolve.web.shapes.table.screen import ShapesTable


class AssignedShapes(Assigned):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        if not isinstance(self.task, ShapeTask):
            raise Refusal(NO_SUCH_PUZZLE)
        self.intro, self.always_letters = self.task.idea, self.task.letters
        self._puzzle = self.task.puzzle

    def deal(self, then: Dealt) -> None:
        then(puzzle_opening(self._puzzle, honest=any_is_doubtful(self.assignment.tasks)))


table = partial(ShapesTable, mode=AssignedShapes)
