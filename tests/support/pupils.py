"""Pupils who do an assignment, for tests that need work to hand in."""

from swapsolve.classroom.assignments.assignment import read_assignment
from swapsolve.classroom.assignments.shape_tasks import ShapeTask
from swapsolve.classroom.assignments.work import Attempt, Work
from swapsolve.core.budget import Budget
from swapsolve.equations.puzzles.game import right_move
from swapsolve.shapes.rules import game
from swapsolve.shapes.rules.moves import move_to
from swapsolve.shapes.solver.solve import solve


def winning_moves(task):
    if not isinstance(task, ShapeTask):
        return (right_move(task.puzzle),)
    if not task.puzzle.winnable:
        return (game.CLAIM,)
    deal = task.puzzle.deal
    state, moves = game.begin(deal), []
    while state.pile:
        moves.append(game.DRAW)
        state = game.play(state, game.DRAW)
    for board in solve(deal.board, deal.equations, Budget(60)).boards[1:]:
        moves.append(game.write_move(move_to(state, board)))
        state = game.play(state, moves[-1])
    return tuple(moves)


def work_of(name, code, solved, *, hints=0, mistakes=(), work_id=None, time=1_900_000_000):
    """The first puzzles solved, with the hints and mistakes on the very first."""
    tasks = read_assignment(code).tasks
    attempts = [Attempt(winning_moves(task)) for task in tasks[:solved]]
    attempts += [Attempt()] * (len(tasks) - solved)
    attempts[0] = attempts[0]._replace(hints=hints, mistakes=mistakes)
    return Work(work_id or name.encode().hex()[:40], code, name, tuple(attempts), time)
