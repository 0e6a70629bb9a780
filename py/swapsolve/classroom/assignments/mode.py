"""One puzzle of a pupil's assignment, as a mode for any game's table."""

from typing import Any

from swapsolve.classroom.assignments.assignment import read_assignment
from swapsolve.classroom.assignments.marking import mark_work
from swapsolve.classroom.assignments.places import join_link, puzzle_link
from swapsolve.classroom.assignments.satchel import Satchel, slot_of
from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal
from swapsolve.play.host import Host
from swapsolve.play.mode import Mode, WayOn
from swapsolve.play.stars import Result
from swapsolve.storage.history import History

NO_SUCH_PUZZLE = _("This assignment has no such puzzle. The link may be cut off.")


class Assigned(Mode):
    """The puzzle that the link names, in the work that it belongs to."""

    offers_extras = False

    def __init__(self, host: Host) -> None:
        self._satchel = Satchel(host.profile)
        work = self._satchel.find(host.route.get("work"))
        if work is None:
            raise Refusal(
                _("This link is to someone’s own work. Tap Class code, and type the code.")
            )
        self.assignment = read_assignment(work.code)
        tasks = self.assignment.tasks
        numbers = {str(at + 1): at for at in range(len(tasks))}
        if host.route.get("puzzle") not in numbers:
            raise Refusal(NO_SUCH_PUZZLE)
        number = numbers[host.route.get("puzzle")]
        self.task = tasks[number]
        # Keeping it makes it the work that the summary shows, where pupils share a profile.
        self._work = self._satchel.keep(work)
        marks = enumerate(mark_work(self._work))
        # Skipped puzzles are for the summary to offer.
        self._later = [at for at, mark in marks if at > number and not mark.outcome.is_over]
        title = _("Puzzle {number} of {puzzles}", number=number + 1, puzzles=len(tasks))
        link = puzzle_link(self.assignment, work, number)
        super().__init__(host, title, slot_of(work, number), link)
        self.parent = join_link(work.code)

    def finished(self, result: Result, history: History[Any]) -> None:
        self.left()

    def left(self) -> None:
        self._work = self._satchel.updated(self._work, self.assignment)

    def ways_on(self) -> list[WayOn]:
        for later in self._later:
            return [WayOn(_("Next puzzle"), puzzle_link(self.assignment, self._work, later))]
        return [WayOn(_("Finish"), self.parent)]
