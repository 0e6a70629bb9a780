"""Which kind of reason a player is given, over shuffles that can't be won.

python -m benchmarks.shapes_reasons [--seed N] [--deals N]
"""

import argparse
from collections import Counter
from random import Random

from benchmarks.shapes_solver import Dealer, own_equations, rows
from swapsolve.core.budget import Budget
from swapsolve.shapes.rules.colours import Match
from swapsolve.shapes.rules.setup import Variation
from swapsolve.shapes.solver.proofs.reasons import Why, explain
from swapsolve.shapes.solver.solve import decide, simplify

DEALERS = {
    "basic deck": rows(8, 3, 5),
    "both decks": rows(8, 3, 5, Variation.EXPANSION),
    "fourth shape": rows(8, 4, 5, Variation.FOURTH_SHAPE),
    "colours, match both": rows(8, 4, 5, Variation.COLOURS, match=Match.BOTH),
    "colours, match either": rows(8, 2, 2, Variation.COLOURS, match=Match.EITHER),
    "3 by 3": rows(8, 3, 4, Variation.RECTANGLE),
    "own equations": own_equations,
}
#: Easiest first. A reason of several steps counts as its hardest.
KINDS = {
    "no move, or few rows": {Why.STUCK, Why.FEW_BOARDS},
    "count or pattern": {
        Why.COUNT,
        Why.FIRST,
        Why.LAST,
        Why.NEVER,
        Why.ALWAYS,
        Why.NEIGHBOURS,
        Why.ORDER,
    },
    "outline": {Why.OUTLINE},
    "score": {Why.SCORE},
    "tidying": {Why.TIDYING},
    "signposts": {Why.MAP},
}


def kinds_of_reason(dealer: Dealer, count: int, rng: Random) -> Counter[str]:
    found: Counter[str] = Counter()
    while found.total() < count:
        deal = dealer(rng)
        answer = decide(deal.board, deal.equations, Budget(work=50_000))
        if answer.proof and (proof := simplify(answer, deal.board, deal.equations, Budget()).proof):
            whys = {point.why for point in explain(deal.board, deal.equations, proof).points}
            found[next(kind for kind in reversed(KINDS) if KINDS[kind] & whys)] += 1
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--deals", type=int, default=200, help="for each line of the table")
    options = parser.parse_args()
    print(f"Seed {options.seed}, {options.deals} unwinnable deals a line.\n")
    print(f"| deals | {' | '.join(KINDS)} |\n" + "|---" * (len(KINDS) + 1) + "|")
    for name, dealer in DEALERS.items():
        found = kinds_of_reason(dealer, options.deals, Random(options.seed))
        shares = (f"{found[kind] / options.deals:.1%}" for kind in KINDS)
        print(f"| {name} | {' | '.join(shares)} |", flush=True)


if __name__ == "__main__":
    main()
