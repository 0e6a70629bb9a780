"""A teacher's records, taken to a second device and brought back."""

from swapsolve.classroom.assignments.jobs import marked
from swapsolve.classroom.assignments.markbook import Markbook
from swapsolve.classroom.assignments.marks import solved_count
from swapsolve.classroom.rosters.pupils import CLASS_LISTS, Pupil
from swapsolve.classroom.tournaments.clock import Clock
from swapsolve.classroom.tournaments.event import Table, Tournament
from swapsolve.classroom.tournaments.record import Record
from swapsolve.classroom.tournaments.saving import TOURNAMENTS
from swapsolve.storage.backup import read_backup, restore, write_backup
from tests.support.driver import Driver, words
from tests.support.pupils import work_of
from tests.support.saving import open_profiles

CODE = "C04J-52C"
PUPILS = tuple(map(Pupil, "ABCD"))
SCORED = Tournament(PUPILS, 2, Clock(), rounds=((Table((0, 1), (12, 6)), Table((2, 3), (9, 8))),))
NEXT_ROUND = (Table.of(0, 2), Table.of(1, 3))


def carry(source, target):
    backup = write_backup(source, [source.current])
    [owner] = restore(read_backup(backup.encode()), target).owners
    return owner


def test_a_round_drawn_on_one_device_and_a_score_corrected_on_another_make_one_tournament():
    laptop, tablet = open_profiles(), open_profiles()
    kept = laptop.current.shelf(TOURNAMENTS).add("7B", Record.of(SCORED))
    tablet.switch_to(carry(laptop, tablet))
    changes = {laptop: SCORED.with_round(1, NEXT_ROUND), tablet: SCORED.with_score(0, 0, 21)}
    for device, changed in changes.items():
        device.current.shelf(TOURNAMENTS).update(kept, kept.value.updated(changed, 1e9))
    for source, target in [(laptop, tablet), (tablet, laptop)] * 2:
        [whole] = carry(source, target).shelf(TOURNAMENTS).all()
        assert whole.value.tournament == SCORED.with_score(0, 0, 21).with_round(1, NEXT_ROUND)


def test_a_corrected_list_takes_the_place_of_the_stale_one():
    laptop, tablet = open_profiles(), open_profiles()
    kept = laptop.current.shelf(CLASS_LISTS).add("8C", PUPILS)
    tablet.switch_to(carry(laptop, tablet))
    laptop.current.shelf(CLASS_LISTS).update(kept, PUPILS[1:])
    for source, target in ((tablet, laptop), (laptop, tablet)):
        [only] = carry(source, target).shelf(CLASS_LISTS).all()
        assert (only.id, only.name, only.value) == (kept.id, "8C", PUPILS[1:])


def test_an_assignment_with_hand_ins_on_both_devices_is_listed_once():
    laptop, tablet = Driver(), open_profiles()
    tablet.switch_to(carry(laptop.app.profiles, tablet))
    here, there = (Markbook(one, "2030-01-31") for one in (laptop.profile, tablet.current))
    here.take_in([marked(work_of(name, CODE, 1)) for name in ("Ada", "Ben")])
    there.take_in([marked(work_of(name, CODE, 2)) for name in ("Ada", "Cy")])
    list_id = there.lists.add("7B", PUPILS).id
    there.choose_list(CODE, list_id)
    there.tie(list_id, {marked(work_of("Cy", CODE, 2)).hand_in.author: "C"})
    for _ in range(2):
        carry(tablet, laptop.app.profiles)
        laptop.open("#/class/assignments")
        rows = [words(row) for row in laptop.select(".kept")]
        assert rows == [f"Mixed, level 1 7B · {CODE} · January 31, 2030 · 3 handed in"]
        lines = here.report(here.entry(CODE)).lines
        assert [(line.name, solved_count(line.marks)) for line in lines] == [
            *(("Ada", 2), ("Ben", 1), ("C", 2))
        ]


def markbooks_with_ada_taken_out():
    """The tablet has not heard of that, and has taken in more work since."""
    laptop, tablet = open_profiles(), open_profiles()
    here, ada = Markbook(laptop.current, "2030-01-31"), marked(work_of("Ada", CODE, 1))
    here.take_in([ada, marked(work_of("Ben", CODE, 1))])
    tablet.switch_to(carry(laptop, tablet))
    there = Markbook(tablet.current, "2030-01-31")
    here.take_out(CODE, [ada.hand_in.author])
    there.take_in([marked(work_of("Cy", CODE, 1))])

    def exchange():
        carry(tablet, laptop)
        carry(laptop, tablet)
        assert here.entry(CODE) == there.entry(CODE)
        return {line.name: solved_count(line.marks) for line in here.report(here.entry(CODE)).lines}

    return here, there, ada, exchange


def test_work_that_was_taken_out_stays_out_until_the_teacher_takes_it_in_again():
    here, there, ada, exchange = markbooks_with_ada_taken_out()
    assert exchange() == {"Ben": 1, "Cy": 1}
    assert there.take_in([ada]) == [None]
    here.take_in([marked(work_of("Di", CODE, 1))])
    assert exchange() == {"Ada": 1, "Ben": 1, "Cy": 1, "Di": 1}


def test_work_that_was_put_back_is_not_taken_out_by_a_device_that_missed_the_undo():
    here, there, ada, exchange = markbooks_with_ada_taken_out()
    exchange()
    here.put_back(here.entry(CODE), [ada.hand_in])
    there.take_in([marked(work_of("Di", CODE, 1))])
    assert exchange() == {"Ada": 1, "Ben": 1, "Cy": 1, "Di": 1}


def test_taking_work_out_does_not_lose_what_the_pupil_has_handed_in_since():
    _here, there, ada, exchange = markbooks_with_ada_taken_out()
    there.take_in([marked(work_of("Ada", CODE, 3, time=ada.hand_in.time + 60))])
    assert exchange() == {"Ada": 3, "Ben": 1, "Cy": 1}
