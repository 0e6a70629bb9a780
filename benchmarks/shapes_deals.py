"""How often a shuffle can be won, for each standard number of equations."""

import argparse
import secrets
from collections import Counter
from random import Random

from swapsolve.core.budget import Budget
from swapsolve.shapes.puzzles.shuffling import shuffle
from swapsolve.shapes.rules.colours import Match
from swapsolve.shapes.rules.setup import EQUATION_COUNTS, USUAL_LENGTH, Setup, Variation
from swapsolve.shapes.solver.answer import Verdict
from swapsolve.shapes.solver.solve import decide

WORK_PER_DEAL = 300_000
USUAL_AIM = "The aim is to be near three plain shapes: 99.7% when easy, 93% when hard."
HONEST_AIM = "The aim is for both answers to be common."


def setup_for(shapes: int, match: Match | None, hard: bool, honest: bool, length: int) -> Setup:
    wanted = {Variation.FOURTH_SHAPE: shapes == 4, Variation.COLOURS: match is not None}
    variations = frozenset(variation for variation, is_on in wanted.items() if is_on)
    return Setup(variations, length, hard, honest, match=match or Match.BOTH)


def verdicts(setup: Setup, count: int, rng: Random) -> Counter[Verdict]:
    deals = (shuffle(setup, rng) for _ in range(count))
    return Counter(
        decide(deal.board, deal.equations, Budget(work=WORK_PER_DEAL)).verdict for deal in deals
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6))
    parser.add_argument("--deals", type=int, default=200, help="for each line of the table")
    parser.add_argument("--cards", type=int, default=USUAL_LENGTH)
    parser.add_argument("--honest", action="store_true", help="deal as Honest shuffle does")
    options = parser.parse_args()
    rng = Random(options.seed)
    print(f"Seed {options.seed}, {options.deals} deals a line.")
    print(HONEST_AIM if options.honest else USUAL_AIM, end="\n\n")
    print("| shapes | colours | game | equations of each kind | winnable | unwinnable | unknown |")
    print("|---" * 7 + "|")
    for shapes, match in EQUATION_COUNTS:
        for hard in (False, True):
            setup = setup_for(shapes, match, hard, options.honest, options.cards)
            found = verdicts(setup, options.deals, rng)
            print(
                f"| {shapes} | {match or 'none'} | {'hard' if hard else 'easy'} "
                f"| {setup.equation_count} | {found[Verdict.WINNABLE] / options.deals:.1%} "
                f"| {found[Verdict.UNWINNABLE] / options.deals:.1%} "
                f"| {found[Verdict.UNKNOWN] / options.deals:.1%} |"
            )


if __name__ == "__main__":
    main()
