"""Makes the Shape Exchange puzzle banks: python -m scripts.make_shapes_banks DIR [BANK...].

Shipped banks are frozen, and a better solver may pick other deals. So write a new bank under a
new name, never over an old one.
"""

import argparse
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from pathlib import Path
from random import Random

from scripts.shapes_course import OUTLINE, Plan, colours, grow, lost, rectangle
from swapsolve.core.budget import Budget
from swapsolve.shapes.puzzles.difficulty import LEVEL_RECIPES, Picked, Recipe, dealt, picks
from swapsolve.shapes.puzzles.puzzle import write_puzzle
from swapsolve.shapes.rules.board import cards_on, swap_between
from swapsolve.shapes.rules.cards import Equation
from swapsolve.shapes.rules.colours import Match
from swapsolve.shapes.rules.deal import Deal, Goal
from swapsolve.shapes.rules.setup import Setup, Variation
from swapsolve.shapes.solver.par import best_play
from swapsolve.shapes.solver.proofs.forms import Invariants, Proof
from swapsolve.shapes.solver.proofs.reasons import Why, explain
from swapsolve.shapes.solver.solve import solve

PER_LEVEL, MIXED_PER_LEVEL, WEEKS = 40, 100, 53
MOST_TRIES = 2000


def rising(*setups: Setup, hardest: tuple[int, int] = (2, 3)) -> list[Recipe]:
    """Four levels as in endless play: forgiving, unforgiving, one backward move, and more."""
    first, second, third, fourth = setups
    return [
        Recipe(first, luck=(0.5, 1)),
        Recipe(second, luck=(0, 0.4)),
        grow(third, 1),
        Recipe(fourth, hardest),
    ]


def rows(variation: Variation, count: int) -> list[Setup]:
    return [dealt(length, count, variation) for length in (5, 7, 9, 12)]


TOPICS = {
    "forward": [
        Recipe(dealt(length, 5), luck=luck)
        for length, luck in ((4, (0.5, 1)), (7, (0.2, 0.5)), (10, (0, 0.2)), (15, (0, 0)))
    ],
    "plan": [
        Recipe(dealt(length, count), luck=(0, luck), dead_ends=(0.5, 1))
        for length, count, luck in ((4, 4, 0.6), (6, 5, 0.3), (9, 5, 0.15), (13, 5, 0))
    ],
    "grow": [
        grow(dealt(4, 4), 1),
        grow(dealt(7, 5), 1),
        grow(dealt(9, 5), 2),
        grow(dealt(12, 5), 3),
    ],
    "few": [
        Recipe(dealt(length, 5, Variation.FEW), backward, par=par)
        for length, backward, par in (
            (4, (0, 0), (1, 2)),
            (6, (0, 0), (2, 3)),
            (8, (1, 2), (2, 3)),
            (10, (2, 5), (3, 4)),
        )
    ],
    "draw": [
        Recipe(dealt(length, 9, Variation.DRAW), backward, par=(2, 6))
        for length, backward in ((4, (0, 0)), (7, (0, 0)), (8, (1, 2)), (11, (2, 5)))
    ],
    "expansion": rising(*rows(Variation.EXPANSION, 5)),
    "colours": rising(
        colours(4, 2, Match.EITHER),
        colours(7, 2, Match.EITHER),
        colours(6, 6, Match.BOTH),
        colours(8, 6, Match.BOTH),
    ),
    "rectangle": rising(
        rectangle(2, 2, 5),
        rectangle(3, 3, 5),
        rectangle(2, 3, 4),
        rectangle(2, 4, 4),
        hardest=(1, 3),
    ),
    "fourth-shape": rising(*rows(Variation.FOURTH_SHAPE, 8)),
}
#: Half of each level is lost. The rest looks lost, as it needs a backward move.
CANT_WIN = [dealt(4, 2), dealt(6, 3), dealt(8, 4), dealt(12, 5)]
WEEK = [
    Recipe(dealt(7, 6), luck=(0.2, 0.6)),
    LEVEL_RECIPES[2],
    Recipe(dealt(11, 6), luck=(0, 0.2)),
    grow(dealt(8, 6), 1),
    LEVEL_RECIPES[3],
    grow(dealt(12, 5), 2),
    LEVEL_RECIPES[4],
]


def distinct(recipe: Recipe, rng: Random) -> Iterator[str]:
    """Lines of a bank with no deal twice, and only simple reasons for those that are lost."""
    seen = set()
    for deal, best in picks(recipe, rng):
        key = deal.board, frozenset(deal.cards)
        if key not in seen and (best.proved or _is_simple(deal, best.answer.proof)):
            seen.add(key)
            yield write_puzzle(deal, best.par)


def _is_simple(deal: Deal, proof: Proof | None) -> bool:
    if not isinstance(proof, Invariants) or len(proof.facts) > 2:
        return False
    return explain(deal.board, deal.equations, proof).points[0].why is not Why.MAP


def cant_win(rng: Random) -> Iterator[list[str]]:
    for setup in CANT_WIN:
        lines = [
            line
            for recipe in (lost(setup), Recipe(setup, (1, 3)))
            for line in islice(distinct(recipe, rng), PER_LEVEL // 2)
        ]
        yield rng.sample(lines, len(lines))


def course() -> Iterator[list[str]]:
    for heading, plans in OUTLINE.items():
        lines = [" ".join(heading)]
        lemma = None
        for plan in plans:
            deal, best = _pick_lesson(plan, lemma, Random(plan.id))
            if plan.is_lemma:
                lemma = Equation(cards_on(deal.board), cards_on(best.answer.boards[-1]))
            lines.append(write_puzzle(deal, best.par))
        yield lines


def _pick_lesson(plan: Plan, lemma: Equation | None, rng: Random) -> Picked:
    if plan.row:
        deal = Deal(plan.row, plan.recipe.setup.own)
        return Picked(deal, best_play(deal, Budget()))
    for picked in islice(picks(plan.recipe, rng), MOST_TRIES):
        if _teaches(picked, plan, lemma):
            return picked
    raise SystemExit(f"No deal fits {plan.id}.")


def _teaches(picked: Picked, plan: Plan, lemma: Equation | None) -> bool:
    deal, best = picked
    if best.answer.proof is not None:
        reason = explain(deal.board, deal.equations, best.answer.proof)
        return sorted(point.why for point in reason.points) == sorted(plan.reason)
    if plan.saves and lemma and best.par:
        if lemma.left not in deal.board:
            return False
        shortcut = solve(deal.board, [*deal.equations, lemma], Budget(work=50_000))
        return best.par - (shortcut.moves or best.par) >= plan.saves
    if deal.goal is not Goal.STEPS or plan.is_lemma:
        return True
    return _shows_its_cards(picked, plan.recipe.setup)


def _shows_its_cards(picked: Picked, setup: Setup) -> bool:
    """Whether the win uses the deal's equations, and a variation's new cards are in sight."""
    deal, best = picked
    line = best.answer.boards
    used = {found[1] for pair in pairwise(line) if (found := swap_between(*pair, deal.equations))}
    if deal.match:
        return len(used) >= min(len(line) - 1, 4)
    has_its_shapes = "D" not in deal.shapes or "D" in cards_on(deal.board)
    is_turned = any(card != card.forward for card in deal.cards)
    if setup.has(Variation.AS_DEALT) and not is_turned:
        return False
    return has_its_shapes and len(used) >= min(len(deal.cards), len(line) - 1, 4)


def sections(name: str) -> Iterator[list[str]]:
    rng = Random(name)
    if name in ("course", "cant-win"):
        return course() if name == "course" else cant_win(rng)
    recipes: Sequence[Recipe]
    if name == "daily":
        recipes, count = WEEK, WEEKS
    elif name == "mixed":
        recipes, count = list(LEVEL_RECIPES.values()), MIXED_PER_LEVEL
    else:
        recipes, count = TOPICS[name], PER_LEVEL
    return (list(islice(distinct(recipe, rng), count)) for recipe in recipes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "banks", nargs="*", default=["course", "mixed", "daily", "cant-win", *TOPICS]
    )
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    for name in options.banks:
        text = "\n\n".join("\n".join(lines) for lines in sections(name))
        (options.folder / f"{name}.txt").write_text(text + "\n", encoding="utf-8")
        print(name, flush=True)


if __name__ == "__main__":
    main()
