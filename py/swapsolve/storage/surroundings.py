"""What saving needs from outside: a vault, the time and a source of new ids."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from swapsolve.storage.documents import Vault

_ID_CHARACTERS = "abcdefghijklmnopqrstuvwxyz0123456789"


@dataclass(frozen=True)
class Surroundings:
    vault: Vault
    now: Callable[[], float]
    random: Random

    def new_id(self) -> str:
        return "".join(self.random.choices(_ID_CHARACTERS, k=8))
