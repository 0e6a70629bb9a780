"""A game in play: every move is saved, and can be undone and redone."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Generic, NamedTuple, TypeVar

from swapsolve.core.refusal import Refusal
from swapsolve.core.saved import JsonObject
from swapsolve.storage.games import Games
from swapsolve.storage.record import DRAFT, GameRecord, Note

State = TypeVar("State")
T = TypeVar("T")


class Game(NamedTuple, Generic[State]):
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
        is_covered = False
        for record in games.newest_first(slot):
            if not looking and record.is_only_looked_at:
                is_covered = True
            elif history := games.load(record, lambda stored: cls(games, game, stored)):
                if is_covered:
                    games.bring_to_front(history.record)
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
        history = cls(games, game, GameRecord(games.documents.new_id(), slot, link, deal))
        history.record.notes |= notes or {}
        history.record.over = game.is_over(history.state)
        games.put_in_play(history.record)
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
        return not self._catch_up()

    def play(self, move: str) -> None:
        """Play and save a move. A refused one is counted as a mistake, and raised."""
        with self.counting_mistakes():
            state = self.game.play(self.state, move)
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

    def count_hint(self) -> None:
        self.record.hints += 1
        self._save()

    def count_mistake(self, kind: str) -> None:
        self.record.mistakes[kind] = self.record.mistakes.get(kind, 0) + 1
        self._save()

    @contextmanager
    def counting_mistakes(self) -> Iterator[None]:
        """A Refusal from inside is counted by its kind, and goes on its way."""
        try:
            yield
        except Refusal as refusal:
            self.count_mistake(refusal.kind)
            raise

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
        """True the first time only, for what an undo does not take back."""
        if event in self.record.counted:
            return False
        self.record.counted.append(event)
        self._save()
        return True

    def count_as(self, totals: Mapping[str, int]) -> None:
        """State all that this game adds to the player's totals as it now stands.

        Call it when the game is opened and after each change, and the totals follow an undo.
        """
        record, counts = self.record, {name: amount for name, amount in totals.items() if amount}
        self._catch_up()
        if counts == record.counts and not record.counts_unknown:
            return
        self._count(counts if record.counts_unknown else record.counts, counts)

    def count_once(self, event: str, total: str) -> None:
        """Add one to a total the first time only, for what an undo does not take back."""
        self._catch_up()
        if event not in self.record.counted:
            self.record.counted.append(event)
            self._count(self.record.counts, self.record.counts | {total: 1})

    def _count(self, before: dict[str, int], counts: dict[str, int]) -> None:
        record, device = self.record, self._games.documents.device_id
        if record.counter != device:
            record.counter, record.inherited = device, before
        record.counts, record.counts_unknown = counts, False
        changes = {name: counts.get(name, 0) - before.get(name, 0) for name in counts | before}
        self._games.totals.add(changes, also=lambda: self._save(is_play=False))

    def _save(self, *, is_play: bool = True) -> None:
        if not self._catch_up():
            # Two tabs have played on from one game. This line goes on as a game of its own.
            self.record.id, self.record.seen = self._games.documents.new_id(), {}
            is_play = True
        (self._games.bring_to_front if is_play else self._games.keep)(self.record)
        self._saved_line = _line(self.record)
        self._saved_text = self._games.text_of(self.record)

    def _catch_up(self) -> bool:
        """Take in what another tab has counted. False if it has moved on with the game."""
        # Every tap asks, so the stored game is read only if it is not as this tab left it.
        text = self._games.text_of(self.record)
        stored = None if text == self._saved_text else self._games.fresh(self.record)
        if stored and stored.seen != self.record.seen:
            if _line(stored) != self._saved_line:
                return False
            self.record.keep_counts_of(stored)
            self.record.seen, self.record.counts = stored.seen, stored.counts
            self.record.counter, self.record.inherited = stored.counter, stored.inherited
            self.record.touched = max(self.record.touched, stored.touched)
        self._saved_text = text
        return True


def _line(record: GameRecord) -> tuple[list[str], int, object]:
    return record.moves, record.played, record.notes.get(DRAFT.name)
