"""A match in play: its moves, clocks, computers and hints. The table only draws it."""

from contextlib import suppress

from swapsolve.core.messages import Words, _, sentences
from swapsolve.core.refusal import Refusal
from swapsolve.equations.bots.levels import level_numbered
from swapsolve.equations.match import moves
from swapsolve.equations.match.allowed import refuse, why_not_bonus
from swapsolve.equations.match.game import next_roll
from swapsolve.equations.match.match import Match
from swapsolve.equations.match.moves import read_move
from swapsolve.equations.match.shake import Phase
from swapsolve.equations.match.tutorial import NEXT
from swapsolve.equations.match.undo import earliest
from swapsolve.equations.referee.goals import check_legal
from swapsolve.equations.rules.position import Zone
from swapsolve.play.controller import Controller, Remark
from swapsolve.play.equations import rewind, words
from swapsolve.play.equations.calls import Calls
from swapsolve.play.equations.computers import Computers
from swapsolve.play.equations.draft import Draft
from swapsolve.play.equations.hinting import Hinting
from swapsolve.play.equations.lookahead import Lookahead
from swapsolve.play.equations.mat import Mat
from swapsolve.play.equations.matches import MATCH, MatchMode
from swapsolve.play.equations.mover import Mover
from swapsolve.play.equations.tasks import Task, next_to_act, pad_of, seat_to_hint, seen_by, task_of
from swapsolve.play.equations.timekeeper import Timekeeper
from swapsolve.play.equations.writer import Writer
from swapsolve.play.progress import note_day_played
from swapsolve.storage.history import History
from swapsolve.storage.profile import Setting
from swapsolve.storage.record import DRAFT

#: Silences the first step's reading aloud.
QUIET = Setting("equations.quiet", False)


class MatchController(Controller[Match]):
    mode: MatchMode

    def __init__(self, mode: MatchMode, history: History[Match]) -> None:
        super().__init__(mode, history)
        draft = Draft.from_json(history.note(DRAFT))
        self.writer = Writer(self.app, lambda: self.pad, self._written, draft)
        self.mover = Mover(self.app, lambda: self.mat, self.move_cube, self._drop_remark)
        self.hinting = Hinting(self, self._say_to_writer)
        self.calls = Calls(self.play, self._ask_who_calls)
        self.timekeeper = Timekeeper(self.host, history, self._time_is_up, self.say)
        self._computers = Computers(self.host, self.play)
        self._lookahead = Lookahead(self.host)
        #: What was half written at each point that undo or redo has left, for coming back to it.
        self._drafts_left: dict[int, Draft] = {}
        self._look()

    def start(self) -> None:
        self.timekeeper.read()
        self.position_changed()
        self.say(sentences(self.lesson and self.lesson.news, self.prompt().text))
        if self.hint_step and self.seat_to_hint is not None:
            self.hint()

    # Where things stand.

    def _look(self) -> None:
        """Work out, once for each position, what every redraw needs."""
        match = self.state
        self.task = task_of(match)
        #: Who is asked to act, when anyone is.
        self.seat = next_to_act(match) or 0
        #: The match as those at the device may see it.
        self.seen = seen_by(match, None)
        self.mat, self.pad = Mat.of_shake(match.shake), pad_of(match)
        self.lesson = self.mode.lesson(match)
        self.news = self.lesson.news if self.lesson else words.news(self.history)
        self._to_do = self.lesson.to_do if self.lesson else words.to_do(match)
        self.can_undo = rewind.undo_point(self.history) is not None
        self.seat_to_hint = seat_to_hint(match) if match.setup.hints and not self.lesson else None
        self.calls.look_at(match)
        #: The next cube tapped is a Bonus.
        self.wants_bonus = False

    def prompt(self) -> Remark:
        if kind := self.calls.calling:
            return Remark(_("Who calls {call}?", call=words.call_name(kind, self.mat.rules)))
        if self.hinting.is_thinking:
            return Remark(_("Looking for a hint…"), "hint", (_("Stop"), self.close_hint))
        if self.wants_bonus:
            return Remark(_("Tap a cube to send it to Forbidden."))
        if self.mover.selected is not None and self.task is Task.MOVE and not self.lesson:
            return Remark(_("Now tap where it goes."))
        return Remark(_("Paused.") if self.timekeeper.paused else self._to_do)

    def position_changed(self) -> None:
        match, shake, setup = self.state, self.state.shake, self.state.setup
        self._look()
        if shake.phase is not Phase.MOVING or self.mover.selected not in shake.resources:
            self.mover.selected = None
        if not self.lesson:
            number, total = len(match.shakes), setup.shakes
            of_all = _("Shake {number} of {total}", number=number, total=total)
            self.host.set_title(of_all if total else _("Shake {number}", number=number))
        self.mode.changed(self.history)
        self.mode.keep_address(match.is_over)
        self.carry_on()

    def carry_on(self) -> None:
        """Let the clocks and the thinking go, unless a pause, a hint or a question holds them."""
        match, record = self.state, self.history.record
        self.timekeeper.run()
        self._stop_thinking()
        is_held = self.hinting.current or self.hinting.is_thinking or self.calls.calling
        if is_held or self.timekeeper.paused or self.lesson:
            return
        self._computers.think(match, f"{record.id}:{record.played}")
        levels = (level_numbered(seat.level) for seat in match.setup.seats if seat.is_computer)
        if match.setup.hints or any(level.sees_all for level in levels):
            self._lookahead.start(match.shake)

    def _stop_thinking(self) -> None:
        self._computers.stop()
        self._lookahead.stop()

    def look_away(self) -> None:
        self._stop_thinking()
        self.timekeeper.look_away()

    def look_back(self) -> None:
        self.timekeeper.read()
        self.carry_on()

    # Telling the players.

    def say(self, text: Words) -> None:
        reads = self.state.setup.rules.read_aloud and not self.host.profile.setting(QUIET)
        self.app.say(text, aloud=reads or None)

    def tell(self, remark: Remark, unseen_detail: Words = "") -> None:
        # A remark covers the hint, and a hint that nobody can see must not hold up a computer.
        if self.task is Task.WATCH and self.hinting.current:
            self.close_hint()
        self.remark = remark
        self._say_to_writer(remark.text)

    def _say_to_writer(self, text: Words) -> None:
        """Other people must not hear of a Solution that is still being written."""
        is_secret = self.task is Task.WRITE and len(self.state.setup.people) > 1
        (self.app.announce if is_secret else self.say)(text)

    def read_out(self) -> None:
        news = self.remark.text if self.remark else self.news
        self.app.read_aloud(sentences(news, self.prompt().text))

    def flip_reading(self) -> None:
        self.host.profile.set_setting(QUIET, not self.host.profile.setting(QUIET))

    def _drop_remark(self) -> None:
        self.remark = None

    # Moves.

    def play(self, move: str) -> None:
        before = self.state
        self._advance(self.mode.saved_form(before, self.timekeeper.stamp(move)))
        if not self.lesson:
            self.say(words.report(before, read_move(move), self.state))

    def next_lesson(self) -> None:
        if self.lesson and self.lesson.waits:
            self._advance(NEXT)

    def _advance(self, saved: str) -> None:
        before, writing = self.state, self._writing_task
        self.history.play(saved)
        self._drafts_left.clear()
        self._arrive()
        # A computer's answer or a penalty must not wipe what a person is writing.
        if self._writing_task != writing:
            self._keep_draft(Draft())
        is_scored = self.state.shake.phase is Phase.OVER
        if is_scored:
            note_day_played(self.host.profile, self.app.today())
        has_won = is_scored and set(words.winners(self.state)) & set(before.setup.people)
        self.app.sound("win" if has_won else "move")

    def _arrive(self) -> None:
        self.remark = None
        self.timekeeper.restart_from_last_move()
        self.hinting.clear()
        self.position_changed()
        if self.lesson:
            self.say(sentences(self.news, self._to_do))
            if self.lesson.waits:
                self.app.focus("next")

    def pick(self, choice: str) -> None:
        self.play(moves.pick(self.seat, choice))

    def no_goal(self) -> None:
        self.play(moves.no_goal(self.seat))

    def move_cube(self, cube: int, zone: Zone) -> None:
        if zone is Zone.GOAL:
            self.writer.write_cube(cube)
        elif self.task is not Task.WATCH or self.lesson:
            self.play(moves.place(self.seat, cube, zone))
        else:
            raise Refusal(_("Wait for {name} to move.", name=self.state.name(self.seat)))

    def bonus(self) -> None:
        refuse(why_not_bonus(self.state, self.seat))
        if self.mover.selected is None:
            self.wants_bonus, self.remark = not self.wants_bonus, None
        else:
            self.bonus_cube(self.mover.selected)

    def bonus_cube(self, cube: int) -> None:
        self.play(moves.bonus(self.seat, cube))

    def _ask_who_calls(self) -> None:
        if kind := self.calls.calling:
            self.remark = None
            self.say(self.prompt().text)
            self.app.focus(f"caller-{self.calls.callers[kind][0]}")
        self.carry_on()

    def side(self, seat: int, agrees: bool) -> None:
        self.play(moves.side(seat, agrees))

    def begin(self, seat: int) -> None:
        self.play(moves.begin(seat))

    def paper(self) -> None:
        self.play(moves.PAPER)

    def pencils_down(self) -> None:
        self.play(moves.PENCILS_DOWN)

    def roll(self) -> None:
        self.play(next_roll(self.state, self.host.random))

    # Writing.

    @property
    def _writing_task(self) -> tuple[object, ...] | None:
        """Changes when the draft no longer applies."""
        return (self.task, self.seat, self.seen.shake.ending) if self.pad else None

    def _written(self, draft: Draft) -> None:
        """Nobody may write on against a stopped clock."""
        self.remark = None
        self._keep_draft(draft)
        if self.timekeeper.paused:
            self.pause()

    def _keep_draft(self, draft: Draft) -> None:
        self.writer.draft = draft
        self.history.set_note(DRAFT, draft.to_json())

    def hand_in(self) -> None:
        text = self.writer.equation()
        if self.task is not Task.SET_GOAL:
            self.play(moves.write(self.seat, text))
            return
        # An illegal Goal may stand under some rules, but is rarely meant.
        MATCH.play(self.state, self._goal_move)
        try:
            check_legal(text, self.mat.rules)
        except Refusal as problem:
            risk = _("The others can call {call}.", call=self.mat.rules.never_label)
            anyway = (_("Set it anyway"), lambda: self.play(self._goal_move))
            self.tell(Remark(sentences(problem.reason, risk), "problem", anyway))
        else:
            self.play(self._goal_move)

    @property
    def _goal_move(self) -> str:
        return moves.goal(self.seat, self.writer.draft.text, self.writer.draft.cubes)

    def give_up(self) -> None:
        self.play(moves.write(self.seat))

    # Hints.

    def hint(self) -> None:
        seat, are_on = self.seat_to_hint, self.state.setup.hints
        if seat is None:
            raise Refusal(_("There is nothing to hint at now.") if are_on else _("Hints are off."))
        self.remark = self.calls.calling = None
        self.hinting.advance(seat)
        self.carry_on()

    def close_hint(self) -> None:
        self.hinting.clear()
        self.carry_on()

    # Time, and going back in it.

    def pause(self) -> None:
        self.timekeeper.set_paused(not self.timekeeper.paused)
        self.say(_("Paused.") if self.timekeeper.paused else _("Playing."))
        self.carry_on()

    def _time_is_up(self, move: str) -> None:
        """When no more time can be had, what has been written so far is handed in."""
        is_final = move == moves.LATE and not self.mat.rules.clocks.extra
        if is_final and self.task is Task.WRITE:
            with suppress(Refusal):
                self.play(moves.write(self.seat, self.writer.draft.equation))
                return
        self.play(move)

    def undo(self) -> None:
        final = _("There is no going back once time has run out, or others have seen a Solution.")
        why_not = final if earliest(self.history.states) else _("There is nothing to undo.")
        self._seek(rewind.undo_point(self.history), why_not)

    def redo(self) -> None:
        self._seek(rewind.redo_point(self.history), _("There is nothing to redo."))

    def restart(self) -> None:
        self._seek(rewind.restart_point(self.history), _("This shake cannot be restarted."))

    def _seek(self, played: int | None, otherwise: Words) -> None:
        if played is None:
            raise Refusal(otherwise)
        self._drafts_left[self.history.record.played] = self.writer.draft
        self.history.seek(played)
        self._keep_draft(self._drafts_left.get(played, Draft()))
        self._arrive()
        if not self.lesson:
            self.say(sentences(self.news, self._to_do))
