"""Three devices and two tabs play, teach, fill storage, reload, back up and load in random order.

Whatever the app showed as saved must be there at the end, once. The same run with a broken join
must fail, or the test would prove nothing.
"""

from collections import Counter
from dataclasses import dataclass, field
from itertools import count
from random import Random

import pytest

from swapsolve.classroom.assignments.assignment import read_assignment
from swapsolve.classroom.assignments.class_work import ClassWork
from swapsolve.classroom.assignments.short_code import Pick, write_code
from swapsolve.storage import documents, joins, profiles
from swapsolve.storage.copies import join_copies
from tests.support.driver import Driver, words
from tests.support.fake_device import QUOTA, START, FakeDevice
from tests.support.pupils import join, play, winning_moves
from tests.support.shape_tables import follow_hints

STEPS = 60
SEATS = 24
LESSONS = [f"swap-{number}" for number in range(1, 7)]
CODE = write_code([Pick(1, place) for place in range(4)])
#: They come back to their work, on whichever device is free.
REGULARS = ("Ada", "Ben")


# Assignments, as a pupil sees them.


def summary_of(tab, name):
    """Join under a name, and own up to any other work that is there under it."""
    join(tab, name, CODE).open(f"#/join?code={CODE}")
    while tab.can("join_other"):
        tab.do("join_other")
    return tab.select(".work-mark")


def solve_assigned_puzzle(tab, name, number):
    """False if it was solved here already."""
    tile = summary_of(tab, name)[number]
    if is_new := "is-solved" not in tile["class"]:
        tab.tap(tile)
        play(tab, winning_moves(read_assignment(CODE).tasks[number]))
    tab.open("#/")
    return is_new


def assigned_puzzles_solved(tab, name):
    return {at for at, tile in enumerate(summary_of(tab, name)) if "is-solved" in tile["class"]}


# Lists and tournaments, as a teacher sees them.


def kept_links(tab, page):
    tab.open(page)
    return [row["href"] for row in tab.select("a.kept")]


def start_tournament(tab):
    tab.open("#/class/list?for=tournament")
    tab.type("names", "\n".join(f"Seat{letter} Smith" for letter in "abcdefghijklmnopqrstuvwx"))
    tab.do("save")
    tab.do("start")
    tab.tap("Draw round 1")


def class_lists(tab):
    lists = []
    for link in kept_links(tab, "#/class/lists"):
        tab.open(link)
        lists.append({words(cell) for cell in tab.select(".pupil-table tbody th")})
    return lists


def scores(tab):
    found = []
    for link in kept_links(tab, "#/class/tournaments"):
        tab.open(link)
        boxes = tab.select("input[name^=score-]")
        found.append(frozenset((box["name"], box.get("value", "")) for box in boxes))
    return found


@dataclass
class Tab:
    driver: Driver
    #: What was done here while the page said that storage was full.
    unsaved: list = field(default_factory=list)


class School:
    def __init__(self, seed):
        self.random = Random(seed)
        self.numbers = count(1)
        self.seats = self.random.sample(range(SEATS), SEATS)
        #: Each is (kind, …). Those in `maybe` were never shown as saved.
        self.saved, self.maybe = [], []
        # The devices' clocks disagree by hours.
        devices = [FakeDevice(time=START + hours * 3600) for hours in (0, -5, 3)]
        drivers = [Driver(seed=f"{seed}{at}", device=one) for at, one in enumerate(devices)]
        start_tournament(drivers[0])
        self.player = drivers[0].profile.id
        self.files = [self.file_of(drivers[0])]
        for driver in drivers[1:]:
            self.load_file(driver, self.files[0])
        self.tabs = [Tab(driver) for driver in (*drivers, drivers[0].second_tab("#/"))]

    def step(self):
        weights = {
            self.lesson: 3,
            self.assignment: 3,
            self.score: 3,
            self.add_to_list: 3,
            self.new_player: 1,
            self.fill: 2,
            self.make_room: 3,
            self.reload: 1,
            self.back_up: 3,
            self.load: 3,
        }
        [action] = self.random.choices(list(weights), list(weights.values()))
        tab = self.random.choice(self.tabs)
        done = action(tab) or []
        tab.unsaved += done
        for each in self.tabs:
            each.driver.wait(self.random.choice([0, 0, 6]))
            if not each.driver.select("#notice-full"):
                self.saved += each.unsaved
                each.unsaved = []

    def lesson(self, tab):
        driver, lesson = tab.driver, self.random.choice(LESSONS)
        before = driver.profile.total("shapes.wins")
        driver.open(f"#/shapes/course/{lesson}")
        follow_hints(driver)
        wins = driver.profile.total("shapes.wins") - before
        stars = driver.profile.stars("shapes.course")[lesson]
        return [("stars", lesson, stars)] + [("win",)] * wins

    def assignment(self, tab):
        name, number = self.random.choice([*REGULARS, self.new_name()]), self.random.randrange(4)
        return [("solved", name, number)] if solve_assigned_puzzle(tab.driver, name, number) else []

    def score(self, tab):
        if not self.seats:
            return []
        driver, box, score = tab.driver, f"score-0-{self.seats.pop()}", str(next(self.numbers))
        driver.open(self.random.choice(kept_links(driver, "#/class/tournaments")))
        driver.type(box, score)
        return [("score", box, score)]

    def add_to_list(self, tab):
        driver, name = tab.driver, f"{self.new_name()} Jones"
        driver.open(self.random.choice(kept_links(driver, "#/class/lists")))
        driver.type("names", f"{driver.screen.fields['names'].rstrip()}\n{name}")
        driver.do("save")
        if driver.select(".toast-good"):
            self.saved.append(("pupil", name))
        else:
            self.maybe.append(("pupil", name))

    def new_player(self, tab):
        driver, name = tab.driver, self.new_name()
        driver.open("#/profiles")
        driver.do("add")
        driver.type("name", name)
        driver.do("save_new")
        self.be_the_player(driver)
        return [("player", name)]

    def fill(self, tab):
        storage = tab.driver.device.storage
        storage.quota = storage.size + self.random.choice([0, 50, 400])

    def make_room(self, tab):
        tab.driver.device.storage.quota = QUOTA

    def reload(self, tab):
        self.maybe += tab.unsaved
        tab.unsaved = []
        tab.driver.reload()
        self.be_the_player(tab.driver)

    def back_up(self, tab):
        self.files.append(self.file_of(tab.driver))

    def load(self, tab):
        self.load_file(tab.driver, self.random.choice(self.files))

    def file_of(self, driver):
        driver.open("#/backup")
        driver.do("export_all" if driver.can("export_all") else "export_mine")
        return driver.device.downloads.popitem()

    def load_file(self, driver, file):
        driver.open("#/backup")
        driver.upload(*file)
        assert not driver.select("[data-action=same_player]"), "nobody here has a namesake"
        self.be_the_player(driver)

    def be_the_player(self, driver):
        driver.open("#/profiles")
        driver.do("choose", self.player)

    def new_name(self):
        return "Kid" + "".join("abcdefghij"[int(digit)] for digit in str(next(self.numbers)))

    def gather(self):
        """Every tab is closed, and then each device loads every backup ever made."""
        for tab in self.tabs:
            self.reload(tab)
        devices = self.tabs[:3]
        for tab in devices:
            self.make_room(tab)
        newest = [self.file_of(tab.driver) for tab in devices]
        for tab in devices:
            files = self.files + newest
            for file in self.random.sample(files, len(files)):
                self.load_file(tab.driver, file)
        return [tab.driver for tab in devices]

    def facts(self, kind):
        return [fact[1:] for fact in self.saved if fact[0] == kind]

    def check(self):
        drivers = self.gather()
        for driver in drivers:
            profile = driver.profile
            for lesson, stars in self.facts("stars"):
                assert profile.stars("shapes.course").get(lesson, 0) & stars == stars, "a star"
            # An assigned puzzle is a win too.
            least = len(self.facts("win")) + len(self.facts("solved"))
            most = least + sum(fact[0] in ("win", "solved") for fact in self.maybe)
            assert least <= profile.total("shapes.wins") <= most, "wins"
            players = Counter(player.name for player in driver.app.profiles.active())
            assert all(players[name] == 1 for (name,) in self.facts("player")), "a player"
            assert not [name for name in players if "(" in name], "a player twice"
            lists, tournaments = class_lists(driver), scores(driver)
            assert {name for (name,) in self.facts("pupil")} <= set().union(*lists), "a pupil"
            assert set(self.facts("score")) <= set().union(*tournaments), "a score"
            filled = [{box for box in boxes if box[1]} for boxes in tournaments]
            for copies in (lists, filled):
                stale = [a for a in copies if sum(a <= b for b in copies) > 1]
                assert not stale, "a stale or doubled copy"
            assert not driver.app.documents.troubles
        for name in {name for name, _number in self.facts("solved")}:
            solved = {number for who, number in self.facts("solved") if who == name}
            assert solved <= assigned_puzzles_solved(drivers[-1], name), "a solved puzzle"
            assert len(ClassWork(drivers[-1].profile).named(CODE, name)) == 1, "work twice"


def run(seed, monkeypatch):
    writers = Random(seed)
    for module in (documents, profiles):
        monkeypatch.setattr(module, "new_writer", lambda: f"{writers.getrandbits(32):08x}")
    school = School(seed)
    for _ in range(STEPS):
        school.step()
    school.check()


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_all_that_was_shown_as_saved_is_there_once(seed, monkeypatch):
    run(seed, monkeypatch)


BROKEN = {
    "the later write wins": (
        "kept",
        lambda ours, theirs: join_copies(ours, theirs)[:1],
        "a pupil|a score",
    ),
    "every copy stays": (
        "kept",
        lambda ours, theirs: theirs + [c for c in ours if c not in theirs],
        "stale",
    ),
    "totals overwrite": ("totals", lambda ours, theirs: theirs, "wins"),
}


@pytest.mark.slow
@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_join_is_caught(fault, monkeypatch):
    kind, join, complaint = BROKEN[fault]
    monkeypatch.setitem(joins.RULES, kind, joins.RULES[kind]._replace(join_field=join))
    with pytest.raises(AssertionError, match=complaint):
        run(0, monkeypatch)


@pytest.mark.slow
def test_a_pupils_work_left_apart_on_two_devices_is_caught(monkeypatch):
    monkeypatch.setattr(ClassWork, "gathered", lambda self, work: (self.updated(work), []))
    with pytest.raises(AssertionError, match=r"a solved puzzle|work twice"):
        run(0, monkeypatch)
