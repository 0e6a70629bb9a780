"""The saved tournament that a screen has open."""

from collections.abc import Callable

from swapsolve.classroom.tournaments.event import Tournament
from swapsolve.classroom.tournaments.record import Record
from swapsolve.classroom.tournaments.saving import TOURNAMENTS
from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal
from swapsolve.web.shell.app import App

_NOT_HERE = _("That tournament is not on this device.")


class StoredTournament:
    """Each change starts from the saved copy, as the projector is often a second window."""

    def __init__(self, app: App, id_or_name: str) -> None:
        self._shelf = app.profiles.current.shelf(TOURNAMENTS)
        self._now = app.device.now
        kept = self._shelf.find(id_or_name)
        if kept is None:
            raise Refusal(_NOT_HERE)
        self.id, self.name, self._kept = kept.id, kept.name, kept

    @property
    def record(self) -> Record:
        return self._kept.value

    @property
    def tournament(self) -> Tournament:
        return self.record.tournament

    def refresh(self) -> bool:
        """False if it has been deleted."""
        kept = self._shelf.get(self.id)
        if kept and kept != self._kept:
            self._kept = kept
        return kept is not None

    def change(self, step: Callable[[Tournament], Tournament]) -> None:
        self.change_record(lambda record, now: record.updated(step(record.tournament), now))

    def change_record(self, step: Callable[[Record, float], Record]) -> None:
        if not self.refresh():
            raise Refusal(_NOT_HERE)
        self._kept = self._shelf.update(self._kept, step(self.record, self._now()))
