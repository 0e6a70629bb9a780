"""One puzzle of a pupil's assignment, as a mode for any game's table."""

from typing import Any

from swapsolve.classroom.assignments import class_work
from swapsolve.classroom.assignments.assignment import read_assignment
from swapsolve.classroom.assignments.class_work import ClassWork, slot_of
from swapsolve.classroom.assignments.links import join_link, puzzle_link
from swapsolve.classroom.assignments.marks import mark_work
from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal
from swapsolve.play.host import Host
from swapsolve.play.mode import Dealt, Mode, Purpose, WayOn
from swapsolve.play.stars import Result
from swapsolve.storage.history import History
from swapsolve.storage.record import Note


class Assigned(Mode):
    """The puzzle that the link names, in the work that it belongs to."""

    purpose = Purpose.CLASS_WORK

    def __init__(self, host: Host) -> None:
        self._class_work = ClassWork(host.profile)
        work = self._class_work.find(host.route.get("work"))
        if work is None:
            raise Refusal(
                _("This link is to someone’s own work. Tap Class code, and type the code.")
            )
        self._assignment = read_assignment(work.code)
        picks = self._assignment.picks
        numbers = {str(at + 1): at for at, pick in enumerate(picks) if pick.game == host.route.last}
        if host.route.get("puzzle") not in numbers:
            raise Refusal(_("This assignment has no such puzzle. The link may be cut off."))
        self._number = number = numbers[host.route.get("puzzle")]
        self.task = self._assignment.tasks[number]
        self._work = self._class_work.take_up(work)
        # Skipped puzzles are for the summary to offer.
        later = [at for at, mark in enumerate(mark_work(work)) if at > number and not mark.is_over]
        way_on = WayOn(_("Finish"), join_link(work.code))
        if later:
            way_on = WayOn(_("Next puzzle"), puzzle_link(work, later[0]))
        title = _("Puzzle {number} of {puzzles}", number=number + 1, puzzles=len(picks))
        super().__init__(host, title, slot_of(work, number), puzzle_link(work, number), way_on)
        if self.task.lesson:
            self.stars_at = f"{picks[number].game}.course", self.task.lesson
        self.parent = join_link(work.code)
        self.intro, self.always_letters = self.task.idea, self.task.letters

    def deal(self, then: Dealt) -> None:
        then(self.task.opening(self._assignment.tasks))

    def going_back(self, history: History[Any], to_start: bool) -> None:
        def count(note: Note[int]) -> None:
            history.set_note(note, history.note(note) + 1)

        # Going back from a win is only a look, or a try for par.
        if history.game.is_over(history.timeline[-1]):
            return
        count(class_work.RESTARTS if to_start else class_work.UNDOS)
        if not history.can_redo and self.task.is_dead_end(history.state):
            count(class_work.DEAD_ENDS)

    def finished(self, result: Result, history: History[Any]) -> None:
        super().finished(result, history)
        self.left()

    def left(self) -> None:
        self._work = self._class_work.updated(self._work, [self._number])
        # The summary shows whoever was last at work, who may be another pupil in another tab.
        newest = self._class_work.works(self._work.code)[:1]
        if newest and newest[0].id != self._work.id:
            self._work = self._class_work.take_up(self._work)
