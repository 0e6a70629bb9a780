"""How long a drill takes to deal, for each division, with up to three variations chosen."""

import argparse
import secrets
import time
from collections.abc import Callable
from random import Random
from statistics import median, quantiles

from swapsolve.core.budget import Budget
from swapsolve.core.refusal import Refusal
from swapsolve.equations.rules.choices import added_variations
from swapsolve.equations.rules.rulesets import Division
from swapsolve.equations.training.drills import deal_drill
from swapsolve.equations.training.plan import Plan
from swapsolve.play.equations.training.jobs import DEALING_SECONDS


def measure(
    division: str, seed: int, count: int, clock: Callable[[], float] = time.perf_counter
) -> list[tuple[float, int | None]]:
    """Each drill's seconds, and how many variations it adds, or None if it was not dealt."""
    random, rows = Random(seed), list[tuple[float, int | None]]()
    offered = Plan(Division(division)).on_offer
    for number in range(count):
        choices = random.sample(offered, min(number % 4, len(offered)))
        plan, start = Plan(Division(division), tuple(choices)), clock()
        try:
            drill = deal_drill(plan, number, random, Budget(DEALING_SECONDS, clock=clock))
            rows.append((clock() - start, len(added_variations(drill.position.rules))))
        except Refusal:
            rows.append((clock() - start, None))
    return rows


def report(division: str, rows: list[tuple[float, int | None]]) -> None:
    seconds, added = [row[0] for row in rows], [row[1] for row in rows]
    late = quantiles(seconds, n=20, method="inclusive")[-1]
    mixes = " / ".join(str(added.count(count)) for count in range(4))
    print(
        f"| {division} | {median(seconds):.2f} | {late:.2f} | {max(seconds):.2f} "
        f"| {added.count(None)} | {mixes} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6))
    parser.add_argument("--drills", type=int, default=100, help="for each division")
    parser.add_argument("--here", action="store_true", help="CPU time in this Python, no browser")
    options = parser.parse_args()
    print(f"Seed {options.seed}, {options.drills} drills a division, in seconds.\n")
    print("| division | median | 95% | slowest | not dealt | with 0 / 1 / 2 / 3 variations |")
    print("|---" * 6 + "|")
    if options.here:
        for division in Division:
            report(division, measure(division, options.seed, options.drills, time.process_time))
        return
    from benchmarks.harness import browser_worker

    with browser_worker() as worker:
        for division in Division:
            report(division, worker.call(measure, division.value, options.seed, options.drills))


if __name__ == "__main__":
    main()
