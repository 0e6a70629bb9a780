"""Deals that are known to be winnable, for any set-up."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from swapsolve.core.budget import Budget
from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal
from swapsolve.shapes.puzzles.shuffling import shuffle
from swapsolve.shapes.rules.board import Board, matches, rearranged, width
from swapsolve.shapes.rules.cards import Equation
from swapsolve.shapes.rules.deal import Deal, Goal
from swapsolve.shapes.rules.rectangle import GAP, trimmed
from swapsolve.shapes.rules.setup import Setup
from swapsolve.shapes.solver.answer import Line
from swapsolve.shapes.solver.knowledge import Knowledge
from swapsolve.shapes.solver.solve import decide

#: A shuffle that is not settled within this much work is dropped for another.
_WORK_PER_SHUFFLE = 120_000
_SHUFFLES = 200
_GROWING_TRIES = 300


def winnable_deal(setup: Setup, rng: Random, budget: Budget) -> tuple[Deal, Knowledge]:
    """A shuffle for which a win was found. Failing that, a deal grown from its win."""
    for _try in range(_SHUFFLES):
        if budget.exhausted:
            break
        deal = shuffle(setup, rng)
        answer = decide(deal.board, deal.equations, budget.share(1, _WORK_PER_SHUFFLE))
        if answer.boards:
            return deal, _knowledge(deal, answer.boards, answer.shortest)
    for _try in range(_GROWING_TRIES):
        deal = shuffle(setup, rng)
        if line := _grown_win(deal, rng):
            return replace(deal, board=line[0]), _knowledge(deal, line, shortest=False)
    raise Refusal(
        _(
            "I found no deal of that size that these equations can win. "
            "Try other equations, another size or an honest shuffle."
        )
    )


def _knowledge(deal: Deal, line: Line, shortest: bool) -> Knowledge:
    if deal.goal is Goal.STEPS:
        return Knowledge(line, score=len(line) - 1, proved=shortest)
    return Knowledge(line, score=len(deal.cards))


def _grown_win(deal: Deal, rng: Random) -> Line:
    """A win from a board of the same size as the deal's, made by growing one card; or nothing."""
    equations, across = deal.equations, width(deal.board)
    seed = rng.choice(equations).right[0]
    if not deal.is_rectangle:
        return tuple(reversed(_grown_row(seed, across, equations, rng)))
    # A rectangle is won by closing each row from the top down, and then the column that is left.
    column = _grown_row(seed, len(deal.board), equations, rng)
    rows = [_grown_row(card, across, equations, rng) for card in column[-1]] if column else []
    if not rows or not all(rows):
        return ()
    line: list[Board] = [tuple(stages[-1] for stages in rows)]
    for index, stages in enumerate(rows):
        for stage in reversed(stages[:-1]):
            line.append((*line[-1][:index], stage.rjust(across, GAP), *line[-1][index + 1 :]))
    return (*map(trimmed, line), *map(tuple, reversed(column[:-1])))


def _grown_row(card: str, length: int, equations: Sequence[Equation], rng: Random) -> list[str]:
    """Ever longer rows from one card to exactly this length; empty if growing gets stuck."""
    rows = [card]
    while (room := length - len(rows[-1])) > 0:
        swaps = [swap for equation in equations for swap in matches(rows[-1], equation)]
        growing = [swap for swap in swaps if 0 < len(swap.new) - len(swap.old) <= room]
        if not growing:
            return []
        rows.append(str(rearranged(rows[-1], rng.choice(growing))))
    return rows
