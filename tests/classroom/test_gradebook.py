import csv
import json
from dataclasses import replace
from random import Random

import pytest

from swapsolve.classroom.assignments import marks
from swapsolve.classroom.assignments.assignment import read_assignment
from swapsolve.classroom.assignments.entry import Entry
from swapsolve.classroom.assignments.follow_up import follow_up
from swapsolve.classroom.assignments.jobs import marked
from swapsolve.classroom.assignments.markbook import Markbook, was_set_here
from swapsolve.classroom.assignments.marks import Mark, Status
from swapsolve.classroom.assignments.short_code import Pick, write_code
from swapsolve.classroom.assignments.skills import Skill
from swapsolve.classroom.assignments.work import Attempt, Struggle
from swapsolve.classroom.gradebook.levels import Level, credit_for, grasp_of
from swapsolve.classroom.rosters.pupils import Pupil
from swapsolve.storage.versions import id_from
from tests.support.driver import Driver, words
from tests.support.pupils import add_list, paste, teacher_with, work_of

CLEAN, HINTED = Mark(Status.BEST, 3), Mark(Status.SOLVED, 5, Struggle(hints=1))
RESTARTED = Mark(Status.BEST, 3, Struggle(restarts=4))
MISSED, STUCK = Mark(Status.MISSED, 1), Mark(Status.UNFINISHED, 2, Struggle(restarts=2))
CUT_SHORT, FORGED = Mark(Status.UNFINISHED, 2), Mark(Status.FORGED)


def run_of(bank, count=3, first=0):
    return write_code([Pick(bank, first + place) for place in range(count)])


SWAPS, CALLS, BRACKETS = run_of(5), run_of(65), run_of(112)


def gave_up(name, code, **work):
    done = work_of(name, code, 0, **work)
    return replace(done, attempts=(Attempt(("show",)),) * len(done.attempts))


def teach(driver, list_id, *works):
    markbook = Markbook(driver.profile, "2030-01-31")
    for work in works:
        markbook.set_assignment(work.code, list_id)
        assert markbook.take_in([marked(work)]) == [None]


def a_class():
    driver = Driver()
    list_id = add_list(driver, "7A", "Ada", "Ben", "=Cy")
    teach(
        driver,
        list_id,
        work_of("Ada", SWAPS, 3),
        work_of("Ben", SWAPS, 2, mistakes={"order": 1}),
        gave_up("Ada", CALLS),
        work_of("Ada", BRACKETS, 3, mistakes={"bracket": 1, "other": 1}),
        work_of("Ben", BRACKETS, 1, mistakes={"bracket": 4}),
    )
    driver.open("#/class/gradebook")
    return driver, list_id


def levels(driver):
    rows = driver.select("#grid tbody tr")[1:]
    return {
        words(row.select_one("th")): [cell["title"] for cell in row.select("td[title]")]
        for row in rows
    }


@pytest.mark.parametrize(
    ("seen", "level"),
    [
        ([CLEAN] * 2, Level.UNKNOWN),
        ([CLEAN] * 2 + [CUT_SHORT, FORGED, Mark()], Level.UNKNOWN),
        ([CLEAN] * 3, Level.SECURE),
        ([CLEAN] * 3 + [MISSED], Level.SECURE),
        ([HINTED] * 5, Level.NEARLY),
        ([RESTARTED] * 5, Level.NEARLY),
        ([CLEAN, MISSED, STUCK], Level.NEEDS_HELP),
        ([MISSED] * 30 + [CLEAN] * 12, Level.SECURE),
        ([CLEAN] * 30 + [MISSED] * 12, Level.NEEDS_HELP),
    ],
)
def test_a_level_rests_on_enough_of_the_latest_puzzles(seen, level):
    credits = [credit for credit in map(credit_for, seen) if credit is not None]
    assert grasp_of(credits).level is level


def test_pupils_by_skill_across_three_games_with_a_shape_for_each_level():
    driver, _list_id = a_class()
    skills = [words(heading) for heading in driver.select("#grid thead tr:last-child th")]
    assert skills == ["Swap by a rule", "Brackets", "Judge a challenge"]
    assert levels(driver) == {
        "Ada": ["secure: 3 of 3 unaided", "secure: 3 of 3 unaided", "needs help: 0 of 3 unaided"],
        "Ben": ["unknown: 2 of 2 unaided", "unknown: 0 of 1 unaided", "unknown"],
        "=Cy": ["unknown"] * 3,
    }
    assert len({path["d"] for path in driver.select(".levels-key path")}) == len(Level)
    assert words(driver.one("#to-teach li")).startswith("Judge a challenge 1 pupil: Ada")


def test_its_csv():
    driver, _list_id = a_class()
    driver.do("export")
    [text] = driver.device.downloads.values()
    ada, ben, cy = csv.DictReader(text.removeprefix("\ufeff").splitlines())
    assert (ada["Handed in"], ben["Handed in"], ben["Assignments"]) == ("3", "2", "3")
    assert (ada["Brackets"], ada["Brackets: unaided"], ben["Brackets"]) == (
        "secure",
        "3",
        "unknown",
    )
    assert cy["Name"] == "'=Cy"


def test_opening_it_replays_nothing_and_loads_no_game(monkeypatch):
    driver, _list_id = a_class()
    monkeypatch.delattr(marks, "replay")
    monkeypatch.delattr("swapsolve.classroom.assignments.assignment.set_holding")
    driver.reload()
    assert len(levels(driver)) == 3


def test_a_common_mistake_says_what_it_means_and_sets_its_follow_up_in_one_tap():
    driver, list_id = a_class()
    first, second = driver.select("#mistakes li")
    assert words(first).startswith(
        "Only part of a bracket multiplied They take 2(x + 3) for 2x + 3."
    )
    assert "2 pupils: Ben, Ada" in words(first)
    assert words(second).startswith("Cards the wrong way round")
    driver.tap(first.select_one("button"))
    assignment = read_assignment(words(driver.one("#class-code")))
    assert assignment.skills == [Skill.BRACKETS] * 5
    assert was_set_here(driver.profile, assignment.code)
    assert Markbook(driver.profile, "").entry(assignment.code).class_list == list_id


def test_one_assignments_results_offer_the_follow_up_too():
    driver = teacher_with(work_of("Ada", BRACKETS, 1, mistakes={"arithmetic": 2}))
    driver.do("set_follow_up", 112, 0)
    assert driver.screen.assignment.skills == [Skill.BRACKETS] * 5


def test_a_follow_up_avoids_puzzles_that_were_set_before():
    already_set = {Pick(112, place) for place in range(95)}
    assert follow_up(Pick(112, 0), already_set, Random(1)).code == run_of(112, 5, 95)


def test_later_work_counts_for_more_whichever_was_taken_infirst():
    driver, late, early = Driver(), run_of(65, 15), run_of(65, 15, 15)
    list_id = add_list(driver, "7A", "Ada")
    teach(driver, list_id, work_of("Ada", late, 15, time=2000), gave_up("Ada", early, time=1000))
    driver.open("#/class/gradebook")
    assert levels(driver) == {"Ada": ["secure: 15 of 15 unaided"]}


def test_each_class_has_its_own_and_unmatched_work_counts_for_nobody_until_it_is_tied():
    driver, first = a_class()
    second = add_list(driver, "7B", "Ada", "Dee Oz")
    teach(driver, second, work_of("Dee", SWAPS, 3))
    Markbook(driver.profile, "").choose_list(SWAPS, first)
    driver.reload()
    driver.do("pick_list", second)
    assert levels(driver) == {"Ada": ["unknown"], "Dee Oz": ["unknown"]}
    driver.tap(driver.one("#not-counted a"))
    driver.tap("Dee Oz")
    driver.open("#/class/gradebook")
    assert levels(driver) == {"Ada": ["unknown"], "Dee Oz": ["secure: 3 of 3 unaided"]}
    assert not driver.select("#not-counted")


def test_a_markbook_of_thefirst_version_fills_the_gradebook():
    driver = Driver()
    markbook = Markbook(driver.profile, "")
    markbook.lists.put(id_from("7A"), (Pupil("Ada"),), "7A")
    hand_ins = json.loads(json.dumps([work_of("Ada", SWAPS, 3).to_json()]))
    saved = {"code": SWAPS, "day": "2030-01-31", "class_list": "7A", "hand_ins": hand_ins}
    markbook.shelf.put(SWAPS, Entry.from_json(saved), "Old")
    driver.open("#/class/gradebook")
    assert levels(driver) == {"Ada": ["secure: 3 of 3 unaided"]}


def test_with_no_class_or_no_work_it_says_what_to_do():
    driver = Driver("#/class/gradebook")
    assert driver.one("#no-class a")["href"] == "#/class/list"
    list_id = add_list(driver, "7A", "Ada")
    driver.reload()
    driver.tap(driver.one("#no-work a"))
    assert driver.control("pick_list", list_id)["aria-pressed"] == "true"
    driver.open("#/class/gradebook?list=gone")
    assert "not on this device" in driver.text


def two_classes_on_one_code():
    driver = Driver()
    lists = add_list(driver, "7A", "Ada Li", "Ben Oz"), add_list(driver, "7B", "Cy Fox", "Ben Ray")
    for list_id, name in zip(lists, ("Ada Li", "Cy Fox"), strict=True):
        teach(driver, list_id, work_of(name, SWAPS, 3))
    driver.open(f"#/class/results?code={SWAPS}")
    return driver, *lists


def handed_in(driver, list_id):
    driver.open(f"#/class/gradebook?list={list_id}")
    return [row.name for row in driver.screen.book.rows if row.handed_in]


def test_late_work_goes_to_the_pupils_own_class_and_a_doubtful_name_to_the_chosen_one():
    driver, first, second = two_classes_on_one_code()
    paste(driver, work_of("Ben Oz", SWAPS, 1), work_of("Ben", SWAPS, 1))
    assert [line.name for line in driver.screen.report.lines] == ["Ben", "Cy Fox"]
    assert handed_in(driver, first) == ["Ada Li", "Ben Oz"]
    assert handed_in(driver, second) == ["Cy Fox"]


def test_a_look_at_both_classes_takes_work_out_of_neither_gradebook():
    driver, first, second = two_classes_on_one_code()
    driver.do("pick_list", "")
    assert len(driver.screen.report.lines) == 2
    assert handed_in(driver, second) == ["Cy Fox"]
    assert not driver.select("#not-counted")
    driver.open(f"#/class/results?code={SWAPS}")
    driver.do("pick_list", first)
    assert handed_in(driver, second) == ["Cy Fox"]


@pytest.mark.parametrize("screen", ["gradebook", "assignments", f"results?code={SWAPS}"])
def test_a_tab_that_is_looked_at_again_shows_what_another_took_in(screen):
    driver = teacher_with(work_of("Ada Li", SWAPS, 1), pupils=("Ada Li", "Ben Oz"))
    other = driver.second_tab(f"#/class/{screen}")
    before = other.text
    paste(driver, work_of("Ben Oz", SWAPS, 3))
    other.shell.set_visible(True)
    assert before != other.text == driver.second_tab(f"#/class/{screen}").text
