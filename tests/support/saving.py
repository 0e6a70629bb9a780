"""Profiles on a fake storage, and a tiny game to save in them."""

from itertools import count
from random import Random

from swapsolve.core.refusal import Refusal
from swapsolve.core.saved import read
from swapsolve.storage.documents import Vault
from swapsolve.storage.history import Game, History
from swapsolve.storage.profiles import Profiles
from swapsolve.storage.surroundings import Surroundings
from tests.support.fake_device import START, FakeStorage

_seeds = count()


def _take(left, move):
    if int(move) > left:
        raise Refusal("Too many.", "greedy")
    return left - int(move)


#: Take counters from a pile until none is left.
PILE = Game(lambda deal: read(deal, "pile", int), _take, lambda left: left == 0)


def open_profiles(storage=None, now=lambda: START):
    return Profiles(Surroundings(Vault(storage or FakeStorage()), now, Random(next(_seeds))))


def begin(profile, pile=10, slot="pile", moves=()):
    history = History.begin(profile.games, PILE, slot, {"pile": pile}, link="#/pile")
    for move in moves:
        history.play(move)
    return history


def resume(profile, slot="pile"):
    return History.resume(profile.games, PILE, slot)
