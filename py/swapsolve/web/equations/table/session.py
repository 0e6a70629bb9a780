"""A match in progress on the page: playing and saving its moves, and all that follows from one."""

from contextlib import suppress

from swapsolve.core.messages import Words
from swapsolve.core.refusal import Refusal
from swapsolve.equations.match import moves
from swapsolve.equations.match.game import with_ruling
from swapsolve.equations.match.match import Match
from swapsolve.equations.match.moves import read_move
from swapsolve.equations.match.shake import Phase
from swapsolve.storage.history import History
from swapsolve.storage.profile import Setting
from swapsolve.storage.record import DRAFT
from swapsolve.web.equations.draft import Draft, Pad
from swapsolve.web.equations.mat import Mat
from swapsolve.web.equations.matches import RESULT_LINK, TABLE_LINK
from swapsolve.web.equations.moving import MovingScreen
from swapsolve.web.equations.table import words
from swapsolve.web.equations.table.computers import Computers
from swapsolve.web.equations.table.hinting import Hinting
from swapsolve.web.equations.table.keys import keys_for
from swapsolve.web.equations.table.records import keep_score
from swapsolve.web.equations.table.scene import Task, pad_of, task_of
from swapsolve.web.equations.table.timekeeper import Timekeeper

#: The profile's setting that silences the first step's reading aloud.
QUIET = Setting("equations.quiet", False)


class MatchScreen(MovingScreen):
    layout = "table"

    def sit_down(self, history: History[Match]) -> None:
        self.history = history
        self.wants_bonus = False
        self.draft = Draft.from_json(history.note(DRAFT))
        #: What was half written at each point that undo or redo has left, for coming back to it.
        self._drafts_left: dict[int, Draft] = {}
        self.hinting = Hinting(self, history, on_none=self.carry_on)
        self.computers = Computers(self, self.play)
        self.timekeeper = Timekeeper(self, history, self._time_is_up)
        self.timekeeper.read()
        self._settle()
        self.say(words.to_do(self.match))

    @property
    def match(self) -> Match:
        return self.history.state

    @property
    def mat(self) -> Mat:
        return Mat.of_shake(self.match.shake)

    @property
    def task(self) -> Task:
        return task_of(self.match)

    @property
    def seat(self) -> int:
        return words.next_to_act(self.match) or 0

    @property
    def news(self) -> str:
        """What led to the present: the challenge once there is one, and else the last move."""
        match, played = self.match, self.history.record.played
        if not played:
            return str(match.shake.rules.title)
        before = self.history.timeline[played - 1]
        if match.shake.ending and match.shake.penalties == before.shake.penalties:
            return words.called(match)
        return words.happened(before, read_move(self.history.record.moves[played - 1]), match)

    def pad(self) -> Pad | None:
        return pad_of(self.match)

    def set_draft(self, draft: Draft) -> None:
        if draft != self.draft:
            self.history.set_note(DRAFT, draft.to_json() if draft.text else [])
        super().set_draft(draft)

    def write_draft(self, draft: Draft) -> None:
        """Nobody may write on against a stopped clock."""
        if self.timekeeper.paused:
            self.timekeeper.set_paused(False)
            self.carry_on()
        super().write_draft(draft)

    def say(self, text: Words, *, aloud: bool | None = None) -> None:
        if aloud is None and self.match.setup.rules.read_aloud:
            aloud = not self.profile.setting(QUIET)
        super().say(text, aloud=aloud)

    def hidden(self) -> None:
        self.computers.stop()
        self.timekeeper.look_away()

    def shown(self) -> None:
        self.timekeeper.read()
        self.carry_on()

    def play(self, move: str) -> None:
        before, was_writing = self.match, self._writing_task
        self.history.play(with_ruling(before, self.timekeeper.stamp(move)))
        self.timekeeper.restart_from_last_move()
        self._drafts_left.clear()
        # A computer's answer or a penalty must not wipe what a person is writing.
        if self._writing_task != was_writing:
            self.set_draft(Draft())
        self.hinting.clear()
        self._tell(before, move)
        self._settle()

    def _tell(self, before: Match, move: str) -> None:
        match = self.match
        # "Undo New game" is stale once a person has moved, and "Wait" once a computer has.
        if task_of(before) is not Task.WATCH:
            self.app.notices.clear()
        elif match.shake.phase is Phase.MOVING:
            self.app.notices.clear_problem()
        winners = words.winners(match) if match.shake.phase is Phase.OVER else []
        has_won = any(seat in match.setup.people for seat in winners)
        self.sound("win" if has_won else "move")
        self.say(words.report(before, read_move(move), match))

    @property
    def _writing_task(self) -> tuple[object, ...] | None:
        """Changes when the draft no longer applies."""
        task = self.task
        is_writing = task in (Task.SET_GOAL, Task.WRITE)
        return (task, self.seat, self.match.shake.ending) if is_writing else None

    def seek(self, played: int) -> None:
        self._drafts_left[self.history.record.played] = self.draft
        self.history.seek(played)
        self.timekeeper.restart_from_last_move()
        self.set_draft(self._drafts_left.get(played, Draft()))
        self.hinting.clear()
        self.say(f"{self.news} {words.to_do(self.match)}")
        self._settle()

    def _settle(self) -> None:
        match = self.match
        self.wants_bonus = False
        if match.shake.phase is not Phase.MOVING or self.selected not in match.shake.resources:
            self.selected = None
        of_all = f" of {match.setup.shakes}" if match.setup.shakes else ""
        self.title = f"Shake {len(match.shakes)}{of_all}"
        self.keys = keys_for(match)
        keep_score(self.profile, self.history)
        link = RESULT_LINK if match.is_over else TABLE_LINK
        if link != self.app.link:
            self.app.set_link(link)
        self.carry_on()

    def carry_on(self) -> None:
        """Let the clocks and the computers go, unless the table is paused or a hint holds them."""
        self.timekeeper.run()
        if self.timekeeper.paused or self.hinting.current or self.hinting.is_thinking:
            self.computers.stop()
        else:
            record = self.history.record
            self.computers.think(self.match, f"{record.id}:{record.played}")

    def _time_is_up(self, move: str) -> None:
        """When no more time can be had, what has been written so far is handed in."""
        is_final = move == moves.LATE and not self.match.shake.rules.clocks.extra
        if is_final and self.task is Task.WRITE:
            with suppress(Refusal):
                self.play(moves.write(self.seat, self.draft.text))
                return
        self.play(move)
