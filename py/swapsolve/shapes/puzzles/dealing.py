"""Deals that are known to be winnable, for any set-up."""

from collections import defaultdict
from dataclasses import replace
from random import Random

from swapsolve.core.budget import Budget
from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal
from swapsolve.shapes.puzzles.shuffling import shuffle
from swapsolve.shapes.rules.board import Board, Swap, rearranged, width
from swapsolve.shapes.rules.deal import Deal, Goal
from swapsolve.shapes.rules.rectangle import GAP, trimmed
from swapsolve.shapes.rules.setup import Setup
from swapsolve.shapes.solver.answer import Line
from swapsolve.shapes.solver.knowledge import Knowledge
from swapsolve.shapes.solver.solve import decide

#: A shuffle that is not settled within this much work is dropped for another.
_WORK_PER_SHUFFLE = 120_000
_SHUFFLES = 200
#: Growing is quick, so it gets its first tries even when the time is up.
_SURE_TRIES, _GROWING_TRIES = 30, 300

#: What some cards can grow into, by those cards and the number gained.
Growths = dict[tuple[str, int], list[str]]


def winnable_deal(setup: Setup, rng: Random, budget: Budget) -> tuple[Deal, Knowledge]:
    """A shuffle for which a win was found. Failing that, a deal grown from its win."""
    searching = budget.share(0.8)
    for _try in range(_SHUFFLES):
        if searching.exhausted:
            break
        deal = shuffle(setup, rng)
        answer = decide(deal.board, deal.equations, searching.share(1, _WORK_PER_SHUFFLE))
        if answer.boards:
            return deal, _knowledge(deal, answer.boards, answer.shortest)
    for tries in range(_GROWING_TRIES):
        if tries >= _SURE_TRIES and budget.exhausted:
            break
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
    growths: Growths = defaultdict(list)
    for long, short in equations:
        if len(long) > len(short):
            growths[short, len(long) - len(short)].append(long)
    seed = rng.choice(equations).right[0]
    if not deal.is_rectangle:
        return tuple(reversed(_grown_row(seed, across, growths, rng)))
    # A rectangle is won by closing each row from the top down, and then the column that is left.
    column = _grown_row(seed, len(deal.board), growths, rng)
    rows = [_grown_row(card, across, growths, rng) for card in column[-1]] if column else []
    if not rows or not all(rows):
        return ()
    line: list[Board] = [tuple(stages[-1] for stages in rows)]
    for index, stages in enumerate(rows):
        for stage in reversed(stages[:-1]):
            line.append((*line[-1][:index], stage.rjust(across, GAP), *line[-1][index + 1 :]))
    return (*map(trimmed, line), *map(tuple, reversed(column[:-1])))


def _grown_row(card: str, length: int, growths: Growths, rng: Random) -> list[str]:
    """Ever longer rows from one card to exactly this length; empty if growing gets stuck."""
    rows = [card]
    while (room := length - len(row := rows[-1])) > 0:
        fitting = [
            (at, old, news)
            for (old, growth), news in growths.items()
            if growth <= room and old in row
            for at in range(len(row))
            if row.startswith(old, at)
        ]
        if not fitting:
            return []
        at, old, news = rng.choice(fitting)
        rows.append(str(rearranged(row, Swap(at, old, rng.choice(news)))))
    return rows
