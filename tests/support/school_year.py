"""Storage as a school year leaves it."""

from dataclasses import replace
from datetime import date, timedelta
from random import Random

from swapsolve.classroom.assignments.assignment import read_assignment
from swapsolve.classroom.assignments.jobs import marked
from swapsolve.classroom.assignments.markbook import Markbook
from swapsolve.classroom.assignments.short_code import Pick, write_code
from swapsolve.classroom.assignments.work import Work
from swapsolve.classroom.rosters.pupils import Pupil
from tests.support.fake_device import START, FakeStorage
from tests.support.fixtures import saved_storage
from tests.support.pupils import made_up_attempt, winning_moves
from tests.support.saving import open_profiles

DAYS = 365
WEEKS = 40
CLASSES = 5
PUPILS = 30
PUZZLES = 10
#: Five weeks of Shape Exchange, seven of Balance and two of Equations, and then again.
YEAR_BANKS = (5, 2, 41, 9, 13, 108, 109, 110, 111, 112, 113, 116, 61, 76)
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
    """Five classes take turns to hand in ten puzzles, from each game in turn."""
    random, markbook = Random(1), Markbook(profile, "2030-01-31")
    classes = [markbook.lists.add(f"7{letter}", made_up_class(random)) for letter in "ABCDE"]
    for number in range(assignments):
        week, turn = divmod(number, CLASSES)
        bank, first = YEAR_BANKS[week % len(YEAR_BANKS)], turn + CLASSES * (week // len(YEAR_BANKS))
        code = write_code([Pick(bank, first + at) for at in range(PUZZLES)])
        markbook.set_assignment(code, classes[turn].id)
        markbook.take_in(list(class_hand_ins(code, classes[turn].value, random)))


def made_up_class(random, size=PUPILS):
    def word():
        return "".join(random.choices("abcdefghiklmnoprstu", k=random.randint(4, 8))).title()

    return tuple(Pupil(f"{word()} {word()}") for _ in range(size))


def class_hand_ins(code, pupils, random):
    """Some pupils struggle, and leave puzzles half done."""
    tasks = read_assignment(code).tasks
    wins = [winning_moves(task) for task in tasks]
    for pupil in pupils:
        weakness = 0.1 + 0.7 * Random(pupil.name).random() ** 2
        attempts = tuple(
            made_up_attempt(*each, weakness, random) for each in zip(tasks, wins, strict=True)
        )
        time = int(START) + random.randrange(10**5)
        yield marked(Work(f"w{random.getrandbits(48):012x}", code, pupil.name, attempts, time))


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
