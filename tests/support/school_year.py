"""Storage as a school year leaves it."""

from dataclasses import replace
from datetime import date, timedelta
from random import Random

from swapsolve.classroom.assignments.assignment import read_assignment
from swapsolve.classroom.assignments.markbook import Markbook
from swapsolve.classroom.assignments.short_code import Pick, write_code
from swapsolve.classroom.assignments.work import Attempt, Work
from tests.support.fake_device import START, FakeStorage
from tests.support.fixtures import saved_storage
from tests.support.saving import open_profiles

DAYS = 365
WEEKS = 40
CLASSES = 5
PUPILS = 30
PUZZLES = 10
TOTALS = ("shapes.wins", "equations.wins", "equations.matches", "equations.points")
#: The slots of one day's games.
A_DAY = ("shapes-daily/{}", "equations-daily/{}", "shapes", "equations-puzzles")


def played_games():
    games = open_profiles(FakeStorage(saved_storage(1))).current.games.latest()
    return [game for game in games if game.moves]


def play_days(profile, days, played):
    """Each day brings both daily puzzles and two more games, copied from really played ones."""
    for day in range(days):
        today = (date(2029, 1, 1) + timedelta(day)).isoformat()
        for number, slot in enumerate(slot.format(today) for slot in A_DAY):
            alike = [game for game in played if game.family == slot.partition("/")[0]] or played
            touched = START / 2 + day * len(A_DAY) + number
            game_id = profile.documents.new_id()
            game = replace(alike[day % len(alike)], id=game_id, slot=slot, touched=touched, seen={})
            profile.games.keep(game)
        profile.award("shapes.daily", today, 7)
        profile.award("equations.daily", today, 3)
        profile.award("shapes.course", f"lesson-{day % 100}", 7)
    for total in TOTALS:
        profile.add(total, 10 * days)
    profile.games.unfinished()


def school_year():
    """A pupil's year of daily play, on a device where the rest of a class has played for a week."""
    storage, played = RoomyStorage(), played_games()
    profiles = open_profiles(storage)
    play_days(profiles.current, DAYS, played)
    for number in range(1, PUPILS):
        play_days(profiles.create(f"Pupil {number}"), 5, played)
    return storage


def take_in_work(profile, assignments):
    """A whole class hands in each. Their moves are random, which takes more room than real ones."""
    random, markbook = Random(1), Markbook(profile, "2030-01-31")
    for number in range(assignments):
        code = write_code([Pick(1 + number // 30, number % 30 + at) for at in range(PUZZLES)])
        swaps = [f"{a}{b}>{random.choice('SCT')}:" for a in "SCT" for b in "SCT"]
        cards = [f"{swap}{at}" for at, swap in enumerate(random.sample(swaps, 5))]

        def attempt(cards=cards):
            moves = (f"{random.randrange(6)}:{random.choice(cards)}" for _ in range(8))
            return Attempt(tuple(moves), random.randrange(3))

        works = [
            Work(
                f"{random.getrandbits(40):010x}",
                code,
                "".join(random.choices("abcdefghijklmnop", k=12)),
                tuple(attempt() for _ in range(PUZZLES)),
                int(START) + random.randrange(10**5),
            )
            for _ in range(PUPILS)
        ]
        markbook.add(read_assignment(code), works)


class RoomyStorage(FakeStorage):
    """With no quota to check on each write, and a count of the keys that were listed or read."""

    looked_at = 0

    def get(self, key):
        self.looked_at += 1
        return self.items.get(key)

    def set(self, key, text):
        self.items[key] = text

    def keys(self):
        self.looked_at += len(self.items)
        return list(self.items)
