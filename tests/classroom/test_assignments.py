import csv
import json
from dataclasses import replace
from functools import reduce
from pathlib import Path
from random import Random

import pytest

from swapsolve.balance.rules.mistakes import MISTAKE_NAMES
from swapsolve.classroom.assignments import jobs
from swapsolve.classroom.assignments.assignment import (
    Assignment,
    make_own,
    read_assignment,
    set_holding,
    shuffled_runs,
    task_at,
    topics_of,
)
from swapsolve.classroom.assignments.class_work import ClassWork
from swapsolve.classroom.assignments.entry import Entry
from swapsolve.classroom.assignments.hand_in import read_hand_ins, write_hand_in
from swapsolve.classroom.assignments.jobs import mark_saved, marked
from swapsolve.classroom.assignments.markbook import Markbook, was_set_here
from swapsolve.classroom.assignments.marks import (
    MARKS_FORM,
    Status,
    mark,
    mark_work,
    read_marks,
    solved_count,
    write_marks,
)
from swapsolve.classroom.assignments.matching import NOBODY, Matcher
from swapsolve.classroom.assignments.mistakes import MISTAKES
from swapsolve.classroom.assignments.report import report_csv, report_on
from swapsolve.classroom.assignments.short_code import GameId, Own, Pick, write_code
from swapsolve.classroom.assignments.skills import Skill
from swapsolve.classroom.assignments.work import Attempt, Struggle, Work
from swapsolve.classroom.rosters.pupils import Pupil
from swapsolve.core.refusal import Refusal
from swapsolve.shapes.puzzles.course import lesson
from swapsolve.shapes.rules import game
from swapsolve.shapes.rules.lemmas import lemma_from
from swapsolve.storage.versions import Newer
from swapsolve.web.classroom.assignments.picker import Picker
from tests.support.driver import Driver
from tests.support.pupils import made_up_attempt, winning_moves, work_of
from tests.support.saving import open_profiles

FIXTURES = Path(__file__).parent / "fixtures"
CODE = "C04J-52C"
SHAPES, WRITE, CALL, BALANCE, WRITTEN = (
    Pick(1, 5),
    Pick(60, 0),
    Pick(65, 0),
    Pick(109, 6),
    Pick(116, 2),
)


def new_markbook():
    return Markbook(open_profiles().current, "2030-01-31")


def hand_ins(*works):
    return [marked(work).hand_in for work in works]


def matched(works, pupils, ties=()):
    report = report_on(hand_ins(*works), Matcher(list(map(Pupil, pupils)), dict(ties)))
    return {line.typed_name: line.pupil for line in report.lines}


def author(work):
    return marked(work).hand_in.author


# What can be set.


@pytest.mark.slow
@pytest.mark.parametrize("played", GameId)
def test_every_set_has_a_short_code_and_can_be_solved_and_handed_in(played):
    for topic in topics_of(played):
        for puzzles in topic.sets:
            assignment = Assignment.of(shuffled_runs(puzzles.picks, 4, Random(1))[0])
            assert len(assignment.code) == len(CODE)
            assert read_assignment(assignment.code).picks == assignment.picks
            assert puzzles.picks[-1].game is played
            assert task_at(puzzles.picks[-1]).note
            work = work_of("Ada", assignment.code, 1)
            assert read_hand_ins(write_hand_in(work)) == [work]
            assert mark_work(work)[0].solved


def test_each_skill_has_a_bank_that_practises_it():
    for skill in Skill:
        assert set_holding(skill.practice).skills == (skill,)


@pytest.mark.parametrize("pick", [Pick(59, 0), Pick(5, 99), Pick(60, 40), Pick(120, 0)])
def test_a_puzzle_that_no_bank_has_is_from_a_newer_version(pick):
    with pytest.raises(Newer):
        read_assignment(write_code([pick]))


def test_a_second_class_gets_a_code_of_its_own():
    free, *used = shuffled_runs(topics_of(GameId.SHAPES)[0].sets[0].picks, 5, Random(1))
    picker = Picker(Driver().screen, used_codes=set(map(write_code, used)))
    picker.begin()
    assert picker.dealt == free
    picker.deal()
    assert picker.dealt in used
    assert shuffled_runs(free, 9, Random(1)) == [free]


def test_an_assigned_lesson_does_not_speak_of_shortcut_cards():
    chapters = {str(each.label): each.picks for each in topics_of(GameId.SHAPES)[-1].sets}
    assert {str(task_at(pick).idea) for pick in chapters["Lemmas"]} == {"Get down to one card."}
    assert task_at(chapters["Letters"][1]).idea == lesson("letters-2").idea


@pytest.mark.parametrize(
    ("played", "fields", "note", "skill"),
    [
        ("shapes", {"row": "SCC", "equations": "SC=S"}, "Par 2", "swap"),
        ("shapes", {"row": "ST", "equations": "SC=S"}, "Can’t be won", "disprove"),
        ("equations", {"goal": "5", "permitted": "2+3"}, "Write the Solution", "make-goal"),
        ("equations", {"goal": "9", "permitted": "1+1"}, "Write the Solution", "make-goal"),
        ("balance", {"equation": "x + 1 1/2 = 4"}, "On the scale", "fractions"),
        ("balance", {"equation": "3(x − 2) = 900x"}, "Write each line", "written"),
        ("balance", {"equation": "2x + 3 = 11"}, "On the scale", "two-steps"),
    ],
)
def test_a_teachers_own_puzzle_is_set_solved_and_marked(played, fields, note, skill):
    assignment = read_assignment(write_code([make_own(GameId(played), fields), SHAPES]))
    assert (str(assignment.tasks[0].note), assignment.skills[0]) == (note, skill)
    [work] = read_hand_ins(write_hand_in(work_of("Ada", assignment.code, 2)))
    assert solved_count(mark_work(work)) == 2


@pytest.mark.parametrize("played", GameId)
@pytest.mark.parametrize("text", ["", "9 9", "1 SC SC=S a", "&&&&&&&&", "x=1&no&no", "² SC SC=S"])
def test_a_damaged_own_puzzle_is_refused(played, text):
    with pytest.raises(Refusal):
        read_assignment(write_code([Own(played, text)]))


# Hand-ins of each version.


def test_a_hand_in_file_of_the_first_version_still_replays():
    [work] = read_hand_ins((FIXTURES / "hand-in-1.txt").read_text("utf-8"))
    assert work.name == "Zoë"
    assert [(each.solved, each.struggle.hints) for each in mark_work(work)] == [
        *((True, 2), (True, 0), (True, 0), (True, 0), (False, 0))
    ]


@pytest.mark.slow
def test_every_banked_equations_puzzle_keeps_the_marks_that_version_1_gave():
    """The hand-ins and their marks were made by running that release."""
    for text, then in json.loads((FIXTURES / "marks-1.json").read_text("utf-8")):
        [(_saved, found)] = mark_saved([text])
        now = [f"{each.status}{each.steps}" for each in found.hand_in.marks]
        assert " ".join(now) == then


def test_a_hand_in_file_of_the_second_version_keeps_its_meaning():
    """Its moves are places among the legal ones, so this fails if any game's order changes."""
    text = (FIXTURES / "hand-in-2.txt").read_text("utf-8")
    saved = json.loads((FIXTURES / "hand-in-2.json").read_text("utf-8"))
    [work] = read_hand_ins(text)
    assert work == Work.from_json(saved["work"])
    assert write_marks(mark_work(work)) == saved["marks"]
    assert write_hand_in(work) in text


@pytest.mark.parametrize(("bank", "most"), [(2, 170), (61, 230), (110, 170), (116, 430)])
def test_ten_puzzles_make_a_short_hand_in(bank, most):
    tasks, random = (
        read_assignment(code := write_code([Pick(bank, n) for n in range(10)])).tasks,
        Random(1),
    )
    attempts = tuple(made_up_attempt(task, winning_moves(task), 0.3, random) for task in tasks)
    assert len(write_hand_in(Work("w0123456789ab", code, "Ada Lovelace", attempts, 2**31))) <= most


# Marking.


def test_only_the_moves_count():
    task = task_at(SHAPES)
    moves = winning_moves(task)
    assert mark(task, Attempt(moves))[:2] == (Status.BEST, task.puzzle.par)
    assert mark(task, Attempt(moves[:-1])).status is Status.UNFINISHED
    for forged in (moves[1:], ("claim",), ("0:SSSSSS>S:0",), winning_moves(task_at(Pick(1, 6)))):
        assert mark(task, Attempt(forged)).status is Status.FORGED


def test_a_shortcut_card_cannot_be_smuggled_in():
    task = task_at(SHAPES)
    boards = reduce(game.play, winning_moves(task), task.start()).boards
    keep = game.keep_move(lemma_from(boards))
    assert game.play(task.start(), keep).lemmas
    assert mark(task, Attempt((keep,))).status is Status.FORGED


def test_equations_answers_are_refereed_again():
    task = task_at(WRITE)
    late = mark(task, Attempt(("none", *winning_moves(task))))
    assert late == (Status.SOLVED, 2, Struggle(mistakes=(("missed-solution", 1),)))
    assert mark(task, Attempt(("show",))).status is Status.MISSED
    assert mark(task, Attempt(("key", "none"))).status is Status.FORGED
    guesses = ("call now", "call never", "call neither")
    assert mark(task_at(CALL), Attempt(guesses)).status is Status.FORGED


def test_balance_is_marked_by_replay_with_its_named_mistakes():
    task = task_at(WRITTEN)
    moves = winning_moves(task)
    assert mark(task, Attempt(moves)).has_star
    assert mark(task, Attempt(moves, Struggle(mistakes=(("sign", 1),)))).status is Status.SOLVED
    assert mark(task, Attempt(("write x = 99",))).status is Status.FORGED
    assert {kind: MISTAKES[kind].name for kind in MISTAKE_NAMES} == MISTAKE_NAMES


def test_restarts_cost_the_star_and_show_as_hard_going():
    task = task_at(SHAPES)
    clean, undone, restarted = (
        mark(task, Attempt(winning_moves(task), struggle))
        for struggle in (Struggle(), Struggle(undos=1), Struggle(restarts=4))
    )
    assert [(each.has_star, each.was_hard_going) for each in (clean, undone, restarted)] == [
        *((True, False), (True, False), (False, True))
    ]


def test_marks_are_kept_as_text_and_read_back():
    work = work_of("Ada", CODE, 3, hints=10, dead_ends=2, mistakes={"order": 3, "new": 1})
    text = write_marks(mark_work(work))
    assert MARKS_FORM.fullmatch(text)
    assert read_marks(text) == mark_work(work)


# The markbook.


def test_the_report_and_its_csv():
    works = [
        work_of("lovelace, ada", CODE, 5, hints=2, restarts=1, mistakes={"order": 3, "new": 2}),
        work_of("=1+1", CODE, 1),
        work_of("Sam Ng", CODE, 0, work_id="one"),
        work_of("sam ng", CODE, 2, work_id="two"),
    ]
    matcher = Matcher([Pupil(name) for name in ("Ada Lovelace", "Sam Ng", "@Ben")], {})
    heading, *rows = csv.reader(report_csv(report_on(hand_ins(*works), matcher), 5).splitlines())
    assert [row[:6] for row in rows] == [
        ["'=1+1", "not matched yet", "1", "5", "0", ""],
        ["Ada Lovelace", "handed in as lovelace, ada", "5", "5", "2", "Cards the wrong way round"],
        ["Sam Ng", "same name twice", "0", "5", "0", ""],
        ["sam ng", "same name twice", "2", "5", "0", ""],
        ["Sam Ng", "not handed in", "", "", "", ""],
        ["'@Ben", "not handed in", "", "", "", ""],
    ]
    ada = dict(zip(heading, rows[1], strict=True))
    assert (ada["Puzzle 1"], ada["Puzzle 1 steps"]) == ("solved", str(task_at(SHAPES).puzzle.par))
    assert (ada["Restarts"], ada["Mistakes"], ada["Hard going"]) == ("1", "5", "1")
    assert {len(row) for row in rows} == {len(heading)}


def test_only_a_whole_name_is_matched_unasked():
    names = ("Thomas", "ZOE li", "Sam", "Tom B")
    works = [work_of(name, CODE, 0) for name in names]
    assert matched(works, ["Ava Thomas", "Tom Baker", "Zoë Li", "Sam", "Sam (2)"]) == {
        **dict.fromkeys(names),
        "ZOE li": "Zoë Li",
    }


def test_a_tie_is_remembered_for_the_name_unless_it_could_be_two_pupils():
    pupils = ["Ava Thomas", "Tom Baker", "Sam Ng", "Sam Li"]
    first = [work_of(name, CODE, 0) for name in ("Thomas", "Sam", "Miss")]
    ties = dict(zip(map(author, first), ("Tom Baker", "Sam Ng", NOBODY), strict=True))
    assert matched(first, pupils, ties) == {"Thomas": "Tom Baker", "Sam": "Sam Ng", "Miss": NOBODY}
    later = [replace(work, id=f"later{at}") for at, work in enumerate(first)]
    assert matched(later[:2], pupils, ties) == {"Thomas": "Tom Baker", "Sam": None}
    ties["third thomas"] = "Ava Thomas"
    assert matched(later[:1], pupils, ties) == {"Thomas": None}


def test_a_pupils_hand_ins_join_in_any_order_and_a_spent_one_is_dropped():
    early, late = work_of("Ada", CODE, 1), work_of("Ada", CODE, 2, time=1_900_000_001)
    apart = work_of("Ada", CODE, 0, hints=2)
    for order in ([early, late, apart], [apart, late, early], [late, early, late, apart]):
        markbook = new_markbook()
        for work in order:
            markbook.take_in([marked(work)])
        entry = markbook.entry(CODE)
        [line] = markbook.report(entry).lines
        assert (solved_count(line.marks), line.marks[0].struggle.hints) == (2, 2)
        assert len(entry.hand_ins) == 2


def test_adding_a_hand_in_marks_only_that_one(monkeypatch):
    markbook, new = new_markbook(), write_hand_in(work_of("New", CODE, 1))
    markbook.take_in([marked(work_of(f"P{number}", CODE, 2)) for number in range(5)])
    names = []
    monkeypatch.setattr(jobs, "mark_work", lambda work: names.append(work.name) or mark_work(work))
    markbook.take_in(jobs.mark_text(new))
    assert len(markbook.report(markbook.entry(CODE)).lines) == 6
    assert names == ["New"]


def test_two_classes_that_are_set_one_code_keep_their_work_apart():
    markbook = new_markbook()
    lists = {name: markbook.lists.add(name, (Pupil("Sam"), Pupil(name))).id for name in "AB"}
    for solved, list_id in enumerate(lists.values(), 1):
        markbook.set_assignment(CODE, list_id)
        markbook.take_in([marked(work_of("Sam", CODE, solved, work_id=list_id))])
    for solved, list_id in enumerate(lists.values(), 1):
        markbook.choose_list(CODE, list_id)
        [line] = markbook.report(markbook.entry(CODE)).lines
        assert (line.pupil, solved_count(line.marks)) == ("Sam", solved)


def test_taking_work_in_is_not_setting_it():
    profile = open_profiles().current
    markbook = Markbook(profile, "2030-01-31")
    ClassWork(profile).begin(read_assignment(CODE), "Ada", Random(1))
    markbook.take_in([marked(work_of("Ada", CODE, 1))])
    assert not was_set_here(profile, CODE)
    markbook.set_assignment(CODE)
    assert was_set_here(profile, CODE)


def test_an_old_markbook_is_marked_once_and_what_cannot_be_read_is_kept():
    text = (FIXTURES / "hand-in-1.txt").read_text("utf-8")
    code = read_hand_ins(text)[0].code
    old = [text, work_of("Ada", code, 1).to_json()]
    unread = ["SWAP3-NEW-END", "junk", 7]
    saved = {"code": code, "day": "2030-01-31", "hand_ins": json.loads(json.dumps(old)) + unread}
    markbook = new_markbook()
    markbook.shelf.put(code, Entry.from_json(saved), "Mixed")
    markbook.keep_marks(code, mark_saved(markbook.entry(code).unmarked))
    entry = markbook.entry(code)
    assert [solved_count(line.marks) for line in markbook.report(entry).lines] == [1, 4]
    assert list(entry.unmarked) == unread


def test_a_profile_keeps_all_its_work():
    class_work, random = ClassWork(open_profiles().current), Random(1)
    for number in range(42):
        class_work.begin(read_assignment(CODE), f"P{number}", random)
    assert [work.name for work in class_work.works()] == [f"P{n}" for n in range(41, -1, -1)]
