"""The Shape Exchange solver in the browser's worker, beside plain breadth-first search.

python -m benchmarks.shapes_solver [--seed N] [--deals N] [--baseline N] [--cpython]
"""

import argparse
import time
from collections import deque
from collections.abc import Callable
from random import Random, SystemRandom
from typing import Any, NamedTuple

from swapsolve.core.budget import Budget
from swapsolve.shapes.puzzles.dealing import winnable_deal
from swapsolve.shapes.puzzles.shuffling import shuffle
from swapsolve.shapes.rules.board import is_won
from swapsolve.shapes.rules.cards import BASIC_SHAPES, Equation
from swapsolve.shapes.rules.colours import Match
from swapsolve.shapes.rules.deal import Deal
from swapsolve.shapes.rules.setup import Setup, Variation
from swapsolve.shapes.solver.answer import Verdict
from swapsolve.shapes.solver.proofs.checker import is_proof, is_win
from swapsolve.shapes.solver.search.explore import next_boards
from swapsolve.shapes.solver.solve import decide, solve

Dealer = Callable[[Random], Deal]
#: The verdict, whether it settles what was asked, its seconds, and whether its evidence holds.
Trial = tuple[str, bool, float, bool]

ANY, BOTH_DECKS = Variation.ANY_NUMBER, Variation.EXPANSION
MOST_MEGABYTES = 200


def rows(length: int, least: int, most: int, *variations: Variation, **choices: Any) -> Dealer:
    def deal(rng: Random) -> Deal:
        count = rng.randint(least, most)
        return shuffle(Setup(frozenset({ANY, *variations}), length, count=count, **choices), rng)

    return deal


def either_of(*dealers: Dealer) -> Dealer:
    return lambda rng: rng.choice(dealers)(rng)


def from_either_deck(least: int, most: int, variation: Variation, **choices: Any) -> Dealer:
    return either_of(
        rows(15, least, most, variation, **choices),
        rows(15, least, most, variation, BOTH_DECKS, **choices),
    )


def own_equations(rng: Random) -> Deal:
    def cards(least: int, most: int) -> str:
        return "".join(rng.choices(BASIC_SHAPES, k=rng.randint(least, most)))

    equations: dict[Equation, None] = {}
    count = rng.randint(2, 5)
    while len(equations) < count:
        left = cards(2, 3)
        if left != (right := cards(1, len(left))):
            equations[Equation(left, right)] = None
    return Deal(cards(6, 15), tuple(equations))


def rectangles(*sizes: tuple[int, int]) -> Dealer:
    return either_of(
        *(from_either_deck(4, 6, Variation.RECTANGLE, rows=r, columns=c) for r, c in sizes)
    )


class Measure(NamedTuple):
    dealer: Dealer
    seconds: float
    #: The share that must be settled within those seconds.
    target: float
    #: Only winnable deals count, and each must be proved shortest.
    shortest: bool = False


PAIRS = rows(15, 4, 6, BOTH_DECKS)
UP_TO_FOUR = [(height, width) for height in (2, 3, 4) for width in (2, 3, 4)]
MEASURES = {
    "15 cards, 4 to 6 equations from both decks": Measure(PAIRS, 0.25, 0.99),
    "the same, all decided": Measure(PAIRS, 5, 1),
    "shortest, basic deck": Measure(rows(15, 4, 6), 1, 0.98, shortest=True),
    "shortest, both decks": Measure(PAIRS, 1, 0.92, shortest=True),
    "24 cards": Measure(rows(24, 4, 6, BOTH_DECKS), 1, 0.99),
    "fourth shape": Measure(from_either_deck(6, 10, Variation.FOURTH_SHAPE), 1, 0.99),
    "colours, match both": Measure(
        from_either_deck(5, 7, Variation.COLOURS, match=Match.BOTH), 1, 0.99
    ),
    "colours, match either": Measure(
        from_either_deck(2, 5, Variation.COLOURS, match=Match.EITHER), 1, 0.99
    ),
    "1 to 3 pair equations": Measure(rows(15, 1, 3, BOTH_DECKS), 1, 0.98),
    "own equations": Measure(own_equations, 1, 0.98),
    "rectangles up to 4 by 4": Measure(rectangles(*UP_TO_FOUR), 2, 0.95),
    "rectangles of 4 by 4": Measure(rectangles((4, 4)), 2, 0.95),
}


def deals_for(measure: Measure, seed: int, count: int) -> list[Deal]:
    rng = Random(seed)
    deals: list[Deal] = []
    while len(deals) < count:
        deal = measure.dealer(rng)
        # An undecided deal stays in, and so counts as a miss.
        if not measure.shortest or decide(deal.board, deal.equations, Budget(5)).proof is None:
            deals.append(deal)
    return deals


def try_solver(name: str, seed: int, count: int) -> list[Trial]:
    measure = MEASURES[name]
    trials = []
    for deal in deals_for(measure, seed, count):
        board, equations = deal.board, deal.equations
        began = time.perf_counter()
        answer = (solve if measure.shortest else decide)(board, equations, Budget(measure.seconds))
        seconds = time.perf_counter() - began
        is_settled = answer.shortest if measure.shortest else answer.verdict is not Verdict.UNKNOWN
        if answer.proof is not None:
            holds = is_proof(board, equations, answer.proof)
        else:
            holds = answer.verdict is Verdict.UNKNOWN or is_win(board, equations, answer.boards)
        trials.append((answer.verdict.value, is_settled, seconds, holds))
    return trials


def dealt_with_a_win(seed: int, count: int) -> int:
    """How many rectangles that are dealt as winnable come with a win that holds."""
    rng = Random(seed)
    sound = 0
    for _ in range(count):
        height, width = rng.choice(UP_TO_FOUR)
        setup = Setup(frozenset({Variation.RECTANGLE}), hard=True, rows=height, columns=width)
        deal, knowledge = winnable_deal(setup, rng, Budget(2))
        sound += is_win(deal.board, deal.equations, knowledge.best)
    return sound


def try_breadth_first(name: str, seed: int, count: int) -> list[str]:
    measure = MEASURES[name]
    # It gets the target's own time, but no more than the longest of the timed targets.
    seconds = min(measure.seconds, 2)
    return [_breadth_first(deal, Budget(seconds)).value for deal in deals_for(measure, seed, count)]


def _breadth_first(deal: Deal, budget: Budget) -> Verdict:
    equations = deal.equations
    seen = {deal.board}
    queue = deque(seen)
    while queue and not budget.exhausted:
        for board in next_boards(queue.popleft(), equations):
            if is_won(board):
                return Verdict.WINNABLE
            if board not in seen:
                seen.add(board)
                queue.append(board)
    return Verdict.UNKNOWN if queue else Verdict.UNWINNABLE


def table_row(name: str, trials: list[Trial], plain: list[str]) -> str:
    measure = MEASURES[name]
    settled = sum(is_settled and seconds <= measure.seconds for _, is_settled, seconds, _ in trials)
    verdicts = [verdict for verdict, *_ in trials]
    times = sorted(seconds for _, _, seconds, _ in trials)
    opposed = sum(
        {ours, theirs} == {Verdict.WINNABLE, Verdict.UNWINNABLE}
        for ours, theirs in zip(verdicts, plain, strict=False)
    )
    wrong = opposed + sum(not holds for *_, holds in trials)
    cells = [
        name,
        f"{measure.target:.0%} in {measure.seconds:g} s",
        f"{settled / len(trials):.1%}",
        " / ".join(str(verdicts.count(verdict)) for verdict in Verdict),
        f"{1000 * times[len(times) // 2]:.0f} ms",
        f"{len(plain) - plain.count(Verdict.UNKNOWN)} of {len(plain)}",
        str(wrong),
        "yes" if settled >= measure.target * len(trials) and not wrong else "NO",
    ]
    return f"| {' | '.join(cells)} |"


def report(call: Callable[..., Any], options: argparse.Namespace, peak: Callable[[], str]) -> None:
    trials = {name: call(try_solver, name, options.seed, options.deals) for name in MEASURES}
    # Read before breadth-first search has filled the worker's memory.
    memory = peak()
    print(f"Seed {options.seed}, {options.deals} deals a line.\n")
    print(
        "| deals | target | reached | won / lost / unknown | median | breadth-first | wrong | met |"
    )
    print("|---" * 8 + "|")
    for name in MEASURES:
        plain = call(try_breadth_first, name, options.seed, options.baseline)
        print(table_row(name, trials[name], plain), flush=True)
    sound = call(dealt_with_a_win, options.seed, options.deals)
    print(f"\nRectangles dealt as winnable that have a known win: {sound} of {options.deals}.")
    print(f"Worker memory: {memory} (target: under {MOST_MEGABYTES} MB).")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=SystemRandom().randrange(10**6))
    parser.add_argument("--deals", type=int, default=200, help="deals for each line of the table")
    parser.add_argument("--baseline", type=int, default=6, help="of which breadth-first gets")
    parser.add_argument("--cpython", action="store_true", help="run here, not in the browser")
    options = parser.parse_args()
    if options.cpython:
        report(lambda function, *args: function(*args), options, lambda: "not measured")
        return
    from benchmarks.harness import browser_worker

    with browser_worker() as worker:
        report(worker.call, options, lambda: f"{worker.peak_megabytes():.0f} MB")


if __name__ == "__main__":
    main()
