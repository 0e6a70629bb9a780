"""Seeded random use of every screen, with reloads: no error, and no progress lost."""

from random import Random

import pytest

from tests.support.driver import Driver
from tests.support.scenes import LINKS, TYPED

STEPS = 120


def step(tab, random):
    inputs = tab.tappable("input[name], textarea[name]")
    # Mostly the screen's own buttons, or play would seldom get far.
    buttons = tab.tappable("#main button:not([disabled])") if random.random() < 0.85 else []
    chance = random.random()
    if chance < 0.1 and inputs:
        tab.type(random.choice(inputs)["name"], random.choice(TYPED))
    elif chance < 0.15:
        tab.press(random.choice([key.key for key in tab.screen.keys] + ["Escape"]))
    elif chance < 0.22:
        tab.wait(random.choice([1, 4, 70]))
    else:
        tab.tap(random.choice(buttons or tab.tappable()))


def progress_of(tab):
    games = {game.id: game.moves[: game.played] for game in tab.profile.games.unfinished()}
    return tab.profile.totals.all(), games


@pytest.mark.slow
@pytest.mark.parametrize("link", LINKS)
def test_random_use_raises_no_error_and_a_reload_loses_nothing(link):
    random = Random(link)
    tab = Driver(link)
    for count in range(1, STEPS + 1):
        step(tab, random)
        if random.random() < 0.1:
            totals, games = progress_of(tab)
            tab.reload()
            assert not tab.app.documents.troubles
            saved = {game.id: game.moves for game in tab.profile.games.latest()}
            assert all(saved[name][: len(moves)] == moves for name, moves in games.items())
            assert all(tab.profile.total(name) >= total for name, total in totals.items())
        if count % 40 == 0:
            tab.open(link)
