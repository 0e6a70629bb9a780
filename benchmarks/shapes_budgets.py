"""Whether every Shape Exchange solver call keeps to its time and memory on the worst inputs.

python -m benchmarks.shapes_budgets [--seed N] [--inputs N] [--long N] [--cpu-time]
"""

import argparse
import resource
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from swapsolve.core.budget import Budget
from swapsolve.core.refusal import Refusal
from swapsolve.shapes.puzzles.dealing import winnable_deal
from swapsolve.shapes.puzzles.difficulty import fresh_puzzle
from swapsolve.shapes.rules.board import Board, fits_on, matches, rearranged
from swapsolve.shapes.rules.cards import COLOURS, MAX_ROW, SHAPES, Equation, coloured
from swapsolve.shapes.rules.colours import Match
from swapsolve.shapes.rules.deal import Deal, Goal, write_deal
from swapsolve.shapes.rules.decks import pair_equations
from swapsolve.shapes.rules.notation import MAX_EQUATIONS
from swapsolve.shapes.rules.setup import Setup, Variation
from swapsolve.shapes.solver import lab
from swapsolve.shapes.solver.answer import Answer
from swapsolve.shapes.solver.hints import advise
from swapsolve.shapes.solver.par import appraise
from swapsolve.shapes.solver.solve import decide, solve
from swapsolve.web.shapes.proof import proof_view

SHORT_SECONDS = (0.01, 0.03, 0.1, 0.3)
#: The command line's default, which is the longest that anything runs unasked.
LONG_SECONDS = 10
MOST_MEGABYTES = 300

Call = Callable[[Budget], object]
Clock = Callable[[], float]


def allowed(seconds: float) -> float:
    return 1.5 * seconds + 0.1


def own_equations(rng: Random, shapes: str) -> tuple[Equation, ...]:
    """Sides of two and three cards, which let rows grow for ever and seldom reach one card."""
    count = rng.choice((2, 3, 4, 4, 5, 6, 8, 20, MAX_EQUATIONS))
    sizes = rng.choice(((2, 3), (2, 3, 3), (1, 2, 2, 3, 3, 3)))
    sides = ("".join(rng.choices(shapes, k=rng.choice(sizes))) for _ in range(2 * count))
    equations = [Equation(left, right) for left, right in zip(sides, sides, strict=True)]
    # With no way to one card, a glance would settle it.
    equations[0] = Equation("".join(rng.choices(shapes, k=rng.randint(2, 3))), shapes[0])
    return tuple(dict.fromkeys(each for each in equations if each.left != each.right))


def own_deal(rng: Random) -> Deal:
    shapes = "".join(rng.sample(SHAPES, rng.randint(2, 4)))
    return Deal(_board(rng, shapes), own_equations(rng, shapes))


def colour_deal(rng: Random) -> Deal:
    count = rng.choice((4, 7, 10, 27, 64))
    cards = rng.sample(pair_equations(SHAPES), count)
    cards += rng.sample(pair_equations(COLOURS), min(count, 27))
    kinds = "".join(coloured(colour, shape) for colour in COLOURS for shape in SHAPES)
    return Deal(_board(rng, kinds), tuple(cards), rng.choice(list(Match)))


def _board(rng: Random, kinds: str) -> Board:
    if rng.random() < 0.15:
        side = rng.randint(5, 6)
        return tuple("".join(rng.choices(kinds, k=side)) for _ in range(side))
    repeated = "".join(rng.choices(kinds, k=rng.choice((2, 3, MAX_ROW, MAX_ROW))))
    return (repeated * MAX_ROW)[: rng.choice((24, 32, 38, MAX_ROW))]


def hint(deal: Deal, rng: Random) -> Call:
    """Advice for a player who has wandered far from a known win, if there is one."""
    known = decide(deal.board, deal.equations, Budget(work=30_000)).boards
    played = [deal.board]
    for equation in rng.choices(deal.equations, k=rng.choice((0, 30, 1000))):
        if swaps := list(matches(played[-1], equation)):
            played += filter(fits_on, [rearranged(played[-1], rng.choice(swaps))])
    favoured = frozenset(rng.sample(range(len(deal.cards)), len(deal.cards) // 2))
    spent = sorted(favoured)[: rng.randint(0, 2)]
    return partial(advise, deal, played, favoured, spent, known)


def shuffles(deal: Deal, rng: Random) -> Call:
    variations = {Variation.OWN: True, Variation.RECTANGLE: deal.is_rectangle}
    variations[Variation.COLOURS] = variations[Variation.ANY_NUMBER] = bool(deal.match)
    setup = Setup(
        frozenset(variation for variation, is_on in variations.items() if is_on),
        length=24,
        count=len(deal.cards) // 2,
        match=deal.match or Match.BOTH,
        rows=5,
        columns=5,
        own=tuple(card for card in deal.cards if not card.is_colour),
    )
    return partial(winnable_deal, setup, rng)


def _plain(deal: Deal) -> list[Equation]:
    return [card for card in deal.cards if not card.is_colour]


def lab_fixes(deal: Deal, _: Random) -> Call:
    found = lab.survey(SHAPES, _plain(deal), Budget(work=0))
    return partial(lab.fixes, SHAPES, _plain(deal), found)


CALLS: dict[str, Callable[[Deal, Random], Call]] = {
    "solve": lambda deal, _: partial(solve, deal.board, deal.equations),
    "par": lambda deal, rng: partial(appraise, replace(deal, goal=rng.choice(list(Goal)))),
    "hint": hint,
    "lab survey": lambda deal, _: partial(lab.survey, SHAPES, _plain(deal)),
    "lab fixes": lab_fixes,
    "winnable shuffle": shuffles,
    "fresh puzzle": lambda _, rng: partial(fresh_puzzle, rng.randint(1, 4), rng.getrandbits(32)),
}
WEIGHTS = (40, 20, 20, 6, 6, 7, 1)


class Trial(NamedTuple):
    seconds: float
    took: float
    deal: Deal

    @property
    def share(self) -> float:
        return self.took / allowed(self.seconds)


def run(rng: Random, seconds: float, clock: Clock, trials: dict[str, list[Trial]]) -> None:
    deal = colour_deal(rng) if rng.random() < 0.15 else own_deal(rng)
    # Long runs are for memory, which only a deal that is slow to settle can fill.
    while seconds == LONG_SECONDS and decide(deal.board, deal.equations, Budget(work=10**5)).proof:
        deal = own_deal(rng)
    (name,) = rng.choices(list(CALLS), WEIGHTS)
    call, result = CALLS[name](deal, rng), None
    began = clock()
    with suppress(Refusal):
        result = call(Budget(seconds, clock=clock))
    trials[name].append(Trial(seconds, clock() - began, deal))
    if isinstance(result, Answer) and result.proof:
        began = clock()
        str(proof_view(deal.board, deal.equations, result.proof))
        trials["drawing a proof"].append(Trial(0, clock() - began, deal))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--inputs", type=int, default=2000, help="given 0.01 to 0.3 s each")
    parser.add_argument("--long", type=int, default=8, help=f"more, given {LONG_SECONDS} s each")
    parser.add_argument("--cpu-time", action="store_true", help="for a busy machine")
    options = parser.parse_args()
    clock = time.process_time if options.cpu_time else time.perf_counter
    trials: dict[str, list[Trial]] = defaultdict(list)
    for number in range(options.inputs + options.long):
        rng = Random(f"{options.seed}-{number}")
        run(
            rng,
            rng.choice(SHORT_SECONDS) if number < options.inputs else LONG_SECONDS,
            clock,
            trials,
        )

    print(f"Seed {options.seed}. A call is allowed 1.5 times its time plus 0.1 s.\n")
    print("| call | inputs | used all their time | late | most of the allowance used |")
    print("|---" * 5 + "|")
    for name, found in sorted(trials.items()):
        busy = sum(0 < trial.seconds <= trial.took for trial in found)
        late, worst = sum(trial.share > 1 for trial in found), max(trial.share for trial in found)
        print(f"| {name} | {len(found)} | {busy} | {late} | {worst:.0%} |")
    # macOS counts in bytes, and Linux in kilobytes.
    unit = 2**20 if sys.platform == "darwin" else 2**10
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / unit
    print(f"\nPeak memory of the whole process: {peak:.0f} MB (target: under {MOST_MEGABYTES}).")
    for name, found in trials.items():
        for trial in (trial for trial in found if trial.share > 1):
            print(
                f"Late: {name}, {trial.took:.2f} s for {trial.seconds} s:", write_deal(trial.deal)
            )


if __name__ == "__main__":
    main()
