"""The table's and the lab's questions for the worker, which alone imports the solver."""

from collections.abc import Sequence
from random import Random

from swapsolve.core.budget import Budget
from swapsolve.shapes.puzzles.puzzle import Puzzle
from swapsolve.shapes.rules.board import Board
from swapsolve.shapes.rules.cards import Equation
from swapsolve.shapes.rules.deal import Deal
from swapsolve.shapes.rules.setup import Setup
from swapsolve.shapes.solver.answer import Answer, Fixes, Line, Survey
from swapsolve.shapes.solver.knowledge import Advice, Knowledge

DEALING_SECONDS = 1.2
#: A hint may have to wait behind the search for par, so during play that is kept short.
PAR_SECONDS_IN_PLAY = 1.5
PAR_SECONDS_AFTER = 4.0
ADVICE_SECONDS = 4.0
LAB_SECONDS = 3


def deal_winnable(setup: Setup, seed: int) -> tuple[Deal, Knowledge]:
    from swapsolve.shapes.puzzles.dealing import winnable_deal

    return winnable_deal(setup, Random(seed), Budget(DEALING_SECONDS))


def find_par(deal: Deal, seconds: float) -> Knowledge:
    from swapsolve.shapes.solver.par import appraise

    return appraise(deal, Budget(seconds))


def find_win(board: Board, equations: Sequence[Equation]) -> Line:
    from swapsolve.shapes.solver.solve import solve

    return solve(board, equations, Budget(PAR_SECONDS_IN_PLAY)).boards


def find_advice(
    deal: Deal,
    played: Sequence[Board],
    favoured: frozenset[int],
    spent: frozenset[int],
    known: Line,
) -> Advice:
    from swapsolve.shapes.solver.hints import advise

    return advise(deal, played, favoured, spent, known, Budget(ADVICE_SECONDS))


def make_puzzle(level: int, seed: int) -> Puzzle:
    from swapsolve.shapes.puzzles.difficulty import fresh_puzzle

    return fresh_puzzle(level, seed)


def survey(shapes: str, equations: tuple[Equation, ...]) -> Survey:
    from swapsolve.shapes.solver import lab

    return lab.survey(shapes, equations, Budget(LAB_SECONDS))


def fixes(shapes: str, equations: tuple[Equation, ...], found: Survey) -> Fixes:
    from swapsolve.shapes.solver import lab

    return lab.fixes(shapes, equations, found, Budget(LAB_SECONDS))


def study(row: str, equations: tuple[Equation, ...]) -> Answer:
    from swapsolve.shapes.solver.solve import solve

    return solve(row, equations, Budget(LAB_SECONDS / 2))
