import csv
from dataclasses import replace
from functools import reduce
from pathlib import Path
from random import Random

import pytest

from swapsolve.classroom.assignments.assignment import (
    Assignment,
    read_assignment,
    some_of,
    task_at,
    topics_of,
)
from swapsolve.classroom.assignments.hand_in import read_hand_ins
from swapsolve.classroom.assignments.markbook import Entry, Markbook
from swapsolve.classroom.assignments.marking import (
    commonest_mistake,
    mark,
    mark_all,
    mark_work,
)
from swapsolve.classroom.assignments.report import likeliest_list, report_csv, report_on
from swapsolve.classroom.assignments.satchel import Satchel
from swapsolve.classroom.assignments.short_code import Pick, write_code
from swapsolve.classroom.assignments.task import Subject
from swapsolve.classroom.assignments.work import Attempt
from swapsolve.classroom.rosters.pupils import Pupil
from swapsolve.equations.puzzles.bank import has_practice
from swapsolve.equations.rules.variations import VARIATIONS
from swapsolve.shapes.puzzles.course import lesson
from swapsolve.shapes.rules import game
from swapsolve.shapes.rules.lemmas import lemma_from
from swapsolve.storage.versions import Newer
from tests.support.driver import Driver
from tests.support.pupils import winning_moves, work_of

FIXTURES = Path(__file__).parent / "fixtures"
CODE = "C04J-52C"
SHAPES, WRITE, CALL = Pick(1, 5), Pick(60, 0), Pick(65, 0)


@pytest.mark.parametrize("subject", Subject)
def test_every_set_has_a_short_code_and_can_be_solved(subject):
    for topic in topics_of(subject):
        for picks in topic.sets.values():
            assignment = Assignment.of(some_of(picks, 5, Random(1)))
            assert len(assignment.code) == len(CODE)
            assert read_assignment(assignment.code).picks == assignment.picks
            assert task_at(picks[-1]).subject is subject
            task = assignment.tasks[0]
            assert task.replay(winning_moves(task)).solved


def test_every_variation_can_be_set():
    assert set(topics_of(Subject.EQUATIONS)[-1].sets) == {
        str(each.title) for each in VARIATIONS if has_practice(each.name)
    }


@pytest.mark.parametrize("pick", [Pick(59, 0), Pick(5, 99), Pick(60, 40), Pick(120, 0)])
def test_a_puzzle_that_no_bank_has_is_from_a_newer_version(pick):
    with pytest.raises(Newer):
        read_assignment(write_code([pick]))


def test_a_second_class_gets_a_code_of_its_own():
    picks = [Pick(1, place) for place in range(3)]
    for seed in range(10):
        assert some_of(picks, 2, Random(seed), {write_code(picks[:2])}) == tuple(picks[1:])
    assert some_of(picks, 9, Random(1), {write_code(picks)}) == tuple(picks)


def test_a_hand_in_file_of_the_first_version_still_replays():
    [work] = read_hand_ins((FIXTURES / "hand-in-1.txt").read_text("utf-8"))
    assert work.name == "Zoë"
    assert [(each.status, each.hints) for each in mark_work(work)] == [
        *(("solved", 2), ("solved", 0), ("solved", 0), ("solved", 0), ("not begun", 0))
    ]


def test_only_the_moves_count():
    task = task_at(SHAPES)
    moves = winning_moves(task)
    assert mark(task, Attempt(moves)).outcome[:4] == (True, True, task.puzzle.par, True)
    assert mark(task, Attempt(moves[:-1])).status == "unfinished"
    for forged in (moves[1:], ("claim",), ("0:SSSSSS>S:0",), winning_moves(task_at(Pick(1, 6)))):
        assert mark(task, Attempt(forged)).status == "moves do not replay"


def test_a_shortcut_card_cannot_be_smuggled_in():
    task = task_at(SHAPES)
    boards = reduce(game.play, winning_moves(task), game.begin(task.puzzle.deal)).boards
    keep = game.keep_move(lemma_from(boards))
    assert game.play(game.begin(task.puzzle.deal), keep).lemmas
    assert not mark(task, Attempt((keep,))).is_genuine


def test_equations_answers_are_refereed_again():
    task = task_at(WRITE)
    late = mark(task, Attempt(("none", *winning_moves(task))))
    assert late.outcome[1:4] == (True, 2, False)
    assert commonest_mistake([late]) == "Said there is no Solution when there is one"
    assert mark(task, Attempt(("show",))).status == "missed"
    assert mark(task, Attempt(("key", "none"))).status == "moves do not replay"
    guesses = ("call now", "call never", "call neither")
    assert mark(task_at(CALL), Attempt(guesses)).status == "moves do not replay"


def test_the_report_and_its_csv():
    works = [
        work_of("ada l", CODE, 5, hints=2, mistakes=(("order", 3), ("count", 1), ("new", 2))),
        work_of("=1+1", CODE, 1),
        work_of("Sam", CODE, 0, work_id="one"),
        work_of("sam", CODE, 2, work_id="two"),
    ]
    pupils = [Pupil(name) for name in ("Ada Lovelace", "Sam Ng", "@Ben")]
    text = report_csv(report_on(read_assignment(CODE), mark_all(works), pupils))
    heading, *rows = csv.reader(text.splitlines())
    assert [row[:7] for row in rows] == [
        ["'=1+1", "not on the list", "1", "5", "0", "", "solved"],
        ["Ada Lovelace", "", "5", "5", "2", "Cards the wrong way round", "solved"],
        ["Sam Ng", "same name twice", "0", "5", "0", "", "not begun"],
        ["Sam Ng", "same name twice", "2", "5", "0", "", "solved"],
        ["'@Ben", "not handed in", "", "", "", "", ""],
    ]
    assert rows[1][heading.index("Puzzle 1 steps")] == str(task_at(SHAPES).puzzle.par)
    assert {len(row) for row in rows} == {len(heading)}


def test_the_later_of_two_hand_ins_counts_in_either_order():
    early = work_of("Ada", CODE, 1)
    late = replace(work_of("Ada", CODE, 2), time=early.time + 1)
    markbook = Markbook(Driver().profile, "2030-01-31")
    for work in (early, late, early):
        markbook.add(read_assignment(CODE), [work])
    assert markbook.entry(CODE).works == [late]


def test_two_devices_markbooks_merge():
    markbook, assignment = Markbook(Driver().profile, "2030-01-31"), read_assignment(CODE)
    ada, ben = work_of("Ada", CODE, 1), work_of("Ben", CODE, 1)
    markbook.add(assignment, [ada])
    markbook.shelf.add("From a backup", markbook.entry(CODE).with_works([ben]), thing_id=CODE)
    markbook.add(assignment)
    [entry] = markbook.entries().values()
    assert set(entry.value.works) == {ada, ben}


def test_a_saved_hand_in_that_cannot_be_read_is_not_lost():
    entry = Entry(CODE, "2030-01-31", hand_ins=("SWAP2-NEW-END", "junk"))
    ada = work_of("Ada", CODE, 1)
    assert entry.with_works([ada]).works == [ada]
    assert entry.with_works([ada]).hand_ins[:2] == entry.hand_ins


def test_a_profile_keeps_all_its_work():
    satchel, random = Satchel(Driver().profile), Random(1)
    for number in range(42):
        satchel.begin(read_assignment(CODE), f"P{number}", random)
    assert [work.name for work in satchel.works()] == [f"P{n}" for n in range(41, -1, -1)]


def test_an_assigned_lesson_does_not_speak_of_shortcut_cards():
    chapters = topics_of(Subject.SHAPES)[-1].sets
    assert [task_at(pick).idea for pick in chapters["Lemmas"]] == ["Get down to one card."] * 6
    assert task_at(chapters["Letters"][1]).idea == str(lesson("letters-2").idea)
    driver = Driver("#/join?code=C02R-6VR")
    driver.type("pupil", "Ada")
    driver.tap("Start")
    assert "new card" not in driver.text
    assert "Get down to one card." in driver.text


def test_a_name_that_fits_two_pupils_is_credited_to_neither_and_not_called_a_stranger():
    works, pupils = [work_of("Sam", CODE, 1)], [Pupil("Sam Ng"), Pupil("Sam Li")]
    report = report_on(read_assignment(CODE), mark_all(works), pupils)
    assert [(line.name, line.remark) for line in report.lines] == [("Sam", "fits 2 on the list")]
    assert report.missing == pupils
    assert likeliest_list(works, {"7A": [Pupil("Ada")], "7B": pupils}) == "7B"
