"""A Shape Exchange puzzle of an assignment, on the usual table."""

from htpy import Node

from swapsolve.progress.classroom.assignments.shape_tasks import ShapeTask
from swapsolve.refusal import Refusal
from swapsolve.web.classroom.assignments.at_work import NO_SUCH_PUZZLE, AtWork
from swapsolve.web.shapes.puzzle_table import PuzzleTable, opening_of
from swapsolve.web.shapes.table.sitting import Opening, Seat


class AssignedShapes(PuzzleTable):
    offers_extras = False

    def open(self) -> None:
        self.at_work = AtWork(self)
        if not isinstance(self.at_work.task, ShapeTask):
            raise Refusal(NO_SUCH_PUZZLE)
        self.task = self.at_work.task
        self.opening_words, self.always_letters = self.task.idea, self.task.letters
        super().open()

    def seat(self) -> Seat:
        return Seat(self.at_work.slot, self.at_work.link, self.at_work.name)

    def opening(self) -> Opening:
        # If one deal may be unwinnable, all must look it, or the button would give it away.
        tasks = self.at_work.tasks
        is_doubtful = any(isinstance(task, ShapeTask) and task.is_doubtful for task in tasks)
        return opening_of(self.task.puzzle, honest=is_doubtful)

    def finished(self) -> None:
        self.at_work.record()

    def hidden(self) -> None:
        super().hidden()
        self.at_work.record()

    def next_actions(self) -> Node:
        return self.at_work.next_button()
