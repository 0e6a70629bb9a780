"""Profiles on a fake storage, and a tiny game to save in them."""

from itertools import count
from random import Random

from swapsolve.core.refusal import Refusal
from swapsolve.core.saved import read
from swapsolve.storage.backup import read_backup, restore, write_backup
from swapsolve.storage.documents import Documents
from swapsolve.storage.history import Game, History
from swapsolve.storage.profiles import Profiles
from swapsolve.storage.shelf import ShelfFormat
from tests.support.fake_device import START, FakeStorage

_seeds = count()


def _take(left, move):
    if int(move) > left:
        raise Refusal("Too many.", "greedy")
    return left - int(move)


#: Take counters from a pile until none is left.
PILE = Game(lambda deal: read(deal, "pile", int), _take, lambda left: left == 0)


#: A kept thing whose copies never join, and one whose copies always do.
NOTES = ShelfFormat("notes", lambda data: read(data, "text", str), lambda text: {"text": text})
SETS = ShelfFormat(
    "sets", lambda data: set(data["items"]), lambda items: {"items": sorted(items)}, set.union
)


def export(profiles):
    return write_backup(profiles, profiles.active()).encode()


def carry(source, target, same_as=None):
    """Load a backup of one device on another, and play there as its first player."""
    loaded = restore(read_backup(export(source)), target, same_as)
    target.switch_to(loaded.owners[0])
    return loaded


def open_profiles(storage=None, now=lambda: START):
    return Profiles(Documents(storage or FakeStorage(), now, Random(next(_seeds))))


def begin(profile, pile=10, slot="pile", moves=()):
    history = History.begin(profile.games, PILE, slot, {"pile": pile}, link="#/pile")
    for move in moves:
        history.play(move)
    return history


def resume(profile, slot="pile"):
    return History.resume(profile.games, PILE, slot)
