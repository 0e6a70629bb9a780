"""What every game's controller does: moves, undo, hint steps and the end of a game."""

from collections.abc import Callable
from typing import Generic, Literal, NamedTuple, TypeVar

from swapsolve.core.messages import Message, Words, _, sentences
from swapsolve.core.refusal import Refusal
from swapsolve.play.ideas import LED, Idea, KnownIdeas
from swapsolve.play.mode import Mode
from swapsolve.play.progress import note_day_played
from swapsolve.play.stars import PAR_NAME, Result
from swapsolve.storage.history import History
from swapsolve.storage.record import HINT_STEP

State = TypeVar("State")


class Remark(NamedTuple):
    """The line above the table."""

    text: Words
    tone: Literal["plain", "hint", "problem"] = "plain"
    #: A button beside it: its label, and what it does.
    offer: tuple[Words, Callable[[], None]] | None = None


class Controller(Generic[State]):
    """Plays one saved game. A table draws it, and its buttons call these methods."""

    def __init__(self, mode: Mode, history: History[State]) -> None:
        self.mode = mode
        self.host = mode.host
        self.app = mode.host.app
        self.history = history
        self.known = KnownIdeas(self.host.profile, history)
        #: The last thing said. It lasts until the player does something.
        self.remark: Remark | None = None

    # What a game supplies.

    @property
    def result(self) -> Result:
        """Asked only once the game is over."""
        raise NotImplementedError

    @property
    def ideas(self) -> tuple[Idea, ...]:
        """The kinds of move that solving this puzzle with them would teach."""
        return ()

    @property
    def is_led(self) -> bool:
        """Whether the guiding hand is showing a move, or the whole answer, unasked."""
        return False

    @property
    def par_name(self) -> Message:
        """What the third star is for."""
        return PAR_NAME

    @property
    def is_dead_end(self) -> bool:
        """Whether the way on is to undo. The Undo button then pulses."""
        return False

    def prompt(self) -> Remark:
        """What to do next, for when nothing has just been said."""
        raise NotImplementedError

    def hint(self) -> None:
        """Give one more step of help, counted by `advance_hint`."""
        raise NotImplementedError

    def move_words(self, before: State) -> Words:
        return ""

    def position_words(self) -> Words:
        """What lies on the table, for those who cannot see it."""
        return ""

    def ending_words(self) -> tuple[Words, Words]:
        """A headline, and the score."""
        raise NotImplementedError

    def position_changed(self) -> None:
        """Drop what was picked, and what was asked about the last position."""

    # What every game gets.

    @property
    def state(self) -> State:
        return self.history.state

    @property
    def is_over(self) -> bool:
        return self.history.game.is_over(self.state)

    @property
    def letters(self) -> bool:
        """Whether cards are shown as letters."""
        return self.mode.always_letters or self.app.preferences.letters

    @property
    def hint_step(self) -> int:
        """How many steps of a hint are shown. It is saved, so that a reload costs no more."""
        return max(self.history.note(HINT_STEP), 0)

    def advance_hint(self) -> int:
        if not self.hint_step:
            self.history.count_hint()
        self.history.set_note(HINT_STEP, self.hint_step + 1)
        return self.hint_step

    def close_hint(self) -> None:
        self.history.set_note(HINT_STEP, 0)

    def start(self) -> None:
        """The game has come to the table, new or resumed."""
        if self.is_over:
            self.record_result()
            return
        if self.is_led:
            self.history.once(LED)
        if not self.remark:
            self.app.say(self.prompt().text)
        self.app.announce(self.position_words())

    def play(self, move: str) -> None:
        before, was_led = self.state, self.is_led
        self.history.play(move)
        if was_led:
            self.history.once(LED)
        self.moved(self.move_words(before))

    def undo(self) -> None:
        if self.history.can_undo:
            self.mode.going_back(self.history, to_start=False)
            self.history.undo()
            self.moved(_("Undone."))

    def redo(self) -> None:
        if self.history.can_redo:
            self.history.redo()
            self.moved(_("Redone."))

    def restart(self) -> None:
        self.mode.going_back(self.history, to_start=True)
        self.history.restart()
        self.moved(_("Back at the start."))

    def moved(self, what_happened: Words) -> None:
        self.remark = None
        self.close_hint()
        self.mode.keep_address(self.is_over)
        self.app.say(what_happened)
        self.position_changed()
        if not self.is_over:
            self.app.sound("move")
            self.app.announce(self.position_words())
            return
        note_day_played(self.host.profile, self.app.today())
        if self.result.solved:
            self.known.learn(*self.ideas)
        self.record_result()
        self.app.sound("win" if self.result.solved else "wrong")
        self.app.say(sentences(*self.ending_words()))
        self.app.focus("next")

    def record_result(self) -> None:
        """Call it again if the result gets better, as when par is found."""
        self.mode.finished(self.result, self.history)

    def tell(self, remark: Remark, unseen_detail: Words = "") -> None:
        self.remark = remark
        self.app.say(sentences(remark.text, unseen_detail))

    def refused(self, refusal: Refusal) -> None:
        self.app.sound("wrong")
        self.tell(Remark(refusal.reason, "problem"))

    def read_prompt(self) -> None:
        self.app.read_aloud((self.remark or self.prompt()).text)

    def take_offer(self) -> None:
        if offer := (self.remark or self.prompt()).offer:
            offer[1]()
