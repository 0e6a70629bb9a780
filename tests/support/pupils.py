"""Pupils who do an assignment, for tests that need work to hand in."""

from collections import Counter
from functools import cache, partial

from swapsolve.balance.solver.hints import hint
from swapsolve.classroom.assignments.assignment import read_assignment
from swapsolve.classroom.assignments.games.balance import BalanceTask
from swapsolve.classroom.assignments.games.equations import EquationTask
from swapsolve.classroom.assignments.games.shapes import ShapeTask
from swapsolve.classroom.assignments.hand_in import write_hand_in
from swapsolve.classroom.assignments.work import Attempt, Struggle, Work
from swapsolve.classroom.rosters.pupils import CLASS_LISTS, Pupil
from swapsolve.core.budget import Budget
from swapsolve.equations.puzzles.game import right_move
from swapsolve.shapes.rules import game
from swapsolve.shapes.rules.moves import move_to
from swapsolve.shapes.solver.solve import solve
from tests.support.driver import Driver

USUAL_MISTAKES = {
    ShapeTask: ("order", "order", "count", "shapes"),
    EquationTask: ("brackets", "no-cube"),
    BalanceTask: ("sign", "sign", "one-side", "arithmetic", "unlike"),
}


def winning_moves(task):
    """As they are made at the table."""
    if isinstance(task, EquationTask):
        return (right_move(task.puzzle),)
    if isinstance(task, ShapeTask):
        return _shapes_win(task.puzzle)
    state, moves = task.start(), []
    while not state.is_over:
        moves.append(hint(state).text)
        state = task.play(state, moves[-1])
    return tuple(moves)


@cache
def _shapes_win(puzzle):
    if not puzzle.winnable:
        return (game.CLAIM,)
    deal = puzzle.deal
    state, moves = game.begin(deal), []
    while state.pile:
        moves.append(game.DRAW)
        state = game.play(state, game.DRAW)
    for board in solve(deal.board, deal.equations, Budget(60)).boards[1:]:
        moves.append(game.write_move(move_to(state, board)))
        state = game.play(state, moves[-1])
    return tuple(moves)


def work_of(name, code, solved, *, work_id=None, time=1_900_000_000, mistakes=(), **counts):
    """The first puzzles solved, with any hints, restarts, undos or mistakes on the very first."""
    tasks = read_assignment(code).tasks
    attempts = [Attempt(tuple(map(task.shortened, winning_moves(task)))) for task in tasks[:solved]]
    attempts += [Attempt()] * (len(tasks) - solved)
    struggle = Struggle.of(Struggle(**counts).counts, Counter(dict(mistakes)))
    attempts[0] = attempts[0]._replace(struggle=struggle)
    return Work(work_id or name.encode().hex()[:40], code, name, tuple(attempts), time)


def made_up_attempt(task, win, weakness, random):
    moves = tuple(map(task.shortened, win))
    if random.random() > weakness:
        return Attempt(moves)
    struggle = Struggle(*(random.randrange(most) for most in (3, 2, 6, 2)))
    mistakes = Counter(random.choices(USUAL_MISTAKES[type(task)], k=random.randrange(4)))
    is_given_up = random.random() < weakness
    played = moves[: random.randrange(len(moves))] if is_given_up else moves
    return Attempt(played, Struggle.of(struggle.counts, mistakes))


def join(driver, name, code):
    """Start on an assignment, or go back to that pupil's work."""
    driver.open(f"#/join?code={code}")
    if driver.can("change_pupil"):
        driver.do("change_pupil")
    driver.type("pupil", name)
    driver.do("give_name")
    for yes in driver.select("[data-action=resume_work]"):
        driver.tap(yes)
    return driver


def play(driver, moves):
    for move in moves:
        game = driver.screen.game
        driver.shell.run(partial(getattr(game, "answer", game.play), move))
    driver.wait(0)


def paste(driver, *works):
    driver.type("codes", "\n".join(map(write_hand_in, works)))
    driver.do("add_codes")
    return driver


def add_list(driver, name, *pupils):
    return driver.profile.shelf(CLASS_LISTS).add(name, tuple(map(Pupil, pupils))).id


def teacher_with(*works, pupils=(), driver=None):
    """On the results of the first work's assignment, with any class list chosen."""
    driver = driver or Driver()
    list_id = pupils and add_list(driver, "7A", *pupils)
    driver.open(f"#/class/results?code={works[0].code}")
    if pupils:
        driver.do("pick_list", list_id)
    return paste(driver, *works)
