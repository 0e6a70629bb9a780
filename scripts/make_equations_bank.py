"""Makes a bank of Equations puzzles: python scripts/make_equations_bank.py FILE

A published bank is frozen, as codes and dates index it, and a changed solver would make another.
So this never writes over a file: a new bank gets a new version number.
"""

import argparse
import json
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from random import Random

from swapsolve.core.budget import Budget
from swapsolve.equations.bots.finder import length
from swapsolve.equations.puzzles.bank import (
    PRACTICE_SIZE,
    SHELF_SIZE,
    practice_shelf_name,
    shelf_name,
)
from swapsolve.equations.puzzles.making import make_puzzle
from swapsolve.equations.puzzles.puzzle import LEVELS, Puzzle, PuzzleKind
from swapsolve.equations.rules.variations import VARIATIONS, Variation
from swapsolve.equations.training.drills import deal_drill
from swapsolve.equations.training.plan import Plan


def shelf(kind: PuzzleKind, level: int, random: Random) -> list[Puzzle]:
    """No two have the same Goal and Solution."""
    puzzles: dict[tuple[str, object], Puzzle] = {}
    while len(puzzles) < SHELF_SIZE:
        puzzle = make_puzzle(kind, level, random, Budget())
        assert puzzle is not None
        puzzles.setdefault((puzzle.position.goal, puzzle.solution or puzzle.position), puzzle)
    return list(puzzles.values())


def practice_set(variation: Variation, random: Random) -> list[Puzzle]:
    """Drills with different Goals, the shortest first."""
    plan, by_goal = (
        Plan.of_variation(variation)._replace(kind=PuzzleKind.WRITE),
        dict[str, Puzzle](),
    )
    while len(by_goal) < PRACTICE_SIZE:
        puzzle = deal_drill(plan, len(by_goal), random, Budget())
        by_goal.setdefault(puzzle.position.goal, puzzle)
    return sorted(by_goal.values(), key=lambda puzzle: length(puzzle.solution, puzzle.position))


def shelves(seed: int) -> Iterator[tuple[str, list[Puzzle]]]:
    for variation in VARIATIONS:
        name = practice_shelf_name(variation.name)
        yield name, practice_set(variation, Random(f"{seed} {name}"))
    for level, kind in product(LEVELS, PuzzleKind):
        name = shelf_name(kind, level)
        yield name, shelf(kind, level, Random(f"{seed} {name}"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.file.exists():
        parser.error(f"{options.file} exists, and a bank is never made again.")
    blocks = []
    for name, puzzles in shelves(options.seed):
        deals = (puzzle.to_json() for puzzle in puzzles)
        lines = (json.dumps(deal, ensure_ascii=False, separators=(",", ":")) for deal in deals)
        blocks.append(f'"{name}":[\n' + ",\n".join(lines) + "]")
        print(name, flush=True)
    options.file.write_text("{" + ",\n".join(blocks) + "}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
