"""Plays a game of Balance: what is picked, the sum being asked, the line being written."""

from swapsolve.balance.rules import game
from swapsolve.balance.rules.game import State
from swapsolve.balance.rules.mistakes import MISTAKE_NAMES, Place, WrongLine
from swapsolve.balance.rules.moves import Move, Verb, equation_cards
from swapsolve.balance.solver.hints import Hint, hint
from swapsolve.core.messages import Message, Words, _, ngettext, sentences
from swapsolve.core.refusal import Refusal
from swapsolve.play.balance import words
from swapsolve.play.balance.game import GUIDED, IDEAS, PAR, find_par
from swapsolve.play.balance.sums import Asking, sum_hint, sum_text
from swapsolve.play.controller import Controller, Remark
from swapsolve.play.mode import Mode, Purpose
from swapsolve.play.stars import FIRST_TRY, PAR_NAME, Result
from swapsolve.storage.history import History
from swapsolve.storage.record import DRAFT

#: The id of the box that answers and lines are typed in.
ENTRY = "entry"
_IDEA, _TELLING = 1, 2
#: Long enough to see the scale tip, or the answer stand alone.
_PAUSE_SECONDS = 1.2


class BalanceController(Controller[State]):
    ideas = tuple(IDEAS.values())

    def __init__(self, mode: Mode, history: History[State]) -> None:
        super().__init__(mode, history)
        self._put_down()
        #: What is in the box. A half-written line is saved with the game.
        self.typed = "".join(map(str, history.note(DRAFT)))
        #: Whether the scale shows the first balance again, with the answer swapped in.
        self.is_checking = self.is_over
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
    def advice(self) -> Hint | None:
        if not self._hint or self._hint[0] is not self.state:
            self._hint = self.state, None if self.is_over else hint(self.state)
        return self._hint[1]

    @property
    def is_led(self) -> bool:
        """Whether the hand shows the next move unasked: all of a lesson's, or one of a new kind."""
        state = self.state
        if self.is_over:
            return False
        if self.history.note(GUIDED) and self.mode.purpose is not Purpose.REVISION:
            return True
        if waiting := state.position.waiting:
            return not self.known.knows(IDEAS[waiting.verb])
        new = {verb for verb, idea in IDEAS.items() if self.known.should_show(idea)}
        # Finding the teacher's move takes time, so first see whether it could be new.
        if state.held or not (new and any(move.verb in new for move in game.on_offer(state))):
            return False
        move = self.advice.turn.move if self.advice and self.advice.turn else None
        return bool(move and move.verb in new and (not self.asking or self.asking.move == move))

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
            return Remark(words.check_words(state, self.shapes))
        if self.hint_step and self.advice:
            return Remark(self._hint_words(self.advice), "hint")
        if self.asking:
            return Remark(_("Work it out."))
        if state.position.waiting:
            return Remark(_("It tips! Do the same to the other pan."))
        if self.mode.intro and not self.history.can_undo:
            return Remark(self.mode.intro)
        return Remark(words.to_do(state, self.shapes))

    def position_words(self) -> Words:
        return words.position_words(self.state, self.shapes)

    def move_words(self, before: State) -> Words:
        return self.prompt().text if self.state.position.waiting else ""

    @property
    def result(self) -> Result:
        # Where there is no par, as in written form, its star is for making no mistake.
        is_faultless = not (self._mistakes or self.host.waiting("par"))
        made_par = self.state.score <= self.par if self.par else is_faultless
        return Result(True, self.history.record.hints, made_par)

    @property
    def _mistakes(self) -> int:
        return sum(self.history.record.mistakes.get(kind, 0) for kind in MISTAKE_NAMES)

    def ending_words(self) -> tuple[Words, Words]:
        headline = words.headline(self.state, self.shapes)
        if self.state.held:
            return headline, ngettext("{count} wrong line", "{count} wrong lines", self._mistakes)
        moves = ngettext("{count} move.", "{count} moves.", self.state.score)
        return headline, sentences(moves, _("Par is {par}.", par=self.par) if self.par else None)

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
        with self.history.counting_mistakes():
            questions = game.questions(self.state, move)
        if not questions:
            self.play(game.write_move(move))
            return
        self.asking, self.typed, self.remark = Asking(move, questions), "", None
        self._ask(self.asking)

    def _ask(self, asking: Asking) -> None:
        self.app.say(words.shown(sum_text(asking.question, self.state.deal.writer), self.shapes))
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
        answer, self.typed = asking.read(self.typed), ""
        with self.history.counting_mistakes():
            game.check_answer(asking.question, answer)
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
            return sum_hint(self.asking.question, self.hint_step, self.state.deal.writer)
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
