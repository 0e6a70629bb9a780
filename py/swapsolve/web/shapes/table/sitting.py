"""One saved game on the table: its moves, and what is noted down beside them."""

from typing import NamedTuple

from swapsolve.core.refusal import Refusal
from swapsolve.core.saved import JsonObject
from swapsolve.shapes.rules import game
from swapsolve.shapes.rules.deal import Deal, write_deal
from swapsolve.shapes.rules.game import State
from swapsolve.shapes.solver.knowledge import Knowledge, read_knowledge, write_knowledge
from swapsolve.storage.history import Game, History
from swapsolve.storage.record import Note
from swapsolve.web.shapes.stars import Star
from swapsolve.web.shapes.table.identities import Identities
from swapsolve.web.shell.screen import Screen

KNOWN, HONEST = Note("known", JsonObject()), Note("honest", False)
GUIDED, TOLD = Note("guided", 0), Note("told", False)
SHAPES_GAME = Game(game.start, game.play, lambda state: state.is_over)


class Seat(NamedTuple):
    """Where a game is saved, the link that resumes it, and its name on the home screen."""

    slot: str
    link: str
    title: str


class Opening(NamedTuple):
    """All that a new game starts with."""

    deal: Deal
    knowledge: Knowledge = Knowledge()
    #: The player is not promised that it can be won, and so may claim that it can't.
    honest: bool = False
    #: For this many steps, the table points at each thing to tap.
    guided_steps: int = 0


class Sitting:
    def __init__(self, history: History[State]) -> None:
        self.history = history
        self.identities = Identities(history.state.deal.board)
        try:
            self.knowledge = read_knowledge(history.note(KNOWN))
        except Refusal:
            # It can all be found again.
            self.knowledge = Knowledge()

    @classmethod
    def begin(cls, screen: Screen, seat: Seat, opening: Opening) -> "Sitting":
        """Start and save a game. The one that was in its slot is put away, not lost."""
        fields: JsonObject = dict(write_deal(opening.deal))
        history = screen.begin(SHAPES_GAME, seat.slot, fields, link=seat.link)
        history.set_note(HONEST, opening.honest)
        history.set_note(GUIDED, opening.guided_steps)
        sitting = cls(history)
        sitting.learn(opening.knowledge)
        return sitting

    @property
    def state(self) -> State:
        return self.history.state

    @property
    def may_claim(self) -> bool:
        return self.history.note(HONEST)

    @property
    def is_guided(self) -> bool:
        return self.state.step_count < self.history.note(GUIDED)

    @property
    def shown_par(self) -> int | None:
        """A par would give away that an honest deal can be won, so it waits until that is out."""
        is_secret = self.may_claim and not (self.state.is_over or self.history.note(TOLD))
        return None if is_secret else self.knowledge.par

    @property
    def stars(self) -> Star:
        state, par = self.state, self.knowledge.par
        if not state.is_over:
            return Star(0)
        unaided = Star(0) if self.history.record.hints else Star.NO_HINTS
        made_par = state.claimed or (par is not None and state.score <= par)
        return Star.WIN | unaided | (Star.PAR if made_par else Star(0))

    def learn(self, knowledge: Knowledge) -> None:
        if knowledge != self.knowledge:
            self.knowledge = knowledge
            self.history.set_note(KNOWN, write_knowledge(knowledge))

    def reveal_winnable(self) -> None:
        if self.may_claim and not self.history.note(TOLD):
            self.history.set_note(TOLD, True)

    def take_back(self, swaps: int) -> None:
        """Undo this many swaps, and any draws since them. All can be redone."""
        wanted = self.state.step_count - swaps
        counts = [state.step_count for state in self.history.states]
        self.history.seek(sum(count <= wanted for count in counts) - 1)
