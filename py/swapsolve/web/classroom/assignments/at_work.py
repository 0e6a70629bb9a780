"""What makes a game's own puzzle screen one puzzle of a pupil's assignment."""

from htpy import Node

from swapsolve.classroom.assignments.assignment import read_assignment
from swapsolve.classroom.assignments.marking import mark_work
from swapsolve.classroom.assignments.places import join_link, puzzle_link
from swapsolve.classroom.assignments.satchel import Satchel, slot_of
from swapsolve.classroom.assignments.task import Task
from swapsolve.core.refusal import Refusal
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.controls import link_button

NO_SUCH_PUZZLE = "This assignment has no such puzzle. The link may be cut off."


class AtWork(Screen):
    """Goes before a puzzle screen among a class's bases. Its `open` begins with `find_task`."""

    def find_task(self) -> Task:
        """The puzzle that the link names, in the work that it belongs to."""
        self._satchel = Satchel(self.profile)
        work = self._satchel.find(self.route.get("work"))
        if work is None:
            raise Refusal("This link is to someone’s own work. Tap Class code, and type the code.")
        self._assignment = read_assignment(work.code)
        numbers = {str(at + 1): at for at in range(len(self._assignment.tasks))}
        if self.route.get("puzzle") not in numbers:
            raise Refusal(NO_SUCH_PUZZLE)
        self._number = numbers[self.route.get("puzzle")]
        # Keeping it makes it the work that the summary shows, where pupils share a profile.
        self._work = self._satchel.keep(work)
        self._waiting = self._still_waiting()
        self.tasks = self._assignment.tasks
        self.work_slot = slot_of(work, self._number)
        self.work_link = puzzle_link(self._assignment, work, self._number)
        self.work_title = f"{work.name}: class puzzle {self._number + 1}"
        self.title = f"Puzzle {self._number + 1} of {len(self.tasks)}"
        self.parent = join_link(work.code)
        return self.tasks[self._number]

    def finished(self) -> None:
        self._record()

    def hidden(self) -> None:
        super().hidden()
        self._record()

    def next_actions(self) -> Node:
        label, link = "Finish", join_link(self._work.code)
        if self._waiting:
            label, link = "Next puzzle", puzzle_link(self._assignment, self._work, self._waiting[0])
        return link_button(label, link, id="next", kind="primary", picture="next")

    def _record(self) -> None:
        self._work = self._satchel.updated(self._work, self._assignment)

    def _still_waiting(self) -> list[int]:
        """The later puzzles that are not over. Skipped ones are for the summary to offer."""
        marks = enumerate(mark_work(self._work))
        return [at for at, mark in marks if at > self._number and not mark.outcome.is_over]
