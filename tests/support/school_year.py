"""Storage as a class leaves it after a year of daily play."""

from dataclasses import replace
from datetime import date, timedelta

from swapsolve.storage.record import GameRecord
from tests.support.fake_device import START, FakeStorage
from tests.support.fixtures import saved_storage
from tests.support.saving import open_profiles

DAYS = 365
PUPILS = 30
GAMES_A_DAY = 4
TOTALS = ("shapes.wins", "equations.wins", "equations.matches", "equations.points", "games")


def school_year():
    """Each day brings both daily puzzles and four games, copied from really played ones."""
    played = open_profiles(FakeStorage(saved_storage(1))).current.games.latest()
    storage = FakeStorage()
    profiles = open_profiles(storage)
    pupil = profiles.current
    for day in range(DAYS):
        today = (date(2029, 1, 1) + timedelta(day)).isoformat()
        for number in range(day * GAMES_A_DAY, (day + 1) * GAMES_A_DAY):
            pupil.games.keep(_copy(played[number % len(played)], profiles, today, number))
        pupil.award("shapes.daily", today, 7)
        pupil.award("equations.daily", today, 3)
        pupil.award("shapes.course", f"lesson-{day % 100}", 7)
        for total in TOTALS:
            pupil.add(total, 10)
    own = {key: text for key, text in storage.items.items() if pupil.prefix in key}
    for number in range(1, PUPILS):
        prefix = profiles.create(f"Pupil {number}").prefix
        for key, text in own.items():
            storage.items.setdefault(key.replace(pupil.prefix, prefix), text)
    return storage


def _copy(game: GameRecord, profiles, today, number):
    slot = f"{game.family}/{today}" if "/" in game.slot else game.slot
    return replace(game, id=profiles.documents.new_id(), slot=slot, touched=START / 2 + number)
