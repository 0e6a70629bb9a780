"""Plays a game of Balance: what is picked, the sum being asked, the line being written."""

from dataclasses import dataclass, field

from swapsolve.balance.notation.cards import Number
from swapsolve.balance.notation.reading import read_number
from swapsolve.balance.notation.writing import MINUS
from swapsolve.balance.rules import game
from swapsolve.balance.rules.game import State
from swapsolve.balance.rules.mistakes import MISTAKE_NAMES, Place, WrongLine
from swapsolve.balance.rules.moves import Move, Sum, Verb, equation_cards, evident
from swapsolve.balance.rules.solutions import Verdict
from swapsolve.balance.solver.hints import Hint, hint
from swapsolve.core.messages import Message, Words, _, listed, ngettext, sentences
from swapsolve.core.refusal import Refusal
from swapsolve.play.balance import words
from swapsolve.play.balance.game import GUIDED, PAR, find_par
from swapsolve.play.balance.ideas import IDEAS
from swapsolve.play.controller import Controller, Remark
from swapsolve.play.ideas import Idea
from swapsolve.play.mode import Mode
from swapsolve.play.stars import FIRST_TRY, PAR_NAME, Result
from swapsolve.storage.history import History
from swapsolve.storage.record import DRAFT

#: The id of the box that answers and lines are typed in.
ENTRY = "entry"
_IDEA, _TELLING = 1, 2
#: Long enough to see the scale tip, or the answer stand alone.
_PAUSE_SECONDS = 1.2


@dataclass
class Asking:
    """A move that waits for its sums."""

    move: Move
    questions: list[Sum]
    answers: list[Number] = field(default_factory=list)

    @property
    def question(self) -> Sum:
        return self.questions[len(self.answers)]


class BalanceController(Controller[State]):
    def __init__(self, mode: Mode, history: History[State]) -> None:
        super().__init__(mode, history)
        self._put_down()
        #: What is in the box. A half-written line is saved with the game.
        self.typed = "".join(map(str, history.note(DRAFT)))
        #: Whether the scale shows the first balance again, with the answer swapped in.
        self.is_checking = self.is_over
        self._is_lesson = history.note(GUIDED) and not mode.is_solved
        self._hint: tuple[State, Hint | None] | None = None

    def _put_down(self) -> None:
        self.picked: Place | None = None
        self.picked_equation: int | None = None
        self.is_splitting = False
        self.asking: Asking | None = None
        self.wrong: WrongLine | None = None

    # What the table shows.

    @property
    def shapes(self) -> bool:
        return self.state.deal.look.has_shapes and not self.letters

    @property
    def par(self) -> int | None:
        return max(self.history.note(PAR), 0) or None

    @property
    def par_name(self) -> Message:
        return PAR_NAME if self.par or self.host.waiting("par") else FIRST_TRY

    @property
    def may_claim(self) -> bool:
        position = self.state.position
        return Move(Verb.NONE) in game.on_offer(self.state) and bool(evident(position.scale))

    @property
    def advice(self) -> Hint | None:
        if not self._hint or self._hint[0] is not self.state:
            self._hint = self.state, None if self.is_over else hint(self.state)
        return self._hint[1]

    @property
    def is_led(self) -> bool:
        """Whether the hand shows the next move: all of a lesson's, or one of a new kind."""
        if self.is_over or self._is_lesson:
            return not self.is_over
        waiting, state = self.state.position.waiting, self.state
        if waiting:
            return not self.known.knows(IDEAS[waiting.verb])
        new = {verb for verb, idea in IDEAS.items() if self.known.should_show(idea)}
        # Finding the teacher's move takes time, so first see whether it could be new.
        if state.held or not (new and any(move.verb in new for move in game.on_offer(state))):
            return False
        move = self.advice.turn.move if self.advice and self.advice.turn else None
        return bool(move and move.verb in new and (not self.asking or self.asking.move == move))

    @property
    def ideas(self) -> tuple[Idea, ...]:
        return tuple(IDEAS.values())

    @property
    def is_dead_end(self) -> bool:
        return self.history.can_undo and not (self.is_over or game.on_offer(self.state))

    def moves_of_picked(self) -> list[Move]:
        moves = game.on_offer(self.state) if self.picked else []
        return [move for move in moves if (move.side, move.at) == self.picked]

    def targets(self) -> dict[Place, Move]:
        """The cards that a tap would now finish a move with."""
        if self.asking:
            return {}
        if self.picked:
            joins = (move for move in self.moves_of_picked() if move.verb is Verb.JOIN)
            return {(move.side, int(move.number)): move for move in joins}
        return {
            (move.side, move.at): move
            for move in game.on_offer(self.state)
            if move.at is not None
            and (move.verb is Verb.MATCH or _swaps_by(move, self.picked_equation))
        }

    def prompt(self) -> Remark:
        state = self.state
        if self.is_over:
            return Remark(self._check_words())
        if self.hint_step and self.advice:
            return Remark(self._hint_words(self.advice), "hint")
        if self.asking:
            return Remark(_("Work it out."))
        if state.position.waiting:
            return Remark(_("It tips! Do the same to the other pan."))
        if self.mode.intro and not self.history.can_undo:
            return Remark(self.mode.intro)
        if self.may_claim:
            return Remark(_("Only the numbers can differ. What does that tell you?"))
        if state.held:
            return Remark(_("Write the next line."))
        if state.position.other:
            return Remark(_("Find what both letters are worth."))
        if self.shapes:
            return Remark(_("Leave one shape alone against one number."))
        return Remark(_("Leave one letter alone against one number."))

    def position_words(self) -> Words:
        state = self.state
        balances = (*state.position.balances, *state.deal.cards)
        if state.position.waiting:
            left, right = (self._shown(state.deal.writer.pan(pan)) for pan in balances[0])
            return _("Left pan: {left}. Right pan: {right}.", left=left, right=right)
        return "; ".join(self._shown(state.deal.writer.balance(each)) for each in balances)

    def move_words(self, before: State) -> Words:
        return self.prompt().text if self.state.position.waiting else ""

    @property
    def result(self) -> Result:
        record, par = self.history.record, self.par
        wrong = sum(count for kind, count in record.mistakes.items() if kind in MISTAKE_NAMES)
        # Where there is no par, as in written form, its star is for making no mistake.
        is_perfect = self.state.score <= par if par else not (wrong or self.host.waiting("par"))
        return Result(True, record.hints, wrong, is_perfect)

    def ending_words(self) -> tuple[Words, Words]:
        state, deal = self.state, self.state.deal
        found = [f"{x} = {deal.writer.number(n)}" for x, n in state.position.answers.items()]
        headline = listed(map(self._shown, found))
        if deal.verdict is Verdict.NONE:
            headline = _("Right: it can’t be won.")
        elif deal.verdict is Verdict.ALL:
            is_pair = len(deal.lines) > 1
            headline = _("Right: many pairs work.") if is_pair else _("Right: any number works.")
        if state.held:
            wrong = self.result.wrong_tries
            return headline, ngettext("{count} wrong line", "{count} wrong lines", wrong)
        moves = ngettext("{count} move.", "{count} moves.", state.score)
        return headline, sentences(moves, _("Par is {par}.", par=self.par) if self.par else None)

    def _check_words(self) -> Words:
        if self.state.position.claim:
            return self.position_words()
        return _(
            "Check: {sums} ✓", sums="; ".join(sums for sums, _is in game.checks(self.state.deal))
        )

    def _shown(self, text: str) -> str:
        return words.shown(text, self.shapes)

    # Taps and drags.

    def pick(self, side: int, at: int) -> None:
        if self.is_over:
            return
        place, waiting = (side, at), self.state.position.waiting
        self.asking = None
        if move := self.targets().get(place):
            self.attempt(move)
        elif waiting:
            self.match(side)
        elif self.picked_equation is not None:
            raise Refusal(_("That equation can’t swap this card."))
        else:
            was = self.picked
            self.put_down()
            self.picked = None if was == place else place

    def pick_equation(self, number: int) -> None:
        state = self.state
        if self.is_over or number >= len(equation_cards(state.position, state.deal)):
            return
        if state.position.waiting:
            raise Refusal(_("Do the same to the other pan first."))
        if not self.picked:
            was = self.picked_equation
            self.put_down()
            self.picked_equation = None if was == number else number
            return
        move = next((move for move in self.moves_of_picked() if _swaps_by(move, number)), None)
        if not move:
            raise Refusal(_("That equation can’t swap this card."))
        self.attempt(move)

    def match(self, side: int) -> None:
        """Finish a move on the pan that waits for it."""
        waiting = self.state.position.waiting
        if waiting and side != waiting.side:
            raise Refusal(_("Do the same to the other pan first."))
        if waiting and self.advice and self.advice.turn:
            self.attempt(self.advice.turn.move)
        elif waiting:
            self.attempt(game.on_offer(self.state)[0])

    def choose(self, move: str) -> None:
        self.attempt(game.read_move(move)[0])

    def split(self) -> None:
        self.is_splitting = True

    def put_down(self) -> None:
        if self.asking:
            self.typed = ""
        self._put_down()
        self.remark = None
        self.app.sound("tap")

    def attempt(self, move: Move) -> None:
        """Make a move, once any sums that it needs are done."""
        try:
            questions = game.questions(self.state, move)
        except Refusal as refusal:
            self.history.count_mistake(refusal.kind)
            raise
        if not questions:
            self.play(game.write_move(move))
            return
        self.asking, self.typed, self.remark = Asking(move, questions), "", None
        self._ask(self.asking)

    def _ask(self, asking: Asking) -> None:
        self.app.say(self._shown(words.sum_text(asking.question, self.state.deal.writer)))
        self.app.focus(ENTRY)

    # Typing.

    def type(self, text: str) -> None:
        self.typed = text
        if self.state.held:
            self.history.set_note(DRAFT, list[object]([text] if text else []))

    def enter(self) -> None:
        if self.asking:
            self._answer(self.asking)
        elif self.state.held and not self.is_over:
            self.wrong = None
            self.play(game.line_move(self.typed))

    def _answer(self, asking: Asking) -> None:
        question = asking.question
        # The table shows the letter after the box, but it may be typed too.
        typed = self.typed.strip().lower()
        text = typed.removesuffix(str(question.result.of)).strip()
        is_one = typed and text in ("", "-", MINUS) and not question.result.is_number
        answer = read_number(text + "1" if is_one else text)
        self.typed = ""
        try:
            game.check_answer(question, answer)
        except Refusal as refusal:
            self.history.count_mistake(refusal.kind)
            raise
        if len(asking.answers) + 1 == len(asking.questions):
            self.play(game.write_move(asking.move, [*asking.answers, answer]))
            return
        asking.answers.append(answer)
        self.remark = None
        self.app.sound("tap")
        self._ask(asking)

    def refused(self, refusal: Refusal) -> None:
        self.wrong = refusal if isinstance(refusal, WrongLine) else None
        super().refused(refusal)

    # Hints.

    def hint(self) -> None:
        """Each call goes one step further: what to think about, what to do, the move itself."""
        if self.is_over:
            return
        advice = self.advice
        if advice is None:
            self.history.count_hint()
            self.tell(Remark(_("Go back a move."), "hint", (_("Undo"), self.undo)))
        elif self.hint_step < _TELLING:
            self.advance_hint()
            self.wrong = None
            self.tell(Remark(self._hint_words(advice), "hint"))
        else:
            self.play(game.answered(self.state, self.asking.move) if self.asking else advice.text)
            if self.state.position.waiting:
                self.host.after(_PAUSE_SECONDS, self._finish_hinted_move, key="pause")

    def _finish_hinted_move(self) -> None:
        if self.advice and not self.asking:
            self.play(self.advice.text)

    def _hint_words(self, advice: Hint) -> Words:
        if self.asking:
            return words.sum_hint(self.asking.question, self.hint_step, self.state.deal.writer)
        if self.hint_step == _IDEA:
            return words.idea_of(advice, self.state)
        return words.telling_of(advice, self.state, self.shapes)

    # The course of a game.

    def start(self) -> None:
        if not self.history.note(PAR) and not self.state.held:
            self.host.ask(find_par, self.history.record.deal, then=self._take_par, key="par")
        super().start()

    def _take_par(self, par: int) -> None:
        self.history.set_note(PAR, par)
        if self.is_over:
            self.record_result()

    def play(self, move: str) -> None:
        super().play(move)
        self.type("")

    def undo(self) -> None:
        if self.asking and not self.state.position.waiting:
            self.put_down()
        else:
            super().undo()

    def position_changed(self) -> None:
        self.host.forget("pause")
        self.typed = self.typed if self.state.held else ""
        self._put_down()
        self.is_checking = False
        waiting = self.state.position.waiting
        if self.is_over:
            self.host.after(_PAUSE_SECONDS, self._show_check, key="pause")
        elif self.state.held:
            self.app.focus(ENTRY)
        elif waiting:
            self.app.focus("match")
        else:
            self.app.focus(f"card-{int(not self.state.position.scale.left)}-0")

    def _show_check(self) -> None:
        self.is_checking = True


def _swaps_by(move: Move, equation: int | None) -> bool:
    return move.verb is Verb.SWAP and move.number // 2 == equation
