"""What the player does at the table: picking, moving, undoing and asking for help."""

from swapsolve.core.refusal import Refusal
from swapsolve.shapes.rules.game import DRAW, Move, keep_move, write_move
from swapsolve.shapes.rules.lemmas import read_lemma
from swapsolve.shapes.rules.moves import NOT_NEIGHBOURS, is_run
from swapsolve.web.shapes.table import words
from swapsolve.web.shapes.table.picks import Picks
from swapsolve.web.shapes.table.pieces_in_play import in_table_order
from swapsolve.web.shapes.table.sitting import Sitting
from swapsolve.web.shapes.table.tutor import Tutor
from swapsolve.web.shapes.table.words import Message
from swapsolve.web.shell.screen import Screen

WARNINGS = "shapes.warnings"


class Playing(Screen):
    """The actions of a game in progress. `Table` adds its beginning, its end and its looks."""

    #: Whether this game is shown in letters whatever the setting, as the algebra chapters are.
    always_letters = False

    picks: Picks
    refused_picks: Picks
    #: The moves that the picks allow, when the player has to choose among them.
    choices: list[Move]
    #: The move just made, and the last thing said. Both last until the next pick.
    made: Move | None
    message: Message | None

    def sit_down(self, sitting: Sitting) -> None:
        self.forget()
        self.sitting = sitting
        self.history = sitting.history
        self._clear_cues()
        self.tutor = Tutor(self, sitting)
        self._warn_if_asked()

    def game_ended(self) -> None:
        raise NotImplementedError

    @property
    def letters(self) -> bool:
        return self.always_letters or self.app.preferences.letters

    @property
    def warns(self) -> bool:
        return self.history.state.deal.is_rectangle and self.profile.setting(WARNINGS, False)

    def on_pick(self, place: str) -> None:
        state, before = self.history.state, self.picks.places
        self._pick(self.picks.with_place(state, int(place)), equation_last=False)
        is_apart = not is_run(state.board, sorted({*before, int(place)}))
        if is_apart and self.picks.places and not self.message:
            self.tell(Message(str(NOT_NEIGHBOURS)))

    def on_pick_equation(self, number: str) -> None:
        if len(self.choices) == 1 and int(number) in self.picks.cards:
            self.play(write_move(self.choices[0]))
        else:
            self._pick(self.picks.with_card(self.history.state, int(number)), equation_last=True)

    def on_nth_equation(self, position: str) -> None:
        numbers = [number for number, _ in in_table_order(self.history.state)]
        if int(position) <= len(numbers):
            self.on_pick_equation(str(numbers[int(position) - 1]))

    def on_choose(self, move: str) -> None:
        self._leave_choices()
        self.play(move)

    def on_put_down(self) -> None:
        self._leave_choices()
        self._clear_cues()
        self.tutor.withdraw_offer()

    def on_draw(self) -> None:
        if self.history.state.pile and not self.history.state.is_over:
            self.play(DRAW)

    def on_bring_lemma(self, proof: str) -> None:
        self.play(keep_move(read_lemma(proof)))
        self.tutor.find_shortcut()

    def on_undo(self) -> None:
        if self.history.can_undo:
            self.history.undo()
            self.went_to_another_position("Undone.")

    def on_redo(self) -> None:
        if self.history.can_redo:
            self.history.redo()
            self.went_to_another_position("Redone.")

    def on_restart(self) -> None:
        self.history.restart()
        self.went_to_another_position("Back at the start.")

    def on_hint(self) -> None:
        if not self.history.state.is_over and not self.tutor.is_thinking:
            self._clear_cues()
            self.tutor.give_hint()

    def on_take_advice(self) -> None:
        self.tutor.take_offer()

    def on_claim(self) -> None:
        self._clear_cues()
        self.tutor.judge_claim()

    def on_check(self) -> None:
        self._clear_cues()
        self.tutor.check_position()

    def on_toggle_warnings(self) -> None:
        self.profile.set_setting(WARNINGS, not self.warns)
        self.tell(Message("I’ll say if a move spoils the game." if self.warns else "No warnings."))
        self._warn_if_asked()

    def play(self, move: str) -> None:
        before = self.history.state
        self.history.play(move)
        state = self.history.state
        self.went_to_another_position(words.move_words(before, state, self.letters))
        if state.last_step and state.last_step is not before.last_step:
            self.made = state.last_step.move

    def went_to_another_position(self, what_happened: str) -> None:
        self._clear_cues()
        self.tutor.position_changed()
        state = self.history.state
        self.sound("win" if state.is_over else "move")
        self.say(what_happened)
        if state.is_over:
            self.game_ended()
        else:
            self.app.announce(words.board_words(state.board, self.letters))
            self._warn_if_asked()

    def tell(self, message: Message, unseen_detail: str = "") -> None:
        self.message = message
        self.say(f"{message.text} {unseen_detail}".strip())

    def refused(self, refusal: Refusal) -> None:
        self.sound("wrong")
        self.tell(Message(str(refusal), "problem"))

    def _pick(self, picks: Picks, equation_last: bool) -> None:
        state = self.history.state
        if state.is_over:
            return
        self._clear_cues()
        self.tutor.withdraw_offer()
        try:
            moves = picks.moves(state, self.letters, equation_last)
        except Refusal as refusal:
            self.history.count_mistake(refusal.kind)
            self.refused_picks = picks
            raise
        if len(moves) == 1 and (equation_last or not picks.may_grow(state)):
            self.play(write_move(moves[0]))
            return
        self.picks, self.choices = picks, moves
        self.sound("tap")
        self.say(words.picks_words(state, picks, self.letters, equation_last))
        if moves:
            may_add = not equation_last and picks.may_grow(state)
            self.tell(Message("Tap its neighbour, or make this:" if may_add else "Which one?"))
        if len(moves) > 1 and equation_last:
            self.app.focus("choice-0")

    def _leave_choices(self) -> None:
        """Their buttons are about to go, so the focus returns to the picked card."""
        if self.choices:
            identities = self.sitting.identities.of(self.history.state)
            self.app.focus(f"card-{identities[self.picks.places[0]]}")

    def _warn_if_asked(self) -> None:
        state = self.history.state
        if self.warns and state.step_count and not state.is_over:
            self.tutor.warn_if_spoilt()

    def _clear_cues(self) -> None:
        self.picks = self.refused_picks = Picks()
        self.choices = []
        self.made = self.message = None
