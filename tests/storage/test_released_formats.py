"""What every released format version saved still opens whole."""

import json

import pytest

from swapsolve.core.route import last_game_link
from swapsolve.play.equations.matches import MATCH
from swapsolve.storage.backup import read_backup, restore
from swapsolve.storage.documents import Trouble
from swapsolve.storage.history import Game, History
from swapsolve.storage.versions import VERSION
from swapsolve.web.shell.problems import Unopened
from tests.support.cases import CASES
from tests.support.driver import Driver
from tests.support.fake_device import FakeDevice, FakeStorage
from tests.support.fixtures import saved_backup, saved_storage
from tests.support.saving import carry
from tests.support.shape_tables import row_on

#: Where each kind of named thing is read, and something that its fixture holds.
SHELVES = {
    "#/shapes/decks": "Diamonds",
    "#/equations/house": "Our rules",
    "#/class/lists": "My class",
    "#/class/tournaments": "My class",
    "#/class/assignments": "Chosen puzzles",
}


def from_storage(version):
    return Driver(device=FakeDevice(FakeStorage(saved_storage(version))))


def from_backup(version):
    tab = Driver(seed=2)
    [owner] = restore(read_backup(saved_backup(version)), tab.app.profiles).owners
    tab.app.switch_to(owner)
    return tab


@pytest.fixture(params=range(1, VERSION + 1))
def version(request):
    return request.param


@pytest.fixture(params=[from_storage, from_backup])
def tab(request, version):
    return request.param(version)


def test_the_player_and_their_things_are_there(tab):
    assert (tab.profile.name, tab.profile.picture) == ("Zoë", "owl")
    assert tab.app.preferences.theme == "dark"
    assert len(tab.profile.stars("shapes.course")) == 12
    for link, name in SHELVES.items():
        tab.open(link)
        assert name in tab.text
    assert not tab.app.documents.troubles


def test_a_match_resumes_in_the_middle_of_a_challenge(tab):
    tab.open("#/equations")
    assert "Ben called Now!" in tab.text
    assert tab.select("[name=draft]")[0]["value"] == "2+"


def test_finished_matches_keep_their_scores(tab):
    matches = [game for game in tab.profile.games.latest("equations") if game.over]
    scores = [MATCH.replay(game.deal, game.moves)[-1].totals for game in matches]
    assert scores == [(30, 30, 18), (8, 8, 8), (20, 12)]


def test_every_game_replays(tab, version):
    games = tab.profile.games.latest()
    assert len(games) == sum(":game:" in key for key in saved_storage(version))
    for game in games:
        tab.profile.games.bring_to_front(game)
        tab.open(last_game_link(game.link))
        history = tab.screen._history
        assert (history.record.id, history.record.moves) == (game.id, game.moves), game.link
        assert history.game.is_over(history.state) == game.over
    assert not tab.app.documents.troubles


def a_teachers_browser():
    return json.loads((CASES / "storage-1.json").read_text("utf-8"))


def is_whole(tab):
    profile = tab.profile
    assert profile.total("shapes.wins") == 7
    assert sum(bits.bit_count() for bits in profile.stars("shapes.course").values()) == 14
    [match] = profile.games.latest("equations")
    assert MATCH.replay(match.deal, match.moves)[-1].totals == (6, 2)
    tab.open("#/shapes")
    assert row_on(tab) == "SCCSSCTC"
    for link, name in SHELVES.items():
        tab.open(link)
        assert {"Diamonds": "My deck", "Our rules": "Kitchen table"}.get(name, name) in tab.text
    tab.open("#/class/results?code=C04J-003F-7VJ5-9H6K-N0")
    assert len(tab.select(".results tbody tr")) >= 1
    return tab.app.documents.troubles <= {Trouble.FULL}


def test_a_browser_as_the_first_release_left_it_opens_whole_and_moves_whole():
    tab = Driver(device=FakeDevice(FakeStorage(a_teachers_browser())))
    assert is_whole(tab)
    tab.reload()
    assert is_whole(tab)
    new = Driver(seed=2)
    carry(tab.app.profiles, new.app.profiles)
    new.app.take_up_profile()
    assert is_whole(new)


def test_it_opens_whole_with_no_room_to_migrate_in():
    storage = FakeStorage(a_teachers_browser())
    storage.quota = storage.size
    tab = Driver(device=FakeDevice(storage))
    for _ in range(2):
        assert is_whole(tab)
        tab.reload()


def test_what_the_first_release_set_aside_for_a_bug_comes_back():
    items = a_teachers_browser()
    for key in [key for key in items if ":game:shapes:" in key or ":shelf:" in key]:
        items[key.replace("swapsolve:", "swapsolve:aside:") + ":1"] = items.pop(key)
    items["swapsolve:aside:p:erased:totals:1"] = '{"v":1,"data":{}}'
    tab = Driver(device=FakeDevice(FakeStorage(items)))
    assert is_whole(tab)
    assert len(tab.app.profiles.everyone()) == 1


@pytest.mark.parametrize(
    "link",
    [
        "#/shapes/decks?name=My%20deck",
        "#/class/list?name=My%20class",
        "#/class/tournament?name=My%20class",
        "#/class/projector?name=My%20class",
    ],
)
def test_a_link_that_names_a_thing_still_opens_it(link):
    tab = Driver(link, device=FakeDevice(FakeStorage(a_teachers_browser())))
    assert not isinstance(tab.screen, Unopened)


def test_a_match_that_the_first_release_counted_is_not_counted_again():
    profile = from_storage(1).profile
    record = next(game for game in profile.games.latest() if game.counted)
    history = History(profile.games, Game(dict, lambda state, move: state, bool), record)
    history.count_as({"points": 6})
    history.count_as({"points": 10})
    assert profile.total("points") == 4
