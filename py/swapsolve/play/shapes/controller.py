"""One game of Shape Exchange in play: what is picked, and what each tap does."""

from collections.abc import Callable

from swapsolve.core.messages import Words, _
from swapsolve.core.refusal import Refusal
from swapsolve.play.controller import Controller, Remark
from swapsolve.play.course import InCourse
from swapsolve.play.ideas import Idea
from swapsolve.play.mode import Mode
from swapsolve.play.shapes import words
from swapsolve.play.shapes.advice import Adviser
from swapsolve.play.shapes.game import HONEST, TOLD
from swapsolve.play.shapes.guide import GROW, IDEAS, SHORTCUT, UNDO, Guide
from swapsolve.play.shapes.identities import Identities
from swapsolve.play.shapes.picks import Picks
from swapsolve.play.shapes.saved import keep_lemma, kept_lemmas, note_knows_growing
from swapsolve.play.shapes.tutor import WHICH_CARDS, Tutor
from swapsolve.play.stars import Result
from swapsolve.shapes.puzzles.first_deals import GROWING_LESSON
from swapsolve.shapes.rules.cards import Equation
from swapsolve.shapes.rules.game import DRAW, Move, State, can_keep, keep_move, write_move
from swapsolve.shapes.rules.lemmas import Lemma, lemma_from, read_lemma
from swapsolve.shapes.rules.moves import NOT_NEIGHBOURS, is_run
from swapsolve.shapes.solver.knowledge import Advice
from swapsolve.shapes.solver.proofs.forms import Proof
from swapsolve.storage.history import History
from swapsolve.storage.profile import Setting

WARNINGS = Setting("shapes.warnings", False)
LEMMAS_OFFERED = 2


class ShapesController(Controller[State]):
    def __init__(
        self, mode: Mode, history: History[State], show_proof: Callable[[Proof], None]
    ) -> None:
        super().__init__(mode, history)
        self.identities = Identities(history.state.deal.board)
        self.adviser = Adviser(self.host, history)
        self.tutor = Tutor(self, self.adviser, show_proof)
        self.guide = Guide(self, self.adviser)
        self.picks = self.refused_picks = Picks()
        #: The moves that the picks allow, when the player has to choose among them.
        self.choices: list[Move] = []
        #: The move just made. It lasts until the next pick.
        self.made: Move | None = None
        self._lemmas = kept_lemmas(self.host.profile) if mode.offers_extras else []

    # What the table shows.

    @property
    def may_claim(self) -> bool:
        return self.history.note(HONEST)

    @property
    def warns(self) -> bool:
        return self.state.deal.is_rectangle and self.host.profile.setting(WARNINGS)

    @property
    def shown_par(self) -> int | None:
        """A par would give away that an honest deal can be won, so it waits until that is out."""
        is_secret = self.may_claim and not (self.is_over or self.history.note(TOLD))
        return None if is_secret else self.adviser.knowledge.par

    @property
    def equations(self) -> list[tuple[int, Equation]]:
        """Shape equations stand before colour equations, however they were drawn."""
        return sorted(self.state.hand.items(), key=lambda item: item[1].is_colour)

    @property
    def hinted_picks(self) -> Picks:
        picks = Picks.of(self.state, self.tutor.hinted) if self.tutor.hinted else Picks()
        return picks._replace(cards=()) if self.hint_step == WHICH_CARDS else picks

    @property
    def pointed_at(self) -> str:
        """The id of the control under the guiding hand, which keeps out of a hint's way."""
        if self.tutor.hinted or (self.remark and self.remark.offer):
            return ""
        if self._lemmas and self.offered_lemmas and self.known.should_show(SHORTCUT):
            return "lemma-0"
        if not self.guide.shown:
            return ""
        return self.guide.next_control(self.picks, self.choices, self.identities.of(self.state))

    @property
    def is_led(self) -> bool:
        return self.guide.shown not in ("", UNDO)

    @property
    def ideas(self) -> tuple[Idea, ...]:
        # A card that was grown by mistake has taught nothing.
        return tuple(one for one in IDEAS if one is not GROW or self.guide.deal_needs_growing)

    @property
    def is_dead_end(self) -> bool:
        state = self.state
        has_moved = state.step_count > 0 and not (state.is_over or state.pile)
        return has_moved and self.guide.is_stuck and state.board not in self.adviser.knowledge.best

    @property
    def offered_lemmas(self) -> list[Lemma]:
        """Kept lemmas that hold here and could be used now, the greatest shortcuts first."""
        fitting = (lemma for lemma in self._lemmas if lemma.equation.left in self.state.board)
        usable = {lemma.equation: lemma for lemma in fitting if can_keep(self.state, lemma)}
        return sorted(usable.values(), key=lambda lemma: -len(lemma.rows))[:LEMMAS_OFFERED]

    @property
    def new_lemma(self) -> Lemma | None:
        """The win as a card to keep. A course offers that only once its cards are letters."""
        is_too_soon = isinstance(self.mode, InCourse) and not self.mode.always_letters
        lemma = self.mode.offers_extras and not is_too_soon and lemma_from(self.state.boards)
        return (
            lemma if lemma and lemma not in self._lemmas and can_keep(self.state, lemma) else None
        )

    @property
    def result(self) -> Result:
        state, par = self.state, self.adviser.knowledge.par
        made_par = self._spotted_it if state.claimed else par is not None and state.score <= par
        return Result(True, self.history.record.hints, made_par)

    def prompt(self) -> Remark:
        state = self.state
        if state.is_over:
            return Remark(words.as_algebra(state) if self.letters else "")
        if self.adviser.is_thinking:
            return Remark(_("Thinking…"), "hint", (_("Stop"), self.adviser.stop))
        if self.picks != Picks():
            return Remark(words.next_pick_words(state, self.picks))
        if isinstance(shown := self.guide.shown, Move) and shown.swap.grows:
            return Remark(_("Stuck? Swap backward, and one card grows into two."))
        if self.mode.intro and not state.step_count and state.rules:
            return Remark(self.mode.intro)
        return Remark(self._stuck_words or words.aim_words(state.deal))

    def move_words(self, before: State) -> Words:
        return words.move_words(before, self.state, self.letters)

    def position_words(self) -> Words:
        return words.board_words(self.state.board, self.letters)

    def ending_words(self) -> tuple[Words, Words]:
        if self.state.claimed and not self._spotted_it:
            return _("It can’t be won."), _("Next time, see if you can spot it first.")
        known, is_searching = self.adviser.knowledge, self.adviser.is_finding_par
        return words.headline(self.state), words.score_against_par(self.state, known, is_searching)

    # What the player does.

    def pick(self, place: int) -> None:
        is_apart = not is_run(self.state.board, sorted({*self.picks.places, place}))
        self._pick(self.picks.with_place(self.state, place), equation_last=False)
        if is_apart and self.picks.places and not self.remark:
            self.tell(Remark(NOT_NEIGHBOURS))

    def pick_equation(self, number: int) -> None:
        if len(self.choices) == 1 and number in self.picks.cards:
            self.play(write_move(self.choices[0]))
        else:
            self._pick(self.picks.with_card(self.state, number), equation_last=True)

    def pick_nth_equation(self, position: int) -> None:
        for number, _card in self.equations[position - 1 : position]:
            self.pick_equation(number)

    def bring_together(self, place: int, number: int) -> None:
        """A card was dragged to an equation, or the other way. Only those who know how can grow."""
        may_grow = self.known.knows(GROW) or self.guide.deal_needs_growing
        picks = self.picks.brought_together(self.state, place, number, may_grow)
        self._pick(picks, equation_last=True)

    def pick_pair(self, place: int, other: int) -> None:
        """One card was dragged to another."""
        self.picks = self.picks._replace(places=(place,))
        self.pick(other)

    def choose(self, move: str) -> None:
        self.put_down()
        self.play(move)

    def put_down(self) -> None:
        if self.choices:
            # Their buttons are about to go, so the focus returns to the picked card.
            self.app.focus(f"card-{self.identities.of(self.state)[self.picks.places[0]]}")
        self._clear_cues()

    def draw(self) -> None:
        if self.state.pile and not self.is_over:
            self.play(DRAW)

    def bring_lemma(self, proof: str) -> None:
        self.play(keep_move(read_lemma(proof)))
        self.adviser.find_shortcut()

    def keep_lemma(self) -> None:
        if lemma := self.new_lemma:
            keep_lemma(self.host.profile, lemma)
            self._lemmas.append(lemma)
            self.tell(Remark(_("Kept! It is a shortcut wherever these equations are dealt.")))
            self.app.focus("next")

    def hint(self) -> None:
        if self.is_over or self.adviser.is_thinking:
            return
        # One more Hint does what the last one offered.
        if self.remark and self.remark.tone == "hint" and self.remark.offer:
            self.take_offer()
        elif hinted := self.tutor.hinted:
            self._clear_cues()
            self.tutor.go_on_with(hinted)
        else:
            self._ask_adviser(self.tutor.begin_hint)

    def claim(self) -> None:
        self._ask_adviser(self.tutor.rule_on_claim)

    def check(self) -> None:
        self._ask_adviser(self.tutor.report)

    def toggle_warnings(self) -> None:
        self.host.profile.set_setting(WARNINGS, not self.warns)
        self.adviser.stop()
        said = _("I’ll say if a move spoils the game.") if self.warns else _("No warnings.")
        self.tell(Remark(said))
        self._warn_if_asked()

    # The course of a game.

    def start(self) -> None:
        if self.tutor.hinted:
            self.tutor.tell_hint(self.tutor.hinted)
        self.adviser.find_par(then=self._par_found)
        self.guide.look_ahead()
        self._warn_if_asked()
        super().start()

    def play(self, move: str) -> None:
        before = self.state.last_step
        super().play(move)
        step = self.state.last_step
        self.made = step.move if step and step is not before else None

    def position_changed(self) -> None:
        self._clear_cues()
        self.adviser.stop()
        self.tutor.hinted = None
        if self.is_over:
            self.adviser.find_par(then=self._par_found)
        elif stuck := self._stuck_words:
            self.app.say(stuck)
        self.guide.look_ahead()
        self._warn_if_asked()

    def record_result(self) -> None:
        state, mode = self.state, self.mode
        if self._spotted_it or not state.claimed:
            self.history.count_once("over", "shapes.claims" if state.claimed else "shapes.wins")
        if isinstance(mode, InCourse):
            teaches_growing = mode.chapter.id == "grow"
        else:
            teaches_growing = state.deal == GROWING_LESSON[0]
        if teaches_growing and any(step.move.swap.grows for step in state.steps):
            note_knows_growing(self.host.profile)
        super().record_result()

    @property
    def _stuck_words(self) -> Words:
        return words.stuck_words(self.state) if self.guide.is_stuck else ""

    @property
    def _spotted_it(self) -> bool:
        """Whether a claim was the player's own, and not what a hint had told them."""
        return not self.history.note(TOLD)

    def _par_found(self) -> None:
        if self.is_over:
            self.record_result()
            self.app.announce(self.ending_words()[1])

    def _ask_adviser(self, then: Callable[[Advice], None]) -> None:
        self._clear_cues()
        self.adviser.consult(then)
        if self.adviser.is_thinking:
            self.app.say(self.prompt().text)

    def _pick(self, picks: Picks, equation_last: bool) -> None:
        state = self.state
        if state.is_over:
            return
        self._clear_cues()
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
        self.app.sound("tap")
        self.app.say(words.picks_words(state, picks, self.letters, equation_last))
        if moves:
            may_add = not equation_last and picks.may_grow(state)
            self.tell(Remark(_("Tap its neighbour, or make this:") if may_add else _("Which one?")))
        if len(moves) > 1 and equation_last:
            self.app.focus("choice-0")

    def _warn_if_asked(self) -> None:
        if self.warns and self.state.step_count and not self.is_over:
            self.adviser.consult(self.tutor.warn, quietly=True)

    def _clear_cues(self) -> None:
        self.picks = self.refused_picks = Picks()
        self.choices = []
        self.made = self.remark = None
