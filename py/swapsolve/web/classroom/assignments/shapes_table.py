"""A Shape Exchange puzzle of an assignment, on the usual table."""

from swapsolve.classroom.assignments.shape_tasks import ShapeTask, any_is_doubtful
from swapsolve.core.refusal import Refusal
from swapsolve.web.classroom.assignments.at_work import NO_SUCH_PUZZLE, AtWork
from swapsolve.web.shapes.puzzle_table import PuzzleTable, opening_of
from swapsolve.web.shapes.table.sitting import Opening, Seat


class AssignedShapes(AtWork, PuzzleTable):
    offers_extras = False

    def open(self) -> None:
        task = self.find_task()
        if not isinstance(task, ShapeTask):
            raise Refusal(NO_SUCH_PUZZLE)
        self.task = task
        self.opening_words, self.always_letters = self.task.idea, self.task.letters
        super().open()

    def seat(self) -> Seat:
        return Seat(self.work_slot, self.work_link, self.work_title)

    def opening(self) -> Opening:
        return opening_of(self.task.puzzle, honest=any_is_doubtful(self.tasks))
