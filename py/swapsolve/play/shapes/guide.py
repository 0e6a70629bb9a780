"""What the guiding hand points at: the next tap of a kind of move that is new to the player."""

import re
from collections.abc import Sequence

from swapsolve.play.controller import Controller
from swapsolve.play.ideas import FIRST_PUZZLES, Idea, solved_in
from swapsolve.play.shapes.advice import Adviser
from swapsolve.play.shapes.game import HONEST
from swapsolve.play.shapes.picks import Picks
from swapsolve.play.shapes.saved import knows_growing
from swapsolve.shapes.rules.board import cards_on
from swapsolve.shapes.rules.game import CLAIM, DRAW, Move, State, write_move
from swapsolve.shapes.rules.moves import fitting_moves
from swapsolve.shapes.solver.knowledge import Advice

_SWAP = re.compile(r"\d+v?:(\w+)>(\w+):")


def _grows(move: str) -> bool:
    return bool((swap := _SWAP.match(move)) and len(swap[2]) > len(swap[1]))


def _shrinks(move: str) -> bool:
    return bool(_SWAP.match(move)) and not _grows(move)


SWAP = Idea("shapes.swap", _shrinks, FIRST_PUZZLES, lambda player: player.total("shapes.wins"))
GROW = Idea("shapes.grow", _grows, proved_by=knows_growing)
COLOURS = Idea(
    "shapes.colours", re.compile(r"\d+v?:[rgb]").match, 1, solved_in("shapes", "colours")
)
TWO_EQUATIONS = Idea("shapes.two-equations", re.compile(r"\d+v?:.*\+").match)
DOWNWARD = Idea("shapes.downward", re.compile(r"\d+v:").match, 1, solved_in("shapes", "rectangle"))
DRAWING = Idea("shapes.draw", DRAW.__eq__, proved_by=solved_in("shapes", "draw"))
CLAIMING = Idea("shapes.claim", CLAIM.__eq__, 1, lambda player: player.total("shapes.claims"))
SHORTCUT = Idea("shapes.shortcut", re.compile("keep:").match)
IDEAS = (SWAP, GROW, COLOURS, TWO_EQUATIONS, DOWNWARD, DRAWING, CLAIMING, SHORTCUT)

UNDO, CLAIM_TOOL, PILE = "tool-undo", "tool-claim", "pile"


class Guide:
    def __init__(self, game: Controller[State], adviser: Adviser) -> None:
        self._game = game
        self._adviser = adviser
        self._known = game.known
        self._cannot_be_won = False
        self._stuck: tuple[State, bool] | None = None
        self._shown: tuple[object, Move | str] | None = None

    @property
    def is_stuck(self) -> bool:
        """Whether no swap makes the board smaller."""
        state = self._game.state
        if not self._stuck or self._stuck[0] is not state:
            self._stuck = state, all(move.swap.grows for move in fitting_moves(state))
        return self._stuck[1]

    @property
    def deal_needs_growing(self) -> bool:
        sizes = [len(cards_on(board)) for board in self._adviser.knowledge.best]
        return sizes != sorted(sizes, reverse=True)

    @property
    def shown(self) -> Move | str:
        """The swap that the hand is showing, or else the id of a control, or nothing."""
        asked = self._game.state, self._adviser.knowledge, self._cannot_be_won
        # Kept, as every pick of a card asks.
        if not self._shown or self._shown[0] != asked:
            self._shown = asked, self._choose()
        return self._shown[1]

    def next_control(self, picks: Picks, choices: Sequence[Move], cards: Sequence[int]) -> str:
        """The id of the next thing to tap. `cards` has the identity of the card at each place."""
        move = self.shown
        if isinstance(move, str):
            return move
        wanted = Picks.of(self._game.state, move)
        if move in choices and picks.places == wanted.places:
            return f"choice-{choices.index(move)}"
        places, equations = picks.next_towards(wanted)
        if places:
            return f"card-{cards[places[0]]}"
        return f"equation-{equations[0]}" if equations else ""

    def look_ahead(self) -> None:
        """When stuck, find out whether something that the player has never tried is the way on."""
        if self._game.is_over or not self.is_stuck or self._game.state.pile:
            return
        may_claim = self._game.history.note(HONEST) and not self._known.knows(CLAIMING)
        if may_claim or (self.deal_needs_growing and not self._known.knows(GROW)):
            self._adviser.consult(self._take, quietly=True)

    def _take(self, advice: Advice) -> None:
        self._cannot_be_won = advice.proof is not None

    def _choose(self) -> Move | str:
        state, known, knowledge = self._game.state, self._known, self._adviser.knowledge
        if state.is_over:
            return ""
        if self._cannot_be_won:
            return CLAIM_TOOL if self._game.history.note(HONEST) and self.is_stuck else ""
        move = knowledge.next_move(state)
        has_grown = bool(state.last_step and state.last_step.move.swap.grows)
        if (has_grown or (move and move.swap.grows)) and not known.knows(GROW):
            # Growing makes sense only once the new card has been used, so that is shown too.
            if self.deal_needs_growing:
                return move or ""
            return UNDO if has_grown else ""
        if move:
            text = write_move(move)
            return (
                move if any(one.used_by(text) and known.should_show(one) for one in IDEAS) else ""
            )
        needs_a_card = state.pile and (self.is_stuck or knowledge.can_guide(state))
        return PILE if needs_a_card and not known.knows(DRAWING) else ""
