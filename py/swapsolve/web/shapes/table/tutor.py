"""Hints, claims and warnings: all that the table asks the solver, and what it does with answers."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from swapsolve.core.refusal import Refusal
from swapsolve.shapes.rules.board import places
from swapsolve.shapes.rules.game import CLAIM, DRAW, Move, write_move
from swapsolve.shapes.solver.answer import Line, Verdict
from swapsolve.shapes.solver.knowledge import Advice, Knowledge
from swapsolve.shapes.solver.proofs.forms import Proof
from swapsolve.storage.record import HINT_STEP
from swapsolve.web.shapes.table import jobs
from swapsolve.web.shapes.table.sitting import Sitting
from swapsolve.web.shapes.table.words import Message, cards_words, picked_words
from swapsolve.web.ui.wording import counted

if TYPE_CHECKING:
    from swapsolve.web.shapes.table.playing import Playing

WHICH_CARDS, WHICH_EQUATION = 1, 2
_ADVICE, _BACKGROUND, _PAR = "advice", "background", "par"
_UNSURE = "I ran out of time, so I don’t know if this can be won."


class Hint(NamedTuple):
    move: Move
    #: How much of it is shown: WHICH_CARDS or WHICH_EQUATION.
    stage: int


class Tutor:
    def __init__(self, table: "Playing", sitting: Sitting) -> None:
        self._table = table
        self._sitting = sitting
        self.hint: Hint | None = None
        #: What the last hint or warning offered to do; one more Hint does it.
        self._offered: Callable[[], None] | None = None
        stage = sitting.history.note(HINT_STEP)
        move = stage in (WHICH_CARDS, WHICH_EQUATION) and sitting.knowledge.next_move(sitting.state)
        if move:
            self._show(Hint(move, stage))

    @property
    def is_thinking(self) -> bool:
        return self._table.waiting(_ADVICE)

    @property
    def is_finding_par(self) -> bool:
        return self._table.waiting(_PAR)

    def position_changed(self) -> None:
        self._table.forget(_ADVICE, _BACKGROUND)
        if self.hint:
            self._sitting.history.set_note(HINT_STEP, 0)
        self.hint = self._offered = None

    def find_par(self, then: Callable[[], None]) -> None:
        sitting = self._sitting
        if sitting.state.claimed or (sitting.knowledge.proved and sitting.knowledge.best):
            return

        def learn(found: Knowledge) -> None:
            sitting.learn(sitting.knowledge.bettered_by(found, sitting.state.board))
            then()

        seconds = jobs.PAR_SECONDS_AFTER if sitting.state.is_won else jobs.PAR_SECONDS_IN_PLAY
        self._table.ask(jobs.find_par, sitting.state.deal, seconds, then=learn, key=_PAR)

    def find_shortcut(self) -> None:
        """Look for a win that the lemmas on the table make shorter, for hints to follow."""
        sitting, state = self._sitting, self._sitting.state
        favoured = sitting.knowledge.favoured_cards(state)
        equations = [rule.equation for rule in state.rules if rule.cards[0] in favoured]
        equations += [lemma.equation for lemma in state.lemmas]

        def learn(line: Line) -> None:
            known = sitting.knowledge.way_on(state.board)
            if line and (not known or len(line) < len(known)):
                sitting.learn(sitting.knowledge._replace(detour=line))

        self._table.ask(jobs.find_win, state.board, equations, then=learn, key=_BACKGROUND)

    def give_hint(self) -> None:
        """Each call goes one stage further: which cards, which equation, the move itself."""
        if self._offered:
            self._offered()
        elif self.hint is None:
            self._consult(self._begin_hint)
        elif self.hint.stage == WHICH_CARDS:
            self._show(self.hint._replace(stage=WHICH_EQUATION))
        else:
            self._table.play(write_move(self.hint.move))

    def take_offer(self) -> None:
        if self._offered:
            self._offered()

    def withdraw_offer(self) -> None:
        self._offered = None

    def judge_claim(self) -> None:
        self._consult(self._rule_on_claim)

    def check_position(self) -> None:
        self._consult(self._report)

    def warn_if_spoilt(self) -> None:
        self._consult(self._warn, quietly=True)

    def explain(self) -> None:
        """Show again why a deal that was claimed can't be won."""
        self._consult(lambda advice: self._show_proof(advice.proof))

    def _consult(self, then: Callable[[Advice], None], quietly: bool = False) -> None:
        sitting = self._sitting
        state, knowledge = sitting.state, sitting.knowledge
        if knowledge.can_guide(state):
            then(Advice(Verdict.WINNABLE, knowledge.way_on(state.board)))
            return

        def learn(advice: Advice) -> None:
            if advice.line:
                sitting.learn(sitting.knowledge._replace(detour=advice.line))
            if not quietly:
                self._table.message = None
            then(advice)

        if not quietly:
            self._table.forget(_BACKGROUND)
            self._table.tell(Message("Thinking…", "hint"))
        played, favoured = state.boards, knowledge.favoured_cards(state)
        spent = state.used if knowledge.has_strayed(state) else frozenset()
        question = (state.deal, played, favoured, spent, knowledge.nearest_line(played))
        key = _BACKGROUND if quietly else _ADVICE
        self._table.ask(jobs.find_advice, *question, then=learn, key=key)

    def _begin_hint(self, advice: Advice) -> None:
        sitting = self._sitting
        if not advice.line and not advice.proof:
            self._say_no_win_found(advice)
            return
        sitting.history.count_hint()
        if advice.proof:
            text = "No moves can win this one."
            self._offer(text, "Show why", lambda: self._uphold(advice))
        elif advice.back:
            self._offer_way_back(advice)
        elif move := sitting.knowledge.next_move(sitting.state):
            sitting.reveal_winnable()
            self._show(Hint(move, WHICH_CARDS))
        else:
            self._offer("Another equation would help.", "Draw one", lambda: self._table.play(DRAW))

    def _show(self, hint: Hint) -> None:
        self.hint = hint
        self._sitting.history.set_note(HINT_STEP, hint.stage)
        state, swap, letters = self._sitting.state, hint.move.swap, self._table.letters
        if hint.stage == WHICH_CARDS:
            text = "Look at this card." if len(swap.old) == 1 else "Look at these cards."
            detail = picked_words(state.board, places(state.board, swap), letters)
        else:
            text = "Use this equation." if len(hint.move.cards) == 1 else "Use these equations."
            detail = cards_words(state, hint.move.cards, letters)
        self._table.tell(Message(text, "hint"), f"{detail.capitalize()}.")

    def _rule_on_claim(self, advice: Advice) -> None:
        if advice.proof:
            self._uphold(advice)
        elif advice.verdict is Verdict.WINNABLE:
            self._sitting.reveal_winnable()
            self._sitting.history.count_mistake("wrong-claim")
            more = " You may need to draw more." if self._sitting.state.pile else ""
            raise Refusal(f"It can be won! Keep looking.{more}")
        else:
            self._report(advice)

    def _report(self, advice: Advice) -> None:
        if advice.verdict is Verdict.WINNABLE:
            self._sitting.history.count_hint()
            self._sitting.reveal_winnable()
            self._table.tell(Message("You can still win from here.", "hint"))
        else:
            self._begin_hint(advice)

    def _warn(self, advice: Advice) -> None:
        if advice.back and self._table.warns:
            self._begin_hint(advice)

    def _say_no_win_found(self, advice: Advice) -> None:
        if advice.verdict is Verdict.UNWINNABLE:
            text = "It can’t be won from here, and I don’t know if it could from the start."
            self._offer(text, "Restart", self._table.on_restart)
        else:
            self._table.tell(Message(_UNSURE, "hint"))

    def _offer_way_back(self, advice: Advice) -> None:
        def go_back() -> None:
            self._sitting.take_back(advice.back)
            self._table.went_to_another_position("Gone back.")

        self._sitting.reveal_winnable()
        is_sure = advice.verdict is Verdict.UNWINNABLE
        here = "It can’t be won from here. It" if is_sure else "I can’t find a win from here. I"
        self._offer(f"{here} could {counted(advice.back, 'step')} ago.", "Go back", go_back)

    def _offer(self, text: str, label: str, action: Callable[[], None]) -> None:
        self._offered = action
        self._table.tell(Message(text, "hint", (label, "take_advice")))

    def _uphold(self, advice: Advice) -> None:
        self._table.play(CLAIM)
        self._show_proof(advice.proof)

    def _show_proof(self, proof: Proof | None) -> None:
        from swapsolve.shapes.solver.proofs.reasons import explain
        from swapsolve.web.shapes.proof import proof_view

        if proof is None:
            self._table.app.notify("I ran out of time looking for the reason.")
            return
        deal = self._sitting.state.deal
        about = (deal.board, deal.equations, proof, self._table.letters)
        picture = proof_view(*about)
        self._table.app.open_dialog("It can’t be won", lambda: picture)
        self._table.say(explain(*about).text)
