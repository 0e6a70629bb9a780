"""What the screens of one saved tournament have in common."""

from collections.abc import Callable

from swapsolve.classroom.tournaments.event import Tournament
from swapsolve.classroom.tournaments.saving import (
    SHELF,
    tournament_from_json,
    tournament_to_json,
)
from swapsolve.core.refusal import Refusal
from swapsolve.web.shell.screen import Screen


class TournamentScreen(Screen):
    """Each change starts from the saved copy, as the projector is often a second window."""

    def open(self) -> None:
        self.name = self.title = self.route.get("name")
        self.shelf = self.profile.shelf(SHELF)
        self.tournament = self._saved()

    def shown(self) -> None:
        self.tournament = self.shelf.get(self.name, tournament_from_json) or self.tournament

    def change(self, step: Callable[[Tournament], Tournament]) -> None:
        self.tournament = self._saved()
        self.tournament = step(self.tournament)
        self.shelf.put(self.name, tournament_to_json(self.tournament))

    def _saved(self) -> Tournament:
        tournament = self.shelf.get(self.name, tournament_from_json)
        if tournament is None:
            raise Refusal("There is no tournament of that name on this device.")
        return tournament
