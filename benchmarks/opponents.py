"""Each computer player against the one below it, and how long a move takes in the worker.

    python -m benchmarks.opponents [--seed N] [--shakes N] [--timed N] [--rules NAME]
                                   [--levels Max Nova Vera]

Strength is measured in CPython with no limit in seconds, so a seed always gives the same table.
"""

import argparse
import random
from collections import Counter
from itertools import pairwise

from benchmarks.sparring import final_match, play_shake
from swapsolve.equations.bots.bot import THINKING_SECONDS
from swapsolve.equations.bots.levels import LEVELS
from swapsolve.equations.rules.rulesets import CLASSIC, ELEMENTARY, MIDDLE, READY_MADE

WIN_TARGET = 0.65
SECONDS_TARGET = 2


def result(rules: str, level: int, weaker: int, seed: int) -> str:
    """How a level fares against a weaker one. They take turns to set the Goal."""
    seat = seed % 2
    levels = (weaker, level) if seat else (level, weaker)
    leaders = final_match(READY_MADE[rules], levels, seed).leaders
    return "drawn" if len(leaders) > 1 else "won" if leaders == (seat,) else "lost"


def move_times(level: int, seed: int, shakes: int) -> list[float]:
    """The seconds for each move that a level makes against itself, under each main rule set."""
    return [
        decision.seconds
        for shake in range(shakes)
        for decision in play_shake(
            (CLASSIC, MIDDLE, ELEMENTARY)[shake % 3], (level, level), seed + shake, THINKING_SECONDS
        )
        if decision.move
    ]


def print_strength(
    rules: str, seed: int, shakes: int, names: list[str], processes: int | None
) -> None:
    from multiprocessing import Pool

    print(f"| {rules}, {shakes} shakes | won | lost | drawn | of decided | target |")
    print("|---|---|---|---|---|---|")
    with Pool(processes) as pool:
        levels = [level for level in LEVELS if not names or str(level.name) in names]
        for weaker, level in pairwise(levels):
            games = [(rules, level.number, weaker.number, seed + shake) for shake in range(shakes)]
            tally = Counter(pool.starmap(result, games, chunksize=2))
            share = tally["won"] / max(tally["won"] + tally["lost"], 1)
            print(
                f"| {level.name} against {weaker.name} | {tally['won']} | {tally['lost']} "
                f"| {tally['drawn']} | {share:.0%} | {WIN_TARGET:.0%} |",
                flush=True,
            )


def print_times(seed: int, shakes: int) -> None:
    from benchmarks.harness import browser_worker

    print("| in the worker | moves | median | slowest | target |")
    print("|---|---|---|---|---|")
    with browser_worker() as worker:
        for level in LEVELS:
            times = sorted(worker.call(move_times, level.number, seed, shakes))
            print(
                f"| {level.name} | {len(times)} | {times[len(times) // 2]:.2f} s "
                f"| {times[-1]:.2f} s | {SECONDS_TARGET} s |",
                flush=True,
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    parser.add_argument("--shakes", type=int, default=200, help="for each pair of levels")
    parser.add_argument("--timed", type=int, default=3, help="shakes in the worker for each level")
    parser.add_argument("--rules", choices=READY_MADE, default=CLASSIC.name)
    names = [str(level.name) for level in LEVELS]
    parser.add_argument("--levels", nargs="+", choices=names, help="play only these")
    parser.add_argument("--processes", type=int, help="by default, one for each core")
    options = parser.parse_args()
    print(f"Seed {options.seed}\n")
    if options.shakes:
        print_strength(
            options.rules, options.seed, options.shakes, options.levels, options.processes
        )
        print()
    if options.timed:
        print_times(options.seed, options.timed)


if __name__ == "__main__":
    main()
