"""What every released format version saved still opens whole."""

import pytest

from swapsolve.core.route import last_game_link
from swapsolve.storage.backup import read_backup, restore
from swapsolve.storage.versions import VERSION
from swapsolve.web.equations.matches import MATCH
from tests.support.driver import Driver
from tests.support.fake_device import FakeDevice, FakeStorage
from tests.support.fixtures import saved_backup, saved_storage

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
