"""What the whole app reads: links, saves and backups. Each is opened, drawn and tapped.

The worker never answers here: its searches may run for seconds, under budgets of their own.
"""

import json
from functools import cache
from random import Random

from fuzz.target import Target, json_bytes, json_of, text_of
from swapsolve.core.refusal import Refusal
from swapsolve.storage.backup import read_backup, restore, write_backup
from swapsolve.web.shell.problems import Unopened
from swapsolve.web.shell.routes import SCREENS
from tests.support.driver import Driver
from tests.support.fake_device import FakeDevice, FakeStorage
from tests.support.scenes import SCENES, play

_TAPS = 2
#: Between them, these scenes save every kind of document.
_SAVING_SCENES = (
    *("profiles", "shapes-fits", "shapes-won", "shapes-deck", "match-six", "match-writing"),
    *("match-verdict", "match-variations", "puzzle-link", "puzzle-first", "puzzle-safe"),
    *("tutorial", "review-turn", "house-list", "class-summary", "class-results", "class-round"),
)
#: Fields and paths that no scene's link has.
_MORE_LINKS = (
    *("#/shapes/course/swap-1", "#/shapes/endless/1", "#/shapes/daily?day=2020-03-01"),
    *("#/shapes?row=TCCT&equations=TC=C,CC=C,CT=S&goal=draw", "#/class/results?code=C04J-52C"),
    "#/print/worksheet?code=C04J-52C&key=no",
    "#/equations/house?rules=middle.eyJ0aXRsZSI6Ik8ifQ",
)


def _tab(link: str, storage: FakeStorage | None = None) -> Driver:
    device = FakeDevice(storage)
    device.worker_fault = "hangs"
    return Driver(link, device=device)


def _tap_about(tab: Driver, data: bytes) -> None:
    """Some damage shows only when it is used. The driver fails on any unexpected error."""
    random = Random(data)
    for _ in range(_TAPS):
        if buttons := tab.tappable("#main button:not([disabled])"):
            tab.tap(random.choice(buttons))


def _link(data: bytes) -> None:
    tab = _tab(text_of(data))
    if isinstance(tab.screen, Unopened):
        raise Refusal(tab.screen.reason)
    _tap_about(tab, data)
    _tab(tab.device.link, tab.device.storage)  # a reload


def _link_seeds() -> list[bytes]:
    links = {link for link, *_ in SCENES.values()} | set(_MORE_LINKS)
    links |= {f"#/{path}" for path in SCREENS if not {"*", "?"} & set(path)}
    return [link.encode() for link in sorted(links) if not isinstance(_tab(link).screen, Unopened)]


@cache
def _played(scene: str) -> Driver:
    link, *steps = SCENES[scene]
    return play(Driver(link), steps)


def _save(data: bytes) -> None:
    """The link to open, and each key of the storage with its document."""
    documents = json_of(data)
    link = str(documents.pop("link", "#/"))
    tab = _tab(link, FakeStorage({key: json.dumps(value) for key, value in documents.items()}))
    _tap_about(tab, data)
    _look_round(tab)
    if tab.app.documents.troubles:
        raise Refusal("A document was set aside or left alone.")


def _look_round(tab: Driver) -> None:
    for link in ("#/", "#/progress", "#/backup", "#/profiles", "#/teachers"):
        tab.open(link)


def _save_seeds() -> list[bytes]:
    seeds = []
    for tab in map(_played, _SAVING_SCENES):
        documents = {key: json.loads(text) for key, text in tab.device.storage.items.items()}
        seeds.append(json_bytes({"link": tab.device.link, **documents}))
    return seeds


def _backup(data: bytes) -> None:
    backup = read_backup(data)
    tab = _tab("#/")
    # The second time, each document is merged with its like.
    for _ in range(2):
        restored = restore(backup, tab.app.profiles).owners
    tab.app.switch_to(restored[0])
    _look_round(tab)
    for game in restored[0].games.unfinished()[:1]:
        tab.open(game.link)
        _tap_about(tab, data)


def _backup_seeds() -> list[bytes]:
    apps = (_played(scene).app for scene in _SAVING_SCENES)
    return [write_backup(app.profiles, app.profiles.everyone()).encode() for app in apps]


LINKS = Target(_link, _link_seeds)
SAVES = Target(_save, _save_seeds)
BACKUPS = Target(_backup, _backup_seeds)
