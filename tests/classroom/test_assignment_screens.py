from dataclasses import replace

import pytest

from swapsolve.classroom.assignments.assignment import read_assignment, task_at
from swapsolve.classroom.assignments.hand_in import hand_in_file, read_hand_ins, write_hand_in
from swapsolve.classroom.assignments.markbook import was_set_here
from swapsolve.classroom.assignments.short_code import GameId, Own, Pick, write_code
from swapsolve.classroom.assignments.work import Struggle
from swapsolve.classroom.scan.frames import WHOLE
from swapsolve.web.classroom.assignments.taking_in import take_in
from swapsolve.web.ui.actions import Upload
from tests.support.driver import Driver, address_of, words
from tests.support.pupils import add_list, join, paste, play, teacher_with, winning_moves, work_of
from tests.support.scenes import SCENES
from tests.support.shape_tables import follow_hints, row_on

SHAPES, WRITE, CALL = Pick(1, 0), Pick(60, 0), Pick(65, 0)
CODE = write_code([SHAPES, WRITE, CALL])
HOSTILE = "<img src=x onerror=alert(1)>"


def pupil(name="Ada", code=CODE, seed=1):
    return join(Driver(seed=seed), name, code)


def tiles(driver):
    return [words(tile).partition(" ")[2] for tile in driver.select(".work-mark")]


def rows(driver):
    return [words(row) for row in driver.select(".results tbody tr")]


def cells(driver):
    return [sign["aria-label"] for sign in driver.select(".result [role=img]")]


def handed_in(driver, code=CODE):
    driver.open(f"#/join?code={code}")
    driver.do("show_hand_in")
    driver.do("copy_code")
    [work] = read_hand_ins(driver.device.clipboard)
    return work


def backup_of(driver):
    driver.open("#/backup")
    driver.do("export_mine")
    return driver.device.downloads.popitem()


def test_a_topic_a_level_and_a_count_give_a_code_a_link_and_a_worksheet():
    driver = Driver("#/class/new")
    for label in ("Equations", "Find the safe move", "3", "Puzzles: less"):
        driver.tap(label)
    assert len(driver.select(".puzzle-card .puzzle-picture")) == 4
    driver.tap("Get the code")
    assignment = read_assignment(words(driver.select("#class-code")[0]))
    assert (str(assignment.title), len(assignment.tasks)) == ("Find the safe move, level 3", 4)
    assert driver.select(".qr")
    assert driver.find("Worksheet")["href"] == f"#/print/worksheet?code={assignment.code}"
    driver.tap("Link")
    driver.tap("Copy link")
    assert driver.device.clipboard.endswith(f"/games/#/join?code={assignment.code}")
    assert was_set_here(driver.profile, assignment.code)
    driver.open("#/class/assignments")
    assert f"{assignment.code} · March 17, 2030 · 0 handed in" in driver.text


def test_puzzles_are_picked_by_hand_from_several_games():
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
    # One is the guiding hand, which showed this beginner a swap.
    assert "Ada 2 of 3 Finished! · 2 hints" in driver.text
    driver.tap("Hand in")
    driver.tap("Copy code")

    teacher = Driver("#/class/assignments")
    teacher.type("codes", driver.device.clipboard)
    teacher.tap("Add codes")
    teacher.reload()
    *solved, missed = cells(teacher)
    assert solved == [f"solved, {len(moves)} steps, 1 hint", "solved, 1 try, 1 hint"]
    assert missed == "missed, 1 try, 1 mistake"
    assert rows(teacher)[0].endswith(("Missed a Now", "Missed a Never", "Called Now too early"))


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
    assert cells(teacher_with(home, school)) == cells(
        teacher_with(work_of("Ada", CODE, 3, hints=2))
    )


def test_pupils_who_share_a_profile_keep_their_work_apart():
    driver = pupil("Ada")
    play(driver, winning_moves(task_at(SHAPES)))
    for name, score in (("Ben", "Ben 0 of 3"), ("ADA", "Ada 1 of 3")):
        join(driver, name, CODE).open(f"#/join?code={CODE}")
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
    driver.profile.add("shapes.claims")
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
    driver = teacher_with(work_of("Eve", other, 0))
    driver.open(f"#/class/results?code={CODE}")
    driver.shell.act(
        address_of(driver.control("add_files")), [Upload(*file) for file in files.items()]
    )
    driver.wait(0)
    assert [row[:8] for row in rows(driver)] == ["Ada 3 /3", "Ben 1 /3"]
    assert "cy.txt: A hand-in is cut off" in driver.text
    assert "cat.png: That file is not text" in driver.text
    assert f"Work on {other} is kept with its own assignment" in driver.text
    assert "2 of 2 solved" in driver.text


def test_a_list_is_applied_only_when_chosen_and_can_be_switched_off():
    driver = teacher_with(work_of("ada li", CODE, 3))
    driver.tap("Add a class list")
    driver.type("names", "Ada Li\nBen")
    driver.tap("Save list")
    assert "Still to hand in" not in driver.text
    driver.tap("My class")
    assert "Still to hand in: Ben." in driver.text
    [kept] = driver.screen.markbook.lists.all()
    driver.screen.markbook.lists.update(kept, kept.value, name="8C")
    add_list(driver, "My class", "Cy")
    driver.reload()
    assert "Still to hand in: Ben." in driver.text, "it goes by id"
    driver.do("pick_list", "")
    driver.reload()
    assert "Still to hand in" not in driver.text
    assert rows(driver)[0].startswith("ada li 3 /3")


def test_taking_work_out_and_the_csv():
    driver = teacher_with(work_of("ada li", CODE, 3), pupils=["Ada Li", "Ben"])
    driver.tap("Ada Li")
    driver.tap("Take out this work")
    assert "Still to hand in: Ada Li, Ben." in driver.text
    driver.tap("Undo")
    driver.do("export")
    [text] = driver.device.downloads.values()
    assert '"Ada Li","",3,3' in text


def test_thomas_is_asked_about_then_tied_to_tom_baker_and_remembered():
    driver = teacher_with(work_of("Thomas", CODE, 1), pupils=["Ava Thomas", "Tom Baker"])
    assert "Still to hand in: Ava Thomas, Tom Baker." in driver.text
    driver.tap("Someone else")
    driver.tap("Tom Baker")
    assert rows(driver)[0].startswith("Tom Baker handed in as Thomas 1 /3")
    driver.open("#/class/new")
    driver.tap("7A")
    driver.do("get_code")
    driver.tap("Results")
    paste(driver, work_of("thomas", driver.screen.code, 2, work_id="next"))
    assert "Still to hand in: Ava Thomas." in driver.text
    driver.tap(driver.one(".pupil-link"))
    driver.tap("This is someone else")
    driver.tap("Ava Thomas")
    assert "Still to hand in: Tom Baker." in driver.text


def test_first_names_are_confirmed_in_one_tap_and_a_shared_one_is_left():
    works = [work_of(name, CODE, 1) for name in ("Ada", "Ben", "Sam")]
    driver = teacher_with(*works, pupils=["Ada Li", "Ben Oz", "Sam Ng", "Sam Li"])
    driver.do("tie_all")
    assert "Still to hand in: Sam Ng, Sam Li." in driver.text
    assert [words(name) for name in driver.select(".to-match strong")] == ["Sam"]


def test_work_from_two_devices_that_is_tied_to_one_pupil_is_one_line():
    works = [work_of("Ada Li", CODE, solved, work_id=f"on{solved}") for solved in (1, 2)]
    driver = teacher_with(*works, pupils=["Ada Li"])
    for _ in works:
        driver.tap(driver.select(".to-match [data-action=tie]")[0])
    assert [row[:11] for row in rows(driver)] == ["Ada Li 2 /3"]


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
    driver.tap(driver.select(".pupil-link")[1])
    driver.tap("Take out this work")
    assert [row[:8] for row in rows(driver)] == ["Ada 3 /3"]


def test_a_name_cannot_be_corrected_to_that_of_another_pupil_on_the_profile():
    driver = join(pupil("Ada"), "Ben", CODE)
    for label in ("Back", "Menu", "Correct my name"):
        driver.tap(label)
    driver.type("pupil", "ada")
    driver.tap("Save")
    assert "Ada has work here already" in driver.text
    assert driver.screen.work.name == "Ben"


def test_others_always_shows_other_puzzles():
    driver = Driver("#/class/new")
    driver.tap("The course")
    for _ in range(12):
        before = driver.screen.picker.dealt
        driver.tap("Others")
        assert driver.screen.picker.dealt != before


def test_setting_a_code_that_has_hand_ins_already_says_so():
    driver = teacher_with(work_of("Ada", write_code([SHAPES]), 1))
    driver.open("#/class/new")
    driver.tap("Pick them myself")
    driver.tap(driver.select("button.puzzle-card")[0])
    driver.tap("Get the code")
    assert "This code was set on March 17, 2030 too, and has 1 hand-in already." in driver.text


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


# Nothing is lost.


@pytest.mark.slow
def test_a_win_of_more_than_500_moves_is_handed_in_whole():
    task = task_at(SHAPES)
    first, *rest = winning_moves(task)
    after = task.play(task.start(), first)
    swaps = task.legal_moves(after)[2:]
    back = next(move for move in swaps if task.play(after, move).board == task.start().board)
    driver = pupil()
    history = driver.screen.game.history
    for move in (*[first, back] * 260, first, *rest):
        history.record.moves.append(move)
    history.timeline = history.game.replay(history.record.deal, history.record.moves)
    history.seek(len(history.record.moves))
    assert cells(teacher_with(handed_in(driver)))[0] == f"solved, {521 + len(rest)} steps"


def test_with_no_room_nothing_is_taken_in_and_the_box_keeps_its_text():
    other = write_code([SHAPES])
    works = [work_of("Ada", other, 1), *(work_of(f"P{number}", CODE, 1) for number in range(30))]
    driver = Driver("#/class/assignments")
    storage = driver.device.storage
    storage.quota, before = storage.size + 600, dict(storage.items)
    paste(driver, *works)
    assert "no room" in driver.text
    assert "Took in" not in driver.text
    assert storage.items.keys() == before.keys()
    driver.reload()
    storage.quota *= 100
    driver.do("add_codes")
    assert "Took in 31 hand-ins" in driver.text
    assert not driver.screen.fields["codes"]


def solved_on_two_devices(here, there):
    """The second device after it has loaded a backup of the first."""
    code = write_code([Pick(1, place) for place in range(3)])
    first, second = Driver(), Driver("#/backup", seed=2)
    second.upload(*backup_of(first))
    for driver, numbers in ((first, here), (second, there)):
        join(driver, "Sam", code)
        for number in numbers:
            driver.open(f"#/join?code={code}")
            driver.tap(driver.select(".work-mark")[number])
            play(driver, winning_moves(task_at(Pick(1, number))))
    second.wait(60)
    second.open("#/backup")
    second.upload(*backup_of(first))
    second.open(f"#/join?code={code}")
    return second


def test_joining_again_on_another_device_hides_no_work():
    driver = solved_on_two_devices([0, 1], [])
    assert "Sam 2 of 3" in driver.text
    work = handed_in(driver, driver.screen.assignment.code)
    assert rows(teacher_with(work))[0].startswith("Sam 2 /3")


def test_work_under_one_name_from_two_devices_is_joined_only_when_the_pupil_says_so():
    driver = solved_on_two_devices([0, 1], [2])
    assert "Sam 3 of 3" not in driver.text
    driver.do("join_other")
    driver.reload()
    assert "Sam 3 of 3" in driver.text
    assert not driver.can("join_other")


def test_a_second_sam_on_one_profile_is_asked():
    driver = pupil("Sam")
    play(driver, winning_moves(task_at(SHAPES)))
    driver.tap("Back")
    driver.do("change_pupil")
    driver.type("pupil", "sam")
    driver.do("give_name")
    assert "Sam has work here already. Puzzles solved: 1 of 3." in driver.text
    driver.do("be_someone_else")
    driver.type("pupil", "Sam B")
    driver.do("give_name")
    driver.tap("Back")
    assert "Sam B 0 of 3" in driver.text


# Taking in one hand-in.


def test_a_link_takes_work_in_once_and_does_not_count_as_setting_it():
    link = WHOLE + write_hand_in(work_of("Ada", CODE, 1))
    driver = Driver(link)
    assert "Took in the work from Ada." in words(driver.one("#receipt"))
    assert not was_set_here(driver.profile, CODE)
    driver.open(link)
    assert "in already" in words(driver.one("#not-taken"))
    driver.open(f"#/class/results?code={CODE}")
    assert len(rows(driver)) == 1


def taken(driver, text, only=""):
    results = []
    take_in(driver.screen, text, results.append, only)
    driver.wait(0)
    [result] = results
    return result


def test_a_receipt_says_who_it_was_and_who_is_left():
    driver = teacher_with(work_of("Ada", CODE, 1), pupils=["Ada", "Ben Oz", "Cy"])
    receipt = taken(
        driver, "https://x.example/" + WHOLE + write_hand_in(work_of("oz ben", CODE, 1))
    )
    assert (receipt.code, receipt.line.pupil, receipt.report.missing) == (CODE, "Ben Oz", ["Cy"])


def test_a_bad_hand_in_names_its_cause_and_changes_nothing():
    ada = work_of("Ada", CODE, 1)
    driver, sound = teacher_with(ada), write_hand_in(work_of("Ben", CODE, 1))
    before = dict(driver.device.storage.items)
    for text, kind, cause in [
        (sound[:20] + sound[28:], "other", "damaged"),
        ("https://shop.example/", "foreign", "no hand-in"),
        (write_hand_in(work_of("Cy", "C04J-52C", 1)), "foreign", "another assignment, C04J-52C"),
        (write_hand_in(replace(ada, time=ada.time + 9)), "repeated", "Ada is in already"),
        (sound * 20_000, "oversized", "too long"),
    ]:
        refusal = taken(driver, text, only=CODE)
        assert refusal.kind == kind
        assert cause in str(refusal.reason)
    assert driver.device.storage.items == before


# Struggle.


def test_restarts_undos_and_dead_ends_reach_the_teacher():
    pick = Pick(41, 0)
    task, code = task_at(pick), write_code([pick])
    state, wrong_way = task.start(), []
    while not task.is_dead_end(state):
        options = [(move, task.play(state, move)) for move in task.legal_moves(state)[2:]]
        shorter = [pair for pair in options if len(pair[1].board) < len(state.board)]
        move, state = max(shorter, key=lambda pair: (task.is_dead_end(pair[1]), pair[0]))
        wrong_way.append(move)
    driver = pupil(code=code)
    play(driver, wrong_way)
    driver.do("restart")
    play(driver, winning_moves(task)[:1])
    driver.do("undo")
    driver.reload()
    play(driver, winning_moves(task))
    driver.do("undo")
    work = handed_in(driver, code)
    assert work.attempts[0].struggle == Struggle(hints=1, restarts=1, undos=1, dead_ends=1)
    [cell] = cells(teacher_with(work))
    assert cell.endswith("steps, 1 hint, 1 restart, 1 undo, 1 dead end, hard going")


def test_a_wrong_line_of_balance_is_named_and_a_slip_of_typing_is_not():
    code = write_code([Own(GameId.BALANCE, "2x+3=11&written")])
    driver = pupil(code=code)
    for line in ("2x = 14", "2x = =", "2x = 8", "x = 4"):
        driver.shell.run(lambda line=line: driver.screen.game.play(f"write {line}"))
    assert rows(teacher_with(handed_in(driver, code))) == [
        "Ada 1 /1 2 1 mistake A sign not changed"
    ]


def test_a_raised_hand_stays_up_until_it_is_put_down():
    driver = pupil()
    driver.tap("#help-me")
    driver.reload()
    driver.tap("Back")
    driver.tap('[href$="puzzle=2"]')
    assert driver.select("#help-frame")
    driver.tap("#help-me")
    assert not driver.select("#help-frame")


@pytest.mark.parametrize("pick", [SHAPES, WRITE, Pick(70, 0), Pick(109, 6), Pick(116, 2)])
def test_any_pupils_moves_are_replayed_with_the_name_hidden(pick):
    code = write_code([pick])
    driver = teacher_with(work_of("Zebedee", code, 1, restarts=2), work_of("Quill", code, 1))
    driver.tap(driver.select(".pupil-link")[1])
    driver.tap("Watch puzzle 1")
    moments = {words(driver.one("#watching"))}
    for _ in winning_moves(task_at(pick)):
        assert "Zebedee" not in driver.device.html + driver.device.link
        driver.press("ArrowRight")
        moments.add(words(driver.one("#watching")))
    assert len(moments) == len(winning_moves(task_at(pick))) + 1
    assert "2 restarts" in words(driver.one("#watched-story"))
    driver.do("flip_name")
    assert words(driver.one("#watched-name")) == "Zebedee"
    driver.do("next_pupil")
    assert "Quill" not in driver.text


@pytest.mark.parametrize(
    ("pick", "course", "lesson"),
    [(Pick(0, 1), "shapes.course", "swap-2"), (Pick(105, 9), "balance.course", "take-2")],
)
def test_an_assigned_lesson_earns_its_stars_and_then_more_is_offered(pick, course, lesson):
    driver = pupil(code=write_code([pick]))
    play(driver, winning_moves(task_at(pick)))
    assert driver.profile.stars(course) == {lesson: 7}
    driver.tap("Finish")
    driver.tap("#more")
    assert driver.device.link == f"#/{course.replace('.', '/')}"


# A teacher's own puzzles.


def test_typed_equations_are_assigned_and_a_bad_line_is_named():
    driver = Driver("#/class/new")
    driver.do("pick_game", "balance")
    driver.type("equations", "2x + 3 = 11\n\nx*x = 4")
    driver.do("add_equations")
    assert "Line 3:" in driver.text
    driver.type("equations", "2x + 3 = 11\n\n5 - y = 2")
    driver.do("add_equations")
    driver.reload()
    driver.do("get_code")
    assert [task.deal.text for task in driver.screen.assignment.tasks] == [
        "2x + 3 = 11",
        "5 − y = 2",
    ]


def assigned_from(driver):
    driver.tap("#menu")
    driver.tap("#assign")
    return driver


def test_a_deal_a_mat_and_an_equation_are_gathered_from_their_tables_into_one_assignment():
    driver = Driver()
    for link in (
        "#/shapes?row=SCC&equations=SC=S",
        "#/equations/desk?goal=5&permitted=2%2B3&step=check",
        "#/balance?equation=2x+3=11",
    ):
        driver.open(link)
        assigned_from(driver)
    driver.reload()
    assert len(driver.select("#own-puzzles .puzzle-card")) == 3
    driver.do("get_code")
    assignment = driver.screen.assignment
    assert [pick.game for pick in assignment.picks] == list(GameId)
    ada = pupil(code=assignment.code)
    for task in assignment.tasks:
        play(ada, winning_moves(task))
        ada.tap("#next")
    [row] = rows(teacher_with(handed_in(ada, assignment.code), driver=driver))
    assert row.startswith("Ada 3 /3")


def test_a_code_too_long_to_type_is_passed_on_as_a_link():
    code = write_code([Own(GameId.BALANCE, f"2x+3={number}") for number in range(11, 31, 2)])
    driver = Driver(f"#/class/code?code={code}")
    assert driver.select("#send-link")
    driver.do("share")
    driver.tap("Copy link")
    assert driver.device.clipboard.endswith(f"#/join?code={code}")
    assert "Puzzle 1 of 10" in pupil(code=code).text


@pytest.mark.slow
def test_a_mat_is_assigned_from_a_review():
    driver = Driver(SCENES["review-turn"][0])
    position = driver.screen.game.review.position(0)
    assigned_from(driver).do("get_code")
    assert driver.screen.assignment.tasks[0].puzzle.position == position


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ("own=shapes&row=S&equations=SC=S", "solved already"),
        ("own=shapes", "missing"),
        ("own=equations&goal=12%2B13%2B1", "cubes"),
        ("own=balance&equation=x*x=4", "linear"),
    ],
)
def test_a_puzzle_that_cannot_be_assigned_says_why(fields, cause):
    driver = Driver(f"#/class/new?{fields}")
    assert cause in words(driver.one(".toast-problem"))
    assert not driver.select("#own-puzzles")


def test_two_pupils_in_two_tabs_each_come_back_to_their_own_work():
    ada = join(Driver(), "Ada", "C000-CP4")
    ben = join(ada.second_tab("#/"), "Ben", "C000-CP4")
    for tab, name in ((ada, "Ada"), (ben, "Ben")):
        tab.tap("#back")
        assert tab.screen.work.name == name
