"""The hand shows what is new, however the player arrived, and nothing else."""

import pytest

from swapsolve.classroom.assignments.assignment import task_at
from swapsolve.classroom.assignments.marks import Mark
from swapsolve.classroom.assignments.short_code import Pick, write_code
from swapsolve.equations.puzzles.bank import SHELF_SIZE, banked_deal
from swapsolve.equations.puzzles.game import key_solution
from swapsolve.equations.puzzles.learner import Grade
from swapsolve.equations.puzzles.puzzle import LEVELS, Puzzle, PuzzleKind
from swapsolve.play.equations.puzzles.game import grade_of
from swapsolve.play.mode import Opening
from swapsolve.play.shapes.game import SHAPES_GAME
from swapsolve.storage.history import History
from tests.support.driver import Driver, words
from tests.support.pupils import join
from tests.support.shape_tables import follow_hand, follow_hints, is_over, pick, row_on, table


def pointed_at(driver):
    return [element["id"] for element in driver.select("[data-guide]")]


def past_the_first_puzzles():
    driver = Driver()
    for _ in range(20):
        if pointed_at(driver):
            driver.tap(driver.one("[data-guide]"))
        if driver.select("#ending"):
            driver.reload()
    return driver


def test_the_hand_leads_from_home_to_the_third_puzzle_and_then_leaves():
    driver = past_the_first_puzzles()
    assert driver.app.link == "#/shapes/course/swap-3"
    assert driver.profile.stars("shapes.course") == {"swap-1": 0b111, "swap-2": 0b111}
    for link in ("#/shapes", "#/shapes/course/swap-1", "#/"):
        driver.open(link)
        assert not pointed_at(driver)
    driver.tap("#play-shapes")
    assert driver.app.link == "#/shapes/course/swap-3"


@pytest.mark.parametrize(
    ("deal", "move"),
    [
        ("SS&equations=SC=S,CS=C", ":S>SC:"),
        ("SC&equations=SC=S&goal=draw", "draw"),
        ("CCC&equations=SC=S", "claim"),
        ("S/C&equations=SC=S", "0v:"),
        ("rSbC&equations=SC=S,rb=g&match=both", ":0+1"),
        ("rSbC&equations=TT=T,rb=g&match=either", ":rSbC>gS:"),
    ],
)
def test_a_new_kind_of_move_is_shown_until_a_puzzle_is_solved_with_it(deal, move):
    driver = past_the_first_puzzles()
    driver.open(f"#/shapes?row={deal}")
    follow_hand(driver)
    game = driver.screen.game
    assert move in game.history.moves[0]
    assert not game.history.record.hints
    follow_hints(driver)
    driver.reload()
    driver.press("u")
    if driver.can("restart"):
        driver.do("restart")
    assert not pointed_at(driver)


def test_a_card_grown_by_mistake_is_led_back_and_teaches_nothing():
    driver = Driver("#/shapes/play")
    pick(driver, 0, "e0")
    assert (row_on(driver), pointed_at(driver)) == ("SCC", ["tool-undo"])
    pick(driver, 0, 1, "e0")
    follow_hand(driver)
    assert is_over(driver)
    driver.open("#/shapes/course/grow-1")
    assert pointed_at(driver)


def test_wins_and_games_from_before_ideas_were_counted_keep_the_hand_away():
    driver = Driver()
    driver.profile.add("shapes.wins")
    deal = {"row": "SS", "equations": "SC=S,CS=C"}
    old = History.begin(driver.profile.games, SHAPES_GAME, "shapes", deal, link="#/shapes")
    for move in ("0:S>SC:0", "1:CS>C:1", "0:SC>S:0"):
        old.play(move)
    for link in ("#/", "#/shapes/course/swap-1", "#/shapes/course/grow-1"):
        driver.open(link)
        assert not pointed_at(driver), link


def test_balance_shows_a_new_move_outside_its_lessons_once():
    driver = Driver("#/balance?equation=x%2B3=8")
    for _ in range(10):
        if pointed_at(driver):
            driver.tap(driver.one("[data-guide]"))
    assert driver.select("#ending")
    driver.open("#/balance?equation=x%2B2=9")
    assert not pointed_at(driver)


@pytest.mark.parametrize("kind", ["write", "call", "safe"])
def test_equations_shows_the_first_puzzle_of_each_kind(kind):
    driver = Driver(f"#/equations/puzzles/play?kind={kind}")
    for _ in range(10):
        if pointed_at(driver):
            driver.tap(driver.one("[data-guide]"))
    assert driver.screen.game.state.solved
    driver.open(f"#/equations/puzzles/play?kind={kind}")
    assert not pointed_at(driver)


@pytest.mark.parametrize("level", LEVELS[2:])
def test_a_solution_with_brackets_is_shown(level):
    driver = Driver("#/equations/puzzles/play")
    deals = (banked_deal(PuzzleKind.WRITE, level, place) for place in range(SHELF_SIZE))
    deal = next(deal for deal in deals if "(" in key_solution(Puzzle.from_json(deal)))
    driver.app.run(lambda: driver.screen.dealer.begin(Opening(deal)))
    for _ in range(30):
        if driver.select("[data-guide]"):
            driver.tap(driver.one("[data-guide]"))
    game = driver.screen.game
    assert game.state.solved
    assert "(" in game.history.moves[0]


def test_a_class_code_gets_the_hand_too():
    driver = Driver()
    join(driver, "Ada", "C0XJ-5TP")
    if not driver.select("#row"):
        driver.tap(driver.select('[href^="#/class/shapes"]')[0])
    follow_hand(driver)
    assert driver.screen.game.state.step_count == 2


def first_puzzle_of(assigned):
    return join(Driver(), "Ada", write_code([assigned]))


def test_no_hand_gives_away_a_daily_or_an_assigned_puzzle():
    for day in range(1, 4):
        assert not pointed_at(Driver(f"#/equations/daily?day=2020-03-0{day}"))
    by_kind = {task_at(Pick(bank, 0)).puzzle.kind: Pick(bank, 0) for bank in range(79, 59, -1)}
    for kind in PuzzleKind:
        assert not pointed_at(first_puzzle_of(by_kind[kind]))


def test_a_led_puzzle_does_not_count_towards_the_next_level():
    driver = Driver("#/equations/puzzles/play?kind=call")
    driver.tap(driver.one("[data-guide]"))
    assert grade_of(driver.screen.game.result, driver.screen.game.history) is Grade.HELPED
    driver.open("#/equations/puzzles/play?kind=call")
    driver.do("call", driver.screen.game.puzzle.right_call)
    assert grade_of(driver.screen.game.result, driver.screen.game.history) is Grade.CLEAN


@pytest.mark.parametrize("lesson", [Pick(104, 0), Pick(105, 0)])
def test_a_led_lesson_is_a_hint_to_the_teacher_but_costs_no_course_star(lesson):
    driver = first_puzzle_of(lesson)
    driver.tap("#back")
    assert driver.screen.marks == (Mark(),)
    driver.tap('[href*="puzzle=1"]')
    while pointed_at(driver) and not driver.screen.game.is_over:
        driver.tap(driver.one("[data-guide]"))
    assert list(driver.profile.stars(f"{lesson.game}.course").values()) == [0b111]
    driver.tap("#back")
    [mark] = driver.screen.marks
    assert (mark.solved, mark.struggle.hints, mark.has_star) == (True, 1, False)


@pytest.mark.parametrize("puzzle", [Pick(0, 0), Pick(107, 0)])
def test_a_new_kind_of_move_shown_in_class_is_a_hint_to_the_teacher(puzzle):
    driver = first_puzzle_of(puzzle)
    while pointed_at(driver) and not driver.screen.game.is_over:
        driver.tap(driver.one("[data-guide]"))
    assert not driver.screen.game.history.record.hints
    driver.tap("#back")
    assert driver.screen.marks[0].struggle.hints == 1


def test_a_pupil_who_is_shown_nothing_has_no_hint():
    driver = join(Driver(), "Ada", write_code([Pick(0, 1), Pick(0, 0)]))
    driver.profile.add("shapes.wins")
    driver.tap("#back")
    driver.tap('[href*="puzzle=2"]')
    assert not pointed_at(driver)
    pick(driver, 0, 1, "e0")
    driver.tap("#back")
    assert driver.screen.marks[1].has_star


def test_a_dead_end_makes_undo_pulse():
    driver = table("STC", "TT=T,TC=C,ST=T,CC=C")
    assert not driver.select(".is-urged")
    pick(driver, 1, 2, "e1")
    assert driver.one(".is-urged")["id"] == "tool-undo"
    driver.do("undo")
    assert not driver.select(".is-urged")


@pytest.mark.parametrize("link", ["#/shapes/play", "#/balance", "#/equations/daily"])
def test_a_tap_on_the_prompt_speaks_it(link):
    driver = Driver(link)
    driver.tap("#speak")
    [spoken] = driver.device.spoken
    assert spoken in words(driver.one("#prompt"))


@pytest.mark.parametrize("link", ["#/equations/daily", "#/equations/play", "#/equations"])
def test_an_equations_hint_can_be_heard(link):
    driver = Driver(link)
    driver.press("h")
    driver.tap("#speak-hint")
    assert words(driver.one("#hint-text p"))[:12] in driver.device.spoken[-1]


def test_a_tap_on_a_notice_speaks_it_and_leaves_it_up():
    driver = Driver()
    driver.app.run(lambda: driver.app.notify("Oh dear", tone="problem"))
    driver.tap("#speak-message")
    assert driver.device.spoken == ["Oh dear"] == [words(driver.one("#message"))]
