"""How much work this device holds that is in no backup."""

from swapsolve.storage.documents import Documents
from swapsolve.storage.joins import document_type

#: A game counts for 1. A class list, a deck or an assignment's marks took longer to make.
KEPT_THING = 10
#: Worth asking the browser for lasting storage. Firefox asks the player, so not at the first game.
SOME_WORK = 3
MUCH_WORK = 40
#: Some work is worth a reminder after this long, which is within Safari's seven days.
SECONDS_UNSAVED = 5 * 24 * 3600


class Reminder:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents
        self._counted: set[str] = set()

    @property
    def work(self) -> int:
        return int(self._number("since_backup"))

    @property
    def is_due(self) -> bool:
        is_old = self._documents.now() - self._number("unsaved_since") > SECONDS_UNSAVED
        return self.work >= (KEPT_THING if is_old else MUCH_WORK)

    @property
    def knows_about_safari(self) -> bool:
        """Whether the player has seen, or waved away, how to keep progress there."""
        return bool(self._number("safari"))

    def note_knows_about_safari(self) -> None:
        self._documents.save_fields("device", safari=1)

    def count_new_work(self) -> bool:
        """Count each game and thing that this tab has changed, once. True if there was any."""
        fresh = self._documents.worked_on - self._counted
        self._documents.worked_on.clear()
        if fresh:
            self._counted |= fresh
            since = self._number("unsaved_since") or self._documents.now()
            work = self.work + sum(
                1 if document_type(name) == "game" else KEPT_THING for name in fresh
            )
            self._documents.save_fields("device", since_backup=work, unsaved_since=int(since))
        return bool(fresh)

    def reset(self) -> None:
        self._counted.clear()
        self._documents.save_fields("device", since_backup=0, unsaved_since=0)

    def _number(self, name: str) -> float:
        value = self._documents.fields("device").get(name)
        return value if isinstance(value, int) else 0
