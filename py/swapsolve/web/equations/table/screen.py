"""The screen at #/equations: what each tap at the table does."""

from dataclasses import replace

import htpy as h
from htpy import Node

from swapsolve.core.refusal import Refusal
from swapsolve.equations.match import moves
from swapsolve.equations.match.allowed import refuse, why_not_bonus, why_not_challenge
from swapsolve.equations.match.game import next_roll
from swapsolve.equations.match.setup import Setup
from swapsolve.equations.match.shake import Phase
from swapsolve.equations.rules.goals import check_legal
from swapsolve.equations.rules.position import Challenge, Zone
from swapsolve.equations.rules.rulesets import STEPS
from swapsolve.web.equations.matches import (
    MATCH,
    SLOT,
    TABLE_LINK,
    begin_match,
    bring_back_match,
    first_setup,
)
from swapsolve.web.equations.table import rewind
from swapsolve.web.equations.table.bar import menu_view, toolbar_view
from swapsolve.web.equations.table.records import HINTED, next_step
from swapsolve.web.equations.table.scene import Scene, Task
from swapsolve.web.equations.table.score_sheet import score_sheet
from swapsolve.web.equations.table.seats import is_callable
from swapsolve.web.equations.table.session import QUIET, MatchScreen
from swapsolve.web.equations.table.view import table_view
from swapsolve.web.equations.variation_picker import variations_explained
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button


class Table(MatchScreen):
    def open(self) -> None:
        history = self.resume(MATCH, SLOT)
        if history is None:
            history = begin_match(self, first_setup(self.profile))
        elif history.state.is_over and not self.route.asks_for_last_game:
            history = begin_match(self, history.state.setup)
        self._is_newcomer = not self.profile.total("equations.shakes")
        self.sit_down(history)
        if self.hinting.was_left_open and (seat := self._seat_to_hint) is not None:
            self._show_hint(seat)

    def view(self) -> Node:
        is_first_game = self._is_newcomer and not self.history.record.replaced
        is_default = is_first_game and self.match.setup == first_setup(self.profile)
        scene = Scene(
            self.match,
            self.news,
            self.draft,
            self.timekeeper.dial(),
            self.selected,
            self.wants_bonus,
            self.hinting.current,
            self.hinting.has_more,
            is_newcomer=is_default and not self.history.moves,
            next_step=next_step(self.profile, self.match),
        )
        return table_view(scene)

    def toolbar(self) -> Node:
        may_hint = self._seat_to_hint is not None
        return toolbar_view(
            self.history, self.timekeeper.dial(), may_hint, self.hinting.is_thinking
        )

    def menu(self) -> Node:
        return menu_view(self.history, is_quiet=self.profile.setting(QUIET))

    # Before the first move.

    def on_pick(self, choice: str) -> None:
        self.play(moves.pick(self.seat, choice))

    def on_no_goal(self) -> None:
        self.play(moves.no_goal(self.seat))

    def on_set_goal_anyway(self) -> None:
        self.app.close_dialog()
        self.play(moves.goal(self.seat, self.draft.text, self.draft.cubes))

    def _set_goal(self) -> None:
        """An illegal Goal may stand under some rules, but is rarely meant."""
        move = moves.goal(self.seat, self.draft.text, self.draft.cubes)
        MATCH.play(self.match, move)
        try:
            check_legal(self.draft.text, self.match.shake.rules)
        except Refusal as problem:
            warning = h.div(".stack")[
                h.p[f"{problem} The others can call {self.match.shake.rules.never_label}."],
                button("Change it", act("close_dialog"), kind="primary", data_autofocus=True),
                button("Set it anyway", act("set_goal_anyway")),
            ]
            self.app.open_dialog("This Goal is illegal", lambda: warning)
        else:
            self.play(move)

    # Moving cubes.

    def dropped(self, cube: str, zone: str) -> None:
        if zone == Zone.GOAL:
            self.on_write_cube(cube)
        elif self.task is Task.WATCH:
            raise Refusal(f"Wait for {self.match.name(self.seat)} to move.")
        else:
            self.play(moves.place(self.seat, int(cube), Zone(zone)))

    def on_bonus(self) -> None:
        refuse(why_not_bonus(self.match, self.seat))
        if self.selected is None:
            self.wants_bonus = not self.wants_bonus
        else:
            self.on_bonus_cube(str(self.selected))

    def on_bonus_cube(self, cube: str) -> None:
        self.play(moves.bonus(self.seat, int(cube)))

    # Challenging and writing.

    def on_challenge(self, seat: str, kind: str) -> None:
        challenger, challenge = int(seat), Challenge(kind)
        if not is_callable(self.match, challenger, challenge):
            refuse(why_not_challenge(self.match, challenger, challenge))
        self.play(moves.challenge(challenger, challenge))

    def on_side(self, seat: str, side: str) -> None:
        self.play(moves.side(int(seat), agree=side == "with"))

    def on_begin(self, seat: str) -> None:
        self.play(moves.begin(int(seat)))

    def on_paper(self) -> None:
        self.play(moves.PAPER)

    def on_pencils_down(self) -> None:
        self.play(moves.PENCILS_DOWN)

    def on_hand_in(self) -> None:
        if not self.draft.text.strip():
            raise Refusal("Tap some cubes first, or type.")
        if self.task is Task.SET_GOAL:
            self._set_goal()
        else:
            self.play(moves.write(self.seat, self.draft.text))

    def on_give_up(self) -> None:
        self.play(moves.write(self.seat))

    def on_roll(self) -> None:
        self.play(next_roll(self.match, self.random))

    # Hints.

    @property
    def _seat_to_hint(self) -> int | None:
        """The person who has to act or, while a computer is to move, one who could challenge."""
        match = self.match
        if not match.setup.hints:
            return None
        if self.task in (Task.PICK, Task.SET_GOAL, Task.MOVE, Task.TAKE_SIDE, Task.WRITE):
            return None if match.shake.on_paper else self.seat
        watchers = (seat for seat in match.setup.people if seat != match.shake.mover)
        return next(watchers, None) if match.shake.phase is Phase.MOVING else None

    def on_hint(self) -> None:
        seat = self._seat_to_hint
        if seat is None:
            hints_are_on = self.match.setup.hints
            raise Refusal("There is nothing to hint at now." if hints_are_on else "Hints are off.")
        if not self.hinting.was_left_open and not self.hinting.is_thinking:
            self.history.count_hint()
            self.history.set_note(HINTED, len(self.match.shakes))
        self._show_hint(seat)

    def _show_hint(self, seat: int) -> None:
        # The computers wait while the hint is read.
        self.computers.stop()
        self.hinting.step(seat)

    def on_follow_hint(self) -> None:
        hint = self.hinting.current
        if hint and hint.move:
            self.play(hint.move)

    def on_close_hint(self) -> None:
        self.hinting.clear()
        self.carry_on()

    # The match as a whole.

    def on_pause(self) -> None:
        self.timekeeper.set_paused(not self.timekeeper.paused)
        self.say("Paused." if self.timekeeper.paused else "Playing.")
        self.carry_on()

    def on_undo(self) -> None:
        point = rewind.undo_point(self.history)
        if point is None and rewind.earliest(self.history):
            raise Refusal("Everyone has seen the Solutions, so there is no going back.")
        self._go_to(point, "There is nothing to undo.")

    def on_redo(self) -> None:
        self._go_to(rewind.redo_point(self.history), "There is nothing to redo.")

    def on_restart(self) -> None:
        self._go_to(rewind.restart_point(self.history), "This shake cannot be restarted.")

    def _go_to(self, point: int | None, otherwise: str) -> None:
        if point is None:
            raise Refusal(otherwise)
        self.seek(point)

    def on_show_scores(self) -> None:
        self.app.open_dialog("Score sheet", lambda: score_sheet(self.match))

    def on_show_variations(self) -> None:
        chosen = self.match.shake.rules.variations
        self.app.open_dialog("Variations in this shake", lambda: variations_explained(chosen))

    def on_flip_reading(self) -> None:
        self.profile.set_setting(QUIET, not self.profile.setting(QUIET))

    def on_play_again(self) -> None:
        self._begin_another(self.match.setup)

    def on_first_step(self) -> None:
        self._begin_another(replace(self.match.setup, rules=STEPS[0]))

    def on_move_up(self) -> None:
        if step := next_step(self.profile, self.match):
            self._begin_another(replace(self.match.setup, rules=step))

    def _begin_another(self, setup: Setup) -> None:
        self.hidden()
        begin_match(self, setup)
        self.app.go(TABLE_LINK, replace=True)

    def on_bring_back(self) -> None:
        bring_back_match(self.app)
