"""What the screens of one saved tournament have in common."""

from collections.abc import Callable

from swapsolve.classroom.tournaments.copies import TOURNAMENTS
from swapsolve.classroom.tournaments.event import Tournament
from swapsolve.core.refusal import Refusal
from swapsolve.storage.shelf import Kept
from swapsolve.web.shell.screen import Screen


class TournamentScreen(Screen):
    """Each change starts from the saved copy, as the projector is often a second window."""

    def open(self) -> None:
        self.shelf = self.profile.shelf(TOURNAMENTS)
        self.id = self.route.get("name")
        kept = self._saved()
        self.id, self.tournament = kept.id, kept.value
        self.name = self.title = kept.name

    def shown(self) -> None:
        if kept := self.shelf.get(self.id):
            self.tournament = kept.value

    def change(self, step: Callable[[Tournament], Tournament]) -> None:
        kept = self._saved()
        self.tournament = kept.value
        self.tournament = self.shelf.update(kept, step(kept.value)).value

    def _saved(self) -> Kept[Tournament]:
        kept = self.shelf.find(self.id)
        if kept is None:
            raise Refusal("There is no tournament of that name on this device.")
        return kept
