"""Every position in a lesson is real, and all that is said of it is so."""

import pytest

from swapsolve.balance.rules import game as balance
from swapsolve.classroom.assignments.assignment import read_assignment
from swapsolve.classroom.assignments.markbook import was_set_here
from swapsolve.classroom.lessons.demonstration import Cubes, slides_of
from swapsolve.classroom.lessons.units import LESSONS, UNITS
from swapsolve.core.budget import Budget
from swapsolve.core.refusal import Refusal
from swapsolve.equations.bots.cube_moves import after_move, cube_moves
from swapsolve.equations.referee.mat_check import check_position
from swapsolve.equations.rules.position import Challenge
from swapsolve.equations.solver.answer import IMPOSSIBLE
from swapsolve.equations.solver.solve import solve
from swapsolve.shapes.rules.moves import fitting_moves
from tests.support.driver import Driver

ALGEBRA, CLUB = UNITS
each_lesson = pytest.mark.parametrize("lesson", LESSONS.values(), ids=list(LESSONS))


def shown(lesson):
    return list(slides_of(lesson.demonstration))


def at_exit(lesson):
    return list(slides_of([lesson.exit_question, lesson.exit_answer]))


def can_be_made(position, challenge):
    answer = solve(position, challenge, Budget(30))
    assert answer.solution or answer.verdict is IMPOSSIBLE.verdict
    return bool(answer.solution)


def is_safe(position):
    return can_be_made(position, Challenge.NEVER) and not can_be_made(position, Challenge.NOW)


def test_there_are_six_lessons_and_three_of_45_minutes_each():
    assert [len(unit.lessons) for unit in UNITS] == [6, 3]
    assert [lesson.minutes for lesson in LESSONS.values()] == [45] * 9


@each_lesson
def test_the_rules_play_each_demonstration_and_exit_question_to_its_end(lesson):
    for slides in (shown(lesson), at_exit(lesson)):
        end = slides[-1].state
        assert end.written is not None if isinstance(end, Cubes) else end.is_over


def test_each_code_holds_the_puzzles_that_its_plan_speaks_of():
    def ends(lesson):
        tasks = read_assignment(lesson.code).tasks
        return tasks[0].lesson, tasks[-1].lesson

    assert list(map(ends, ALGEBRA.lessons[:5])) == [
        ("swap-1", "order-4"),
        ("grow-1", "grow-4"),
        ("swap-1", "take-6"),
        ("digits-4", "share-6"),
        ("both-1", "balloons-2"),
    ]
    written = [task.deal.text for task in read_assignment(LESSONS["write"].code).tasks]
    assert written == ["5x + 9 = 49", "4x + 6 = 10", "6x − 7 = 4x + 9", "4x − 6 = 3x + 1"]
    kinds = [{task.puzzle.kind for task in read_assignment(one.code).tasks} for one in CLUB.lessons]
    assert kinds == [{"write"}, {"call"}, {"safe"}]


def test_the_lessons_assignments_can_be_told_apart_in_results():
    assert len({str(read_assignment(lesson.code).title) for lesson in LESSONS.values()}) == 9


def test_each_puzzle_of_the_second_lesson_needs_one_backward_move():
    for task in read_assignment(LESSONS["both-ways"].code).tasks:
        assert task.puzzle.par == len(task.puzzle.deal.board) - 1 + 2


def test_the_rows_that_are_called_stuck_are_stuck():
    for state in (shown(LESSONS["swap"])[4].state, shown(LESSONS["both-ways"])[0].state):
        assert all(move.swap.grows for move in fitting_moves(state))


def test_the_wrong_lines_are_the_mistakes_that_they_are_said_to_be():
    def kind(slide):
        with pytest.raises(Refusal) as refused:
            balance.play(slide.state, balance.line_move(slide.slip))
        return refused.value.kind

    slides = [slide for one in LESSONS.values() for slide in shown(one) + at_exit(one)]
    assert [kind(slide) for slide in slides if slide.slip] == ["sign", "inverse", "sign"]


def test_the_referee_and_the_solver_agree_with_what_the_club_is_told():
    rulings = []
    for lesson in CLUB.lessons:
        states = [slide.state for slide in shown(lesson) + at_exit(lesson)]
        for state in states:
            check_position(state.position)
            if state.written == "":
                assert not can_be_made(state.position, state.challenge)
        rulings.append([state.is_correct for state in states if state.written])
    assert rulings == [[True, True, False, True, True], [False, True, True], [True] * 4]
    assert is_safe(shown(LESSONS["challenge"])[0].state.position)
    assert is_safe(shown(LESSONS["safe-move"])[-1].state.position)


def test_the_last_exit_answer_names_every_safe_move():
    position = at_exit(LESSONS["safe-move"])[0].state.position
    safe = [move for move in cube_moves(position) if is_safe(after_move(position, move))]
    assert {move.name(position.rules) for move in safe} == {
        f"{face} {zone}" for face in "960" for zone in ("forbidden", "permitted")
    }


@each_lesson
def test_a_teacher_steps_through_a_lesson_and_sets_its_code_in_one_tap(lesson):
    driver = Driver("#/class/lessons")
    driver.tap(f'[href$="/{lesson.id}"]')
    assert len(driver.select(".lesson-steps li")) == len(lesson.demonstration) + 2
    driver.tap('[href*="demonstration"]')
    said = {driver.one("#says").text}
    while driver.can("step_on"):
        driver.do("step_on")
        said.add(driver.one("#says").text)
    assert len(said) == len(lesson.demonstration)
    assert not was_set_here(driver.profile, lesson.code)
    driver.do("set_puzzles")
    assert was_set_here(driver.profile, lesson.code)
    assert driver.one("#class-code").text.split() == lesson.code.split("-")
    assert driver.screen.parent == f"#/class/lessons/{lesson.id}"


@pytest.mark.parametrize(
    ("name", "tipped"), [("balance", [5]), ("share", [3]), ("both-sides", [2]), ("write", [3, 5])]
)
def test_the_scale_tips_only_for_half_a_move_or_a_wrong_line(name, tipped):
    driver, seen = Driver(f"#/class/demonstration/{name}"), []
    for number in range(1, len(LESSONS[name].demonstration) + 1):
        seen += [] if driver.select("#scale.is-level") else [number]
        driver.press("ArrowRight")
    assert seen == tipped


def test_the_whiteboard_keeps_its_place_over_a_reload_and_stops_at_each_end():
    driver = Driver("#/class/exit/share?step=99")
    driver.press("ArrowLeft")
    assert driver.screen.at == 0
    driver.press("PageDown")
    driver.press("ArrowRight")
    driver.reload()
    assert driver.screen.at == 1


def test_a_link_to_no_lesson_says_so():
    assert "no such lesson" in Driver("#/class/lessons/calculus").text


def test_the_guide_is_reached_from_the_teachers_screen_and_all_its_links_open():
    driver = Driver("#/teachers")
    driver.tap('[href="#/class/guide"]')
    links = {link["href"] for link in driver.select("#main a")}
    assert len(links) >= 6
    for link in links:
        driver.open(link)
        assert type(driver.screen).__name__ != "Unopened"


@pytest.mark.slow
@each_lesson
def test_each_lessons_puzzles_go_on_a_worksheet(lesson):
    driver = Driver(f"#/class/lessons/{lesson.id}")
    driver.tap('[href*="worksheet"]')
    assert lesson.code in driver.select(".sheet")[0].text
