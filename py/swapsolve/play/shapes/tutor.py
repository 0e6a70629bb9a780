"""Hints, claims and warnings: what the table does with the solver's advice."""

from collections.abc import Callable
from functools import partial
from typing import TypeVarTuple

from swapsolve.core.messages import Message, _, ngettext, sentences
from swapsolve.core.refusal import Refusal
from swapsolve.play.controller import Controller, Remark
from swapsolve.play.shapes.advice import Adviser
from swapsolve.play.shapes.game import TOLD
from swapsolve.play.shapes.words import equations_words, picked_words
from swapsolve.shapes.rules.board import places
from swapsolve.shapes.rules.game import CLAIM, DRAW, Move, State, write_move
from swapsolve.shapes.solver.answer import Verdict
from swapsolve.shapes.solver.knowledge import Advice
from swapsolve.shapes.solver.proofs.forms import Proof

Args = TypeVarTuple("Args")

WHICH_CARDS, WHICH_EQUATION = 1, 2


class Tutor:
    def __init__(
        self, game: Controller[State], adviser: Adviser, show_proof: Callable[[Proof], None]
    ) -> None:
        self._game = game
        self._history = game.history
        self._adviser = adviser
        self._show_proof = show_proof
        #: The move that the open hint is about.
        self.hinted: Move | None = None
        if game.hint_step in (WHICH_CARDS, WHICH_EQUATION):
            self.hinted = adviser.knowledge.next_move(game.state)
        if not self.hinted:
            game.close_hint()

    def go_on_with(self, hinted: Move) -> None:
        """A hint has three steps: which cards, which equation, the move itself."""
        if self._game.hint_step == WHICH_CARDS:
            self._game.advance_hint()
            self.tell_hint(hinted)
        else:
            self._game.play(write_move(hinted))

    def tell_hint(self, move: Move) -> None:
        state, letters = self._game.state, self._game.letters
        if self._game.hint_step == WHICH_CARDS:
            text = ngettext("Look at this card.", "Look at these cards.", len(move.swap.old))
            detail = picked_words(state.board, places(state.board, move.swap), letters)
        else:
            text = ngettext("Use this equation.", "Use these equations.", len(move.cards))
            detail = equations_words(state, move.cards, letters)
        self._game.tell(Remark(text, "hint"), detail)

    def explain(self) -> None:
        """Show again why a deal that was claimed can't be won."""
        self._adviser.consult(self._explain)

    def begin_hint(self, advice: Advice) -> None:
        if not advice.line and not advice.proof:
            self._say_no_win_found(advice)
            return
        self._history.set_note(TOLD, True)
        move = None if advice.back else self._adviser.knowledge.next_move(self._game.state)
        if move:
            self.hinted = move
            self._game.advance_hint()
            self.tell_hint(move)
            return
        self._history.count_hint()
        if advice.proof:
            self._offer(_("No moves can win this one."), _("Show why"), self._uphold, advice.proof)
        elif advice.back:
            self._offer_way_back(advice)
        else:
            self._offer(_("Another equation would help."), _("Draw one"), self._game.play, DRAW)

    def rule_on_claim(self, advice: Advice) -> None:
        if advice.proof:
            self._uphold(advice.proof)
        elif advice.verdict is Verdict.WINNABLE:
            self._give_away_that_it_can_be_won()
            self._history.count_mistake("wrong-claim")
            more = _("You may need to draw more.") if self._game.state.pile else None
            raise Refusal(sentences(_("It can be won! Keep looking."), more), "wrong-claim")
        else:
            self.begin_hint(advice)

    def report(self, advice: Advice) -> None:
        if advice.verdict is Verdict.WINNABLE:
            self._give_away_that_it_can_be_won()
            self._game.tell(Remark(_("You can still win from here."), "hint"))
        else:
            self.begin_hint(advice)

    def _give_away_that_it_can_be_won(self) -> None:
        self._history.count_hint()
        self._history.set_note(TOLD, True)

    def warn(self, advice: Advice) -> None:
        if advice.back:
            self.begin_hint(advice)

    def _say_no_win_found(self, advice: Advice) -> None:
        if advice.verdict is Verdict.UNWINNABLE:
            text = _("It can’t be won from here, and I don’t know if it could from the start.")
            self._offer(text, _("Restart"), self._game.restart)
        else:
            unsure = _("I ran out of time, so I don’t know if this can be won.")
            self._game.tell(Remark(unsure, "hint"))

    def _offer_way_back(self, advice: Advice) -> None:
        if advice.verdict is Verdict.UNWINNABLE:
            text = ngettext(
                "It can’t be won from here. It could {count} step ago.",
                "It can’t be won from here. It could {count} steps ago.",
                advice.back,
            )
        else:
            text = ngettext(
                "I can’t find a win from here. I could {count} step ago.",
                "I can’t find a win from here. I could {count} steps ago.",
                advice.back,
            )
        self._offer(text, _("Go back"), self._go_back, advice.back)

    def _go_back(self, swaps: int) -> None:
        """Undo this many swaps, and any draws since them. All can be redone."""
        wanted = self._game.state.step_count - swaps
        self._game.mode.going_back(self._history, to_start=False)
        self._history.seek(sum(state.step_count <= wanted for state in self._history.states) - 1)
        self._game.moved(_("Gone back."))

    def _offer(
        self, text: Message, label: Message, action: Callable[[*Args], None], *args: *Args
    ) -> None:
        self._game.tell(Remark(text, "hint", (label, partial(action, *args))))

    def _uphold(self, proof: Proof) -> None:
        self._game.play(CLAIM)
        self._show_proof(proof)

    def _explain(self, advice: Advice) -> None:
        if advice.proof:
            self._show_proof(advice.proof)
        else:
            self._game.app.notify(_("I ran out of time looking for the reason."))
