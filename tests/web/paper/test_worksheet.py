"""Worksheets, read back from their HTML as a teacher would read the paper."""

from itertools import pairwise

import pytest

from swapsolve.balance.notation.reading import read_lines
from swapsolve.balance.rules.solutions import Verdict as Answers
from swapsolve.balance.rules.solutions import solutions_of
from swapsolve.classroom.assignments.assignment import make_own, read_assignment, task_at
from swapsolve.classroom.assignments.games.shapes import ShapeTask
from swapsolve.classroom.assignments.links import worksheet_link
from swapsolve.classroom.assignments.short_code import GameId, write_code
from swapsolve.core.budget import Budget
from swapsolve.core.route import Route
from swapsolve.equations.bots.cube_moves import after_move, cube_moves
from swapsolve.equations.notation.typeset import spoken
from swapsolve.equations.puzzles.puzzle import PuzzleKind
from swapsolve.equations.referee.ruling import check, solution_side
from swapsolve.equations.rules.position import Challenge
from swapsolve.equations.solver.answer import Verdict
from swapsolve.equations.solver.solve import solve
from swapsolve.play.balance.words import GLYPHS
from swapsolve.shapes.puzzles.puzzle import Puzzle
from swapsolve.shapes.rules.board import is_won, swap_between
from swapsolve.shapes.rules.cards import LETTERS, coloured
from swapsolve.shapes.rules.deal import Goal, read_deal
from swapsolve.shapes.rules.names import equation_name
from swapsolve.shapes.rules.rectangle import GAP
from swapsolve.shapes.solver.knowledge import Knowledge
from swapsolve.shapes.solver.proofs.checker import is_proof
from swapsolve.shapes.solver.proofs.reasons import explain
from swapsolve.web.paper.worksheet import jobs, shapes
from swapsolve.web.paper.worksheet.blocks import PAGE_HEIGHT
from tests.support.driver import Driver, words
from tests.support.worksheets import (
    CAN_WIN,
    CANT_WIN,
    LONG_ROW,
    MIXTURE,
    RECTANGLE,
    VARIATION,
    WRITE,
    every_set,
    worksheet,
)

SHAPE_SETS, EQUATION_SETS = every_set(GameId.SHAPES), every_set(GameId.EQUATIONS)


@pytest.fixture(autouse=True)
def _patient_solver(monkeypatch):
    monkeypatch.setattr(jobs, "KEY_SECONDS", 600)


def keyed(picks):
    """Each puzzle with its answer on the page."""
    answers = worksheet(*picks).select(".answer-key .question")
    return zip((task_at(pick).puzzle for pick in picks), answers, strict=True)


def card_drawn(mark):
    if "mark-gap" in mark["class"]:
        return GAP
    if "letter" in mark["class"]:
        return next(shape for shape, letter in LETTERS.items() if letter == mark.text)
    shape, *colour = (name[-1] for name in mark["class"][1:])
    return coloured(colour[0], shape) if colour else shape


def board_drawn(picture):
    rows = ["".join(map(card_drawn, line.children)) for line in picture.select(".marks")]
    return tuple(rows) if "is-rectangle" in picture["class"] else rows[0]


def check_win(puzzle, answer):
    deal, steps = puzzle.deal, answer.select(".key-step")
    boards = [board_drawn(step.select_one(".small-board")) for step in steps]
    assert boards[0] == deal.board
    assert is_won(boards[-1])
    used, letters = set(), bool(answer.select(".letter"))
    for (before, after), step in zip(pairwise(boards), steps[1:], strict=True):
        named = [picture["aria-label"] for picture in step.select(".small-equation")]
        cards = [card for card in deal.cards if str(equation_name(card, letters)) in named]
        assert swap_between(before, after, deal.equations_of(cards))
        used.update(map(deal.cards.index, cards))
    score = {Goal.STEPS: len(boards) - 1, Goal.FEW: len(used), Goal.DRAW: max(used) + 1}
    assert score[deal.goal] == puzzle.par
    assert f"A win: {puzzle.par} " in words(answer)


@pytest.mark.parametrize("name", SHAPE_SETS)
def test_each_shapes_answer_is_a_win_at_par_or_a_proved_reason(name):
    for puzzle, answer in keyed(SHAPE_SETS[name][:3]):
        if puzzle.winnable:
            check_win(puzzle, answer)
        else:
            board, equations = puzzle.deal.board, puzzle.deal.equations
            proof = jobs.solve_for_key(ShapeTask(puzzle, True)).proof
            assert is_proof(board, equations, proof)
            assert str(explain(board, equations, proof).points[0].text) in words(answer)


def is_printed_and_right(solution, line, position, challenge):
    is_printed = line.select_one(".maths")["aria-label"] == str(
        spoken(solution_side(solution, position), position.rules)
    )
    return is_printed and check(solution, position, challenge).correct


def has_solution(position, challenge):
    verdict = solve(position, challenge, Budget(600)).verdict
    assert verdict is not Verdict.UNKNOWN
    return verdict is Verdict.SOLVED


@pytest.mark.parametrize("name", EQUATION_SETS)
def test_each_equations_solution_passes_the_referee(name):
    for puzzle, answer in keyed(EQUATION_SETS[name][:3]):
        position, lines = puzzle.position, answer.select(".key-solution")
        if puzzle.kind is PuzzleKind.SAFE:
            assert len(lines) == len(puzzle.safe)
            for line in lines:
                move = next(
                    s
                    for s in cube_moves(position)
                    if "Move {} to {}".format(*s.words(position.rules)) in words(line)
                )
                solution = puzzle.safe[f"{move.cube.face} {move.zone}"]
                after = after_move(position, move)
                assert is_printed_and_right(solution, line, after, Challenge.NEVER)
        elif puzzle.solution:
            assert is_printed_and_right(puzzle.solution, lines[0], position, puzzle.challenge)
        else:
            assert "Never wins" in words(answer)


def test_each_call_is_the_one_that_the_solver_makes():
    calls = set()
    for puzzle, answer in keyed(EQUATION_SETS["Now, Never or neither: 1"][:12]):
        call = "Never"
        if has_solution(puzzle.position, Challenge.NEVER):
            call = "Now" if has_solution(puzzle.position, Challenge.NOW) else "Neither"
        assert words(answer.select_one("strong")) == f"{call} wins."
        calls.add(call)
    assert len(calls) == 3


def test_a_solver_that_runs_out_of_time_says_so(monkeypatch):
    monkeypatch.setattr(jobs, "Budget", lambda seconds: Budget(work=1))
    for _, answer in keyed([LONG_ROW]):
        assert "Not settled" in words(answer)
        assert not answer.select(".key-step")


def test_a_long_win_above_par_is_not_called_par_and_runs_over_pages():
    deal = read_deal({"row": "TT", "equations": "TT=T"})
    line = ("TT", *("TTT", "TT") * 100, "T")
    blocks = shapes.answer(
        1, ShapeTask(Puzzle("long", deal, 1), False), jobs.Solved(Knowledge(line))
    )
    html = "".join(str(block.content) for block in blocks)
    assert len(blocks) > 1
    assert all(block.height <= PAGE_HEIGHT for block in blocks)
    assert html.count("key-step") == len(line)
    assert "Par is 1, but the solver ran out of time" in html


def test_a_question_does_not_give_away_whether_it_can_be_won():
    lost, won = worksheet(CANT_WIN, CAN_WIN).select(".worksheet .question")
    assert words(lost.select_one("p")) == words(won.select_one("p"))
    assert "say why" in words(won.select_one("p"))
    assert len(lost.select(".ruled")) == len(won.select(".ruled")) > 7


def test_the_algebra_chapters_print_in_letters():
    picks = (pick for picks in SHAPE_SETS.values() for pick in picks)
    driver = worksheet(next(pick for pick in picks if task_at(pick).letters))
    for kind in ("worksheet", "answer-key"):
        assert driver.select(f"[class*={kind}] .letter")
    assert not driver.select(".mark")


def test_a_variation_is_explained_beside_its_question():
    [question] = worksheet(VARIATION).select(".worksheet .question")
    assert "exponent with no power cube" in words(question)


@pytest.mark.parametrize(
    ("name", "rule"),
    [
        ("Multiple of", "Multiple of: 11. A Solution must miss the Goal"),
        ("Average", "+ gives the average"),
        ("Powers of the base", "1e3 is 1000"),
        ("Another base", "Another base: 12."),
    ],
)
def test_an_answer_that_is_false_in_plain_arithmetic_gives_its_variation(name, rule):
    [(_, answer)] = keyed(EQUATION_SETS[f"Variations: {name}"][:1])
    assert rule in words(answer)


def test_a_question_gives_the_rules_that_a_device_would_apply():
    questions = worksheet(RECTANGLE, WRITE, VARIATION).select(".worksheet .question")
    rectangle, classic, tournament = map(words, questions)
    assert "closes up to the right" in rectangle
    assert "3√8 is 2" in classic
    assert "Use brackets" in tournament
    assert "Use brackets" not in classic


def test_the_picked_puzzles_go_into_the_link_and_a_reload_gives_the_same_sheet():
    tab = Driver("#/print/worksheet")
    for label in ("Equations", "Find the safe move", "3", "Puzzles: more", "Black and white"):
        tab.tap(label)
    assignment = read_assignment(Route.parse(tab.device.link).get("code"))
    assert (str(assignment.title), len(assignment.tasks)) == ("Find the safe move, level 3", 6)
    before = tab.select(".sheets.ink-black, .choice[aria-pressed=true], output")
    tab.reload()
    assert tab.select(".sheets.ink-black, .choice[aria-pressed=true], output") == before
    tab.tap("Puzzles: less")
    assert len(tab.select(".worksheet .question")) == 5


def test_every_question_is_there_in_order_and_the_key_can_be_left_out():
    tab = worksheet(*MIXTURE)
    for kind in ("worksheet", "answer-key"):
        numbers = [int(words(number)) for number in tab.select(f".{kind} .question-number")]
        assert numbers == list(range(1, len(MIXTURE) + 1))
    assert all("Name Date" in words(page) for page in tab.select(".worksheet"))
    assert "picked one by one" in tab.text
    tab.tap("Without")
    tab.reload()
    assert not tab.select(".answer-key")
    assert words(tab.find("#print")) == f"Print {len(tab.select('.worksheet'))} pages"


def test_printing_waits_for_the_key_unless_it_is_left_out():
    tab = Driver("#/print")
    tab.device.worker_seconds = 1
    tab.tap('[href="#/print/worksheet"]')
    assert words(tab.select("#print[disabled]")[0]) == "Solving: 5 to go"
    tab.tap("Without")
    assert not tab.select("#print[disabled]")
    tab.tap("With")
    tab.tap("Grow to shrink")
    tab.wait(7)
    picks = read_assignment(Route.parse(tab.device.link).get("code")).picks
    for pick, answer in zip(picks, tab.select(".answer-key .question"), strict=True):
        check_win(task_at(pick).puzzle, answer)


@pytest.mark.parametrize(
    ("query", "cause"), [("code=C04J-52F", "slip"), ("code=", "Type the code"), ("key=x", "Answer")]
)
def test_a_bad_link_names_its_cause(query, cause):
    assert cause in words(Driver(f"#/print/worksheet?{query}").select("#main [role=alert]")[0])


def test_the_code_alone_gives_no_key_and_no_way_to_deal_the_same_again():
    code = write_code([WRITE])
    pupil = Driver(f"{worksheet_link(code)}&key=yes")
    pupil.do("print")
    pupil.reload()
    assert pupil.select(".worksheet .question")
    assert not pupil.select(".answer-key, [data-action=pick_count], [data-action=deal]")


def test_a_printed_worksheet_keeps_its_key_after_another_is_made():
    tab = Driver("#/print/worksheet")
    tab.do("pick_game", "equations")
    tab.do("print")
    printed = tab.device.link
    tab.do("deal")
    tab.open(printed)
    assert tab.select(".answer-key")


BALANCE_SETS = every_set(GameId.BALANCE)
AS_LETTERS = str.maketrans({shape: letter for letter, shape in GLYPHS.items()})


@pytest.mark.parametrize("name", [name for name in BALANCE_SETS if name.startswith("More")])
def test_every_line_of_a_balance_key_is_true_of_the_answer(name):
    picks = BALANCE_SETS[name][:6:2]
    for pick, answer in zip(picks, worksheet(*picks).select(".answer-key .question"), strict=True):
        deal = task_at(pick).deal
        given = [line.balance for line in deal.lines] + list(deal.cards)
        lines = [
            "".join(part.text for part in line.children[:3]).translate(AS_LETTERS)
            for line in answer.select(".key-line")
        ]
        if deal.verdict is not Answers.ONE:
            assert words(answer.select_one("strong")).startswith("No") == (
                deal.verdict is Answers.NONE
            )
        else:
            assert len(lines) > len(deal.lines)
            printed = [read_lines(line)[0].balance for line in lines]
            assert solutions_of(*given, *printed).values == deal.solutions.values
            title = answer.select_one("strong").text.translate(AS_LETTERS).replace(",", ";")
            stated = solutions_of(*(read_lines(one)[0].balance for one in title.split(";")))
            assert stated.values == deal.solutions.values


def test_a_balance_question_does_not_show_which_has_no_answer():
    own = (make_own(GameId.BALANCE, {"equation": text}) for text in ("2x+1=2x+3", "2x+1=x+3"))
    tab = worksheet(*own)
    none, one = tab.select(".worksheet .question")
    assert words(none.select_one("p")) == words(one.select_one("p"))
    assert len(none.select(".ruled")) == len(one.select(".ruled"))
    assert [words(title) for title in tab.select(".answer-key strong")] == [
        "No number works.",
        "x = 2",
    ]
