"""A game in play: every move is saved, and can be undone and redone."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from swapsolve.core.refusal import Refusal
from swapsolve.core.saved import JsonObject
from swapsolve.storage.games import Games
from swapsolve.storage.record import DRAFT, GameRecord, Note

State = TypeVar("State")
T = TypeVar("T")


@dataclass(frozen=True)
class Game(Generic[State]):
    """A game's rules, as pure functions. `start` and `play` raise Refusal."""

    start: Callable[[JsonObject], State]
    play: Callable[[State, str], State]
    is_over: Callable[[State], bool]

    def replay(self, deal: JsonObject, moves: list[str]) -> list[State]:
        """The state at the deal and after each move."""
        states = [self.start(deal)]
        for move in moves:
            states.append(self.play(states[-1], move))
        return states


class History(Generic[State]):
    def __init__(self, games: Games, game: Game[State], record: GameRecord) -> None:
        self.record = record
        self.game = game
        self._games = games
        #: One state for each prefix of the moves, the undone ones included.
        self.timeline = game.replay(record.deal, record.moves)
        self._saved_line = _line(record)
        self._saved_text: str | None = None

    @classmethod
    def resume(
        cls, games: Games, game: Game[State], slot: str, *, looking: bool = True
    ) -> "History[State] | None":
        """The game in play in a slot, finished or not.

        Once the player is no longer `looking`, a game that was brought out to be seen gives way.
        """
        records = games.latest(slot)
        for record in records:
            if not looking and record.is_only_looked_at:
                continue
            if not looking and record is not records[0] and records[0].is_only_looked_at:
                games.bring_to_front(record)
            if history := games.load(record, lambda stored: cls(games, game, stored)):
                return history
        return None

    @classmethod
    def begin(
        cls,
        games: Games,
        game: Game[State],
        slot: str,
        deal: JsonObject,
        *,
        link: str,
        notes: JsonObject | None = None,
    ) -> "History[State]":
        """Start a game in a slot. The one that was there is kept, and can be brought back."""
        history = cls(games, game, GameRecord(games.around.new_id(), slot, link, deal))
        history.record.notes |= notes or {}
        history.record.over = game.is_over(history.state)
        games.put_in_play(history.record)
        games.prune(keeping=(history.record.id, history.record.replaced))
        return history

    @property
    def state(self) -> State:
        return self.timeline[self.record.played]

    @property
    def states(self) -> list[State]:
        """From the deal to now."""
        return self.timeline[: self.record.played + 1]

    @property
    def moves(self) -> list[str]:
        return self.record.moves[: self.record.played]

    @property
    def can_undo(self) -> bool:
        return self.record.played > 0

    @property
    def can_redo(self) -> bool:
        return self.record.played < len(self.record.moves)

    @property
    def outdated(self) -> bool:
        """Whether another tab has played on, undone or written since this one last saved."""
        return self._has_moved_on(self._saved_elsewhere())

    def play(self, move: str) -> None:
        """Play and save a move. A refused one is counted as a mistake, and raised."""
        try:
            state = self.game.play(self.state, move)
        except Refusal as refusal:
            self.count_mistake(refusal.kind)
            raise
        self.timeline = [*self.states, state]
        self.record.moves = [*self.moves, move]
        self.seek(len(self.record.moves))

    def seek(self, played: int) -> None:
        """Go to the state after this many moves, keeping the later ones for redo."""
        self.record.played = max(0, min(played, len(self.record.moves)))
        self.record.over = self.game.is_over(self.state)
        self._save()

    def undo(self) -> None:
        self.seek(self.record.played - 1)

    def redo(self) -> None:
        self.seek(self.record.played + 1)

    def restart(self) -> None:
        self.seek(0)

    def bring_back_replaced(self) -> bool:
        """Undo the "New game" that began this one. Resume the slot afterwards."""
        for record in self._games.latest(self.record.slot):
            if record.id == self.record.replaced:
                self._games.bring_to_front(record)
                return True
        return False

    def count_hint(self) -> None:
        self.record.hints += 1
        self._save()

    def count_mistake(self, kind: str) -> None:
        self.record.mistakes[kind] = self.record.mistakes.get(kind, 0) + 1
        self._save()

    def note(self, note: Note[T]) -> T:
        value = self.record.notes.get(note.name)
        return value if isinstance(value, type(note.default)) else note.default

    def set_note(self, note: Note[T], value: T) -> None:
        if value == self.note(note):
            return
        self.record.notes.pop(note.name, None)
        self.record.notes |= note.holding(value)
        # A clock that ticks in a forgotten tab must not make its game the one in play.
        self._save(is_play=note is DRAFT)

    def once(self, event: str) -> bool:
        """True the first time only, so that undoing and redoing a win does not count it twice."""
        if event in self.record.counted:
            return False
        self.record.counted.append(event)
        self._save()
        return True

    def _save(self, *, is_play: bool = True) -> None:
        stored = self._saved_elsewhere()
        if self._has_moved_on(stored):
            # Two tabs have played on from one game: keep both lines.
            self.record.id = self._games.around.new_id()
            self._games.bring_to_front(self.record)
        else:
            if stored:
                self.record.touched = max(self.record.touched, stored.touched)
                self.record.keep_counts_of(stored)
            (self._games.save if is_play else self._games.keep)(self.record)
        self._saved_line = _line(self.record)
        self._saved_text = self._games.text_of(self.record)

    def _saved_elsewhere(self) -> GameRecord | None:
        """The stored game, unless it is just as this tab last wrote it: every tap asks."""
        if self._games.text_of(self.record) == self._saved_text:
            return None
        return self._games.load(self.record, lambda stored: stored)

    def _has_moved_on(self, stored: GameRecord | None) -> bool:
        return stored is not None and _line(stored) != self._saved_line


def _line(record: GameRecord) -> tuple[list[str], int, object]:
    return record.moves, record.played, record.notes.get(DRAFT.name)
