from dataclasses import replace
from functools import partial

import pytest

from swapsolve.classroom.assignments.assignment import read_assignment, task_at
from swapsolve.classroom.assignments.hand_in import hand_in_file, write_hand_in
from swapsolve.classroom.assignments.short_code import Pick, write_code
from swapsolve.web.ui.actions import Upload
from tests.support.driver import Driver, words
from tests.support.pupils import winning_moves, work_of
from tests.support.shape_tables import follow_hints, row_on

SHAPES, WRITE, CALL = Pick(1, 0), Pick(60, 0), Pick(65, 0)
CODE = write_code([SHAPES, WRITE, CALL])
HOSTILE = "<img src=x onerror=alert(1)>"


def pupil(name="Ada", code=CODE):
    driver = Driver("#/join")
    driver.type("code", code.lower())
    driver.tap("Go")
    driver.type("pupil", name)
    driver.tap("Start")
    return driver


def play(driver, moves):
    for move in moves:
        driver.shell.run(partial(driver.screen.game.choose, move))
    driver.wait(0)


def tiles(driver):
    return [words(tile) for tile in driver.select(".work-mark")]


def rows(driver):
    return [words(row) for row in driver.select(".results tbody tr")]


def teacher_with(*works, link=f"#/class/results?code={CODE}"):
    driver = Driver(link)
    driver.type("codes", "\n".join(map(write_hand_in, works)))
    driver.tap("Add codes")
    return driver


def test_a_topic_a_level_and_a_count_give_a_code_a_link_and_a_worksheet():
    driver = Driver("#/class/new")
    for label in ("Equations", "Find the safe move", "3", "Puzzles: less"):
        driver.tap(label)
    assert len(driver.select(".puzzle-card .puzzle-picture")) == 4
    driver.tap("Get the code")
    assignment = read_assignment(words(driver.select("#class-code")[0]))
    assert (assignment.title, len(assignment.tasks)) == ("Find the safe move, level 3", 4)
    assert driver.select(".qr")
    assert driver.find("Worksheet")["href"] == f"#/print/worksheet?code={assignment.code}"
    driver.tap("Link")
    driver.tap("Copy link")
    assert driver.device.clipboard.endswith(f"/games/#/join?code={assignment.code}")
    driver.open("#/class/assignments")
    assert f"{assignment.code} · 2030-03-17 · 0 handed in" in driver.text


def test_puzzles_are_picked_by_hand_from_both_games():
    driver = Driver("#/class/new")
    driver.tap("Pick them myself")
    driver.tap("Get the code")
    assert "Tap the puzzles" in driver.text
    driver.tap("More puzzles")
    for place in (1, 0, 2, 0):
        driver.tap(driver.select("button.puzzle-card")[place])
    driver.tap("Equations")
    driver.tap(driver.select("button.puzzle-card")[0])
    driver.tap("Get the code")
    assert driver.screen.assignment.picks == (Pick(1, 9), Pick(1, 10), WRITE)


def test_from_one_file_the_board_offers_the_code_alone():
    driver = Driver()
    driver.device.offline.origin_kind = "file"
    driver.open(f"#/class/code?code={CODE}")
    assert "Open the game" in driver.text
    assert not driver.select(".qr")


def test_the_whole_round_with_a_reload_at_every_step():
    driver = pupil()
    moves = winning_moves(task_at(SHAPES))
    play(driver, moves[:1])
    row = row_on(driver)
    driver.reload()
    assert row_on(driver) == row
    play(driver, moves[1:])
    driver.reload()
    driver.tap("Next puzzle")
    driver.tap("Hint")
    driver.type("draft", task_at(WRITE).puzzle.solution)
    driver.reload()
    driver.tap("Check")
    driver.tap("Next puzzle")
    driver.do("call", "never" if task_at(CALL).puzzle.right_call == "now" else "now")
    driver.reload()
    driver.tap("Finish")
    driver.reload()
    assert "Ada 2 of 3 Finished! · 1 hint" in driver.text
    driver.tap("Hand in")
    driver.tap("Copy code")

    teacher = Driver("#/class/assignments")
    teacher.type("codes", driver.device.clipboard)
    teacher.tap("Add codes")
    teacher.reload()
    [row] = rows(teacher)
    assert row.startswith(f"Ada 2 /3 {len(moves)} steps 1 try 1 hint 1 try ")
    assert row.endswith(("Missed a Now", "Missed a Never", "Called Now too early"))


def test_a_win_outlasts_a_restart_and_the_saved_game():
    driver = pupil()
    follow_hints(driver)
    driver.tap("Restart")
    driver.tap("Back")
    before = tiles(driver)
    assert before[0].startswith("Puzzle 1 solved")
    assert before[0].endswith("hints")
    for name in driver.app.documents.names(driver.profile.prefix + "game:"):
        driver.app.documents.remove(name)
    driver.reload()
    driver.tap('[href$="puzzle=1"]')
    driver.tap("Back")
    assert tiles(driver) == before


def test_work_done_at_home_outlasts_a_later_look_at_school():
    def backup_of(driver):
        driver.open("#/backup")
        driver.tap(driver.select("[data-action=export_mine]")[0])
        return driver.device.downloads.popitem()

    school = pupil(code=write_code([SHAPES, Pick(1, 1)]))
    puzzle = school.device.link
    home = Driver("#/backup", seed=2)
    home.upload(*backup_of(school))
    home.open(puzzle)
    follow_hints(home)
    home.tap("Next puzzle")
    follow_hints(home)
    school.wait(90_000)
    school.open(puzzle)
    school.open(puzzle.replace("puzzle=1", "puzzle=2"))
    school.open("#/backup")
    school.upload(*backup_of(home))
    school.open(puzzle)
    assert len(row_on(school)) == 1
    school.tap("Back")
    assert "2 of 2" in school.text


def test_a_later_hand_in_with_less_in_it_loses_no_solved_puzzle():
    home = work_of("Ada", CODE, 3, hints=1)
    school = replace(work_of("Ada", CODE, 1, hints=2), time=home.time + 1)
    assert rows(teacher_with(home, school)) == rows(teacher_with(work_of("Ada", CODE, 3, hints=2)))


def test_pupils_who_share_a_profile_keep_their_work_apart():
    driver = pupil("Ada")
    play(driver, winning_moves(task_at(SHAPES)))
    for name, score in (("Ben", "Ben 0 of 3"), ("ADA", "Ada 1 of 3")):
        driver.open(f"#/join?code={CODE}")
        driver.tap("Someone else’s turn")
        driver.type("pupil", name)
        driver.tap("Start")
        driver.open(f"#/join?code={CODE}")
        assert score in driver.text
    driver.tap("Menu")
    driver.tap("Correct my name")
    driver.type("pupil", "Ada L")
    driver.tap("Save")
    driver.reload()
    assert "Ada L 1 of 3" in driver.text


def test_one_unwinnable_deal_puts_the_claim_on_every_table():
    doubtful = (Pick(13, place) for place in range(40))
    lost = next(pick for pick in doubtful if not task_at(pick).puzzle.winnable)
    assert "Can’t be won" not in pupil().text
    driver = pupil(code=write_code([SHAPES, lost]))
    driver.tap("Can’t be won")
    driver.tap("Back")
    driver.tap('[href$="puzzle=2"]')
    driver.tap("Can’t be won")
    driver.open(driver.screen.parent)
    assert tiles(driver) == ["Puzzle 1 unfinished 1 hint", "Puzzle 2 solved"]


def test_many_files_at_once_with_bad_ones_among_them():
    other = write_code([SHAPES])
    files = {
        "ada.txt": hand_in_file(work_of("Ada", CODE, 3)).encode(),
        "ben.txt": hand_in_file(work_of("Ben", CODE, 1)).encode("utf-16"),
        "cy.txt": hand_in_file(work_of("Cy", CODE, 1)).encode()[:-20],
        "dee.txt": hand_in_file(work_of("Dee", other, 1)).encode(),
        "cat.png": b"\x89PNG\x01\x02",
    }
    driver = Driver(f"#/class/results?code={CODE}")
    driver.shell.act(("add_files", ""), [Upload(*file) for file in files.items()])
    driver.wait(0)
    assert [row[:8] for row in rows(driver)] == ["Ada 3 /3", "Ben 1 /3"]
    assert "cy.txt: A hand-in is cut off" in driver.text
    assert "cat.png: That file is not text" in driver.text
    assert f"Work on {other} is kept with its own assignment" in driver.text
    assert "2 of 2 solved" in driver.text


def test_who_has_not_handed_in_and_taking_work_out():
    driver = teacher_with(work_of("ada", CODE, 3))
    driver.tap("Add a class list")
    driver.type("names", "Ada Li\nBen")
    driver.tap("Save list")
    assert "Still to hand in: Ben." in driver.text, "the list that fits is chosen"
    driver.tap("My class")
    driver.tap("Ada Li")
    driver.tap("Take out this work")
    assert "Still to hand in: Ada Li, Ben." in driver.text
    driver.tap("Undo")
    driver.tap("CSV")
    [text] = driver.device.downloads.values()
    assert '"Ada Li","",3,3' in text


def test_names_stay_text():
    driver = pupil(HOSTILE)
    teacher = teacher_with(work_of(HOSTILE, CODE, 1))
    teacher.tap(HOSTILE)
    driver.tap("Back")
    for page in (driver, teacher):
        assert HOSTILE in page.text
        assert not page.select("img")


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (f"#/join?code={CODE[:-1]}", "cut off"),
        (f"#/class/results?code={write_code([Pick(120, 0)])}", "newer"),
        (f"#/class/code?code={'C' * 600}", "too long"),
        ("#/class/shapes?work=abc&puzzle=1", "someone’s own work"),
    ],
    ids=lambda text: text[:16],
)
def test_a_bad_link_names_its_cause_and_changes_nothing(link, cause):
    driver = Driver()
    before = dict(driver.device.storage.items)
    driver.open(link)
    assert cause in driver.text
    assert driver.device.storage.items == before


def test_a_link_to_a_puzzle_that_is_not_there():
    driver = pupil()
    link = driver.device.link
    for wrong in (link.replace("puzzle=1", "puzzle=9"), link.replace("shapes", "equations")):
        driver.open(wrong)
        assert "no such puzzle" in driver.text


def test_a_copy_under_another_name_is_shown_up_and_displaces_nothing():
    ada = work_of("Ada", CODE, 3)
    driver = teacher_with(ada, replace(ada, name="Ben", time=ada.time + 1))
    assert [words(name) for name in driver.select(".pupil-link")] == [
        "Ada also handed in as Ben",
        "Ben also handed in as Ada",
    ]
    driver.do("show_pupil", 1)
    driver.tap("Take out this work")
    assert [row[:8] for row in rows(driver)] == ["Ada 3 /3"]


def test_a_name_cannot_be_corrected_to_that_of_another_pupil_on_the_profile():
    driver = pupil("Ada")
    driver.tap("Back")
    driver.tap("Someone else’s turn")
    driver.type("pupil", "Ben")
    for label in ("Start", "Back", "Menu", "Correct my name"):
        driver.tap(label)
    driver.type("pupil", "ada")
    driver.tap("Save")
    assert "Ada has work here already" in driver.text
    assert driver.screen.work.name == "Ben"


def test_others_always_shows_other_puzzles():
    driver = Driver("#/class/new")
    driver.tap("The course")
    for _ in range(12):
        before = driver.screen.dealt
        driver.tap("Others")
        assert driver.screen.dealt != before


def test_setting_a_code_that_has_hand_ins_already_says_so():
    driver = teacher_with(work_of("Ada", write_code([SHAPES]), 1))
    driver.open("#/class/new")
    driver.tap("Pick them myself")
    driver.tap(driver.select("button.puzzle-card")[0])
    driver.tap("Get the code")
    assert "This code was set on 2030-03-17 too, and has 1 hand-in already." in driver.text


def test_a_long_code_with_a_slip_is_shown_whole_to_be_checked():
    driver = Driver("#/join")
    driver.type("code", CODE[:-1].lower())
    driver.tap("Go")
    assert f"You typed {CODE[:-1]}" in driver.text


@pytest.mark.parametrize(
    ("host", "is_warned"),
    [("127.0.0.1:8427", True), ("localhost:8427", True), ("192.168.1.20:8427", False)],
)
def test_the_board_says_when_its_address_opens_on_no_other_device(host, is_warned):
    driver = Driver()
    driver.device.address = f"http://{host}/"
    driver.open(f"#/class/code?code={CODE}")
    assert ("only on this computer" in driver.text) == is_warned
