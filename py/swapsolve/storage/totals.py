"""A player's totals, such as "shapes.wins".

Each device counts what it has added and what it has taken back, and those counts only grow. So
two copies join by the higher of each, and nothing is counted twice.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress

from swapsolve.storage.documents import Documents, NoRoom

_TAKEN = "-"


class Totals:
    def __init__(self, documents: Documents, profile_id: str) -> None:
        self._documents = documents
        self._profile_id = profile_id
        self._name = f"p:{profile_id}:totals"

    def all(self) -> dict[str, int]:
        return {
            total: max(0, sum(-n if key.startswith(_TAKEN) else n for key, n in shares.items()))
            for total, shares in self._documents.load(self._name).items()
        }

    def add(self, amounts: Mapping[str, int], also: Callable[[], object] = lambda: None) -> None:
        """What `also` saves is stored with them, or held with them."""
        documents = self._documents
        if documents.all_stored:
            with suppress(NoRoom):
                with documents.together():
                    self._count(documents.device_id, amounts)
                    also()
                return
        # Another tab may add to the device's share while this waits, so the tab takes its own.
        with documents.together(may_wait=True):
            self._count(documents.tab_id, amounts)
            also()

    def take_back_doubled(self, game_id: str, amounts: Mapping[str, int]) -> None:
        """The share is the game's own, so it is taken once however many devices notice."""
        share = f"{_TAKEN}game.{game_id}"
        if doubled := {total: {share: amount} for total, amount in amounts.items() if amount}:
            self._documents.save(self._name, doubled)

    def _count(self, writer: str, amounts: Mapping[str, int]) -> None:
        totals = self._documents.load(self._name)
        for total, amount in amounts.items():
            if amount:
                share = f"{_TAKEN if amount < 0 else ''}{writer}.{self._profile_id}"
                count = totals.get(total, {}).get(share, 0) + abs(amount)
                self._documents.save(self._name, {total: {share: count}})
