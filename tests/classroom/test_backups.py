"""A teacher's records, taken to a second device and brought back."""

from dataclasses import replace

import pytest

from swapsolve.classroom.assignments.assignment import read_assignment
from swapsolve.classroom.assignments.markbook import Markbook
from swapsolve.classroom.rosters.pupils import Pupil
from swapsolve.classroom.tournaments.clock import Clock
from swapsolve.classroom.tournaments.copies import TOURNAMENTS
from swapsolve.classroom.tournaments.event import Table, Tournament
from swapsolve.storage.backup import read_backup, restore, write_backup
from tests.support.driver import Driver, words
from tests.support.pupils import work_of
from tests.support.saving import open_profiles

CODE = "C04J-52C"
NEW = Tournament(tuple(map(Pupil, "ABCDEF")), 2, Clock())
DRAWN = NEW.with_round(0, (Table.of(0, 1), Table.of(2, 3), Table.of(4, 5)))
REDRAWN = NEW.with_round(0, (Table.of(0, 1), Table.of(2, 4), Table.of(3, 5)))
SCORED = DRAWN.with_score(0, 0, 12)


def carry(source, target):
    backup = write_backup(source, [source.current])
    [owner] = restore(read_backup(backup.encode()), target).owners
    return owner


def merged(here, there):
    laptop, tablet = open_profiles(), open_profiles()
    tablet.switch_to(carry(laptop, tablet))
    for device, tournament in ((tablet, there), (laptop, here)):
        device.documents.now = lambda later=device is laptop: 1e9 + later
        device.current.shelf(TOURNAMENTS).add("7B", tournament, thing_id="7b")
    carry(tablet, laptop)
    kept = carry(tablet, laptop).shelf(TOURNAMENTS).by_name()
    return {name: one.value for name, one in kept.items()}


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        (NEW, SCORED),
        (DRAWN, SCORED),
        (SCORED, SCORED.with_score(0, 1, 0).with_round(1, REDRAWN.latest)),
        (SCORED, REDRAWN.with_score(0, 0, 12).with_score(0, 4, 6)),
        (SCORED, SCORED.with_newcomer("G", "")),
    ],
)
def test_a_tournament_that_went_on_elsewhere_stays_one(earlier, later):
    assert merged(earlier, later) == merged(later, earlier) == {"7B": later}


def test_a_clock_that_ran_elsewhere_makes_no_copy():
    assert merged(SCORED, replace(SCORED, clock=Clock(spent=60))) == {"7B": SCORED}


@pytest.mark.parametrize(
    ("here", "there"),
    [
        (SCORED, DRAWN.with_score(0, 0, 11)),
        (SCORED, DRAWN.with_score(0, 2, 0)),
        (REDRAWN, SCORED),
        (replace(NEW, pupils=NEW.pupils[::-1]), SCORED),
    ],
)
def test_tournaments_that_disagree_are_both_kept(here, there):
    assert merged(here, there) == {"7B": here, "7B (2)": there}


def test_an_assignment_with_hand_ins_on_both_devices_is_listed_once():
    laptop, tablet = Driver(), open_profiles()
    tablet.switch_to(carry(laptop.app.profiles, tablet))
    assignment = read_assignment(CODE)
    here, there = (Markbook(one, "2030-01-31") for one in (laptop.profile, tablet.current))
    here.add(assignment, [work_of(name, CODE, 1) for name in ("Ada", "Ben")])
    there.add(assignment, [work_of(name, CODE, 1) for name in ("Ada", "Cy")])
    there.keep(assignment, replace(there.entry(CODE), class_list="7B"))
    for _ in range(2):
        carry(tablet, laptop.app.profiles)
        laptop.open("#/class/assignments")
        rows = [words(row) for row in laptop.select(".kept")]
        assert rows == [f"{assignment.title} {CODE} · 2030-01-31 · 3 handed in"]
        assert here.entry(CODE).class_list == "7B"
