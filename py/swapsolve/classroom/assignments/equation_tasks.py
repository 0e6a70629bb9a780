"""The Equations puzzles that can be set: each kind at each level, mixtures, then the variations."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import product

from swapsolve.classroom.assignments.short_code import Pick
from swapsolve.classroom.assignments.task import (
    FIRST_EQUATIONS_BANK,
    Outcome,
    Subject,
    Topic,
    picks_of,
)
from swapsolve.equations.puzzles import bank, game
from swapsolve.equations.puzzles.puzzle import KIND_TITLES, Kind, Puzzle
from swapsolve.equations.rules.variations import variation_named

# Codes depend on these orders, so they are spelled out here, and may only be added to at the end.
_KINDS = (Kind.WRITE, Kind.CALL, Kind.SAFE)
_LEVELS = (1, 2, 3, 4, 5)
_VARIATIONS = (
    *("sideways", "upside-down", "0-wild", "factorial", "multiple-operations", "three-operations"),
    *("remainder", "two-digit", "lcm", "gcf", "smallest-prime", "factors", "average", "percent"),
    *("decimal-point", "base", "multiple-of", "exponent", "powers-of-base"),
)

#: Each topic: the kinds that take turns in it, its title and its idea.
_TOPICS = {
    (Kind.WRITE,): (str(KIND_TITLES[Kind.WRITE]), "Reach the Goal with the cubes on the mat."),
    (Kind.CALL,): (str(KIND_TITLES[Kind.CALL]), "Judge which challenge would win. One try each."),
    (Kind.SAFE,): (str(KIND_TITLES[Kind.SAFE]), "Move a cube without handing over a challenge."),
    _KINDS: ("All three kinds", "The three kinds of puzzle, in turn."),
}
_LEVEL_BANKS = dict(enumerate(product(_TOPICS, _LEVELS), FIRST_EQUATIONS_BANK))
_PRACTICE_BANKS = dict(enumerate(_VARIATIONS, max(_LEVEL_BANKS) + 1))


@dataclass(frozen=True)
class EquationTask:
    puzzle: Puzzle
    source: str
    subject = Subject.EQUATIONS

    @property
    def note(self) -> str:
        return str(KIND_TITLES[self.puzzle.kind])

    def replay(self, moves: Sequence[str]) -> Outcome:
        solving = reduce(game.play, moves, game.Solving(self.puzzle))
        tries, solved = len(solving.tries), solving.solved
        return Outcome(solving.is_over, solved, tries, solved and tries == 1, tuple(solving.slips))


def task_at(pick: Pick) -> EquationTask | None:
    if pick.bank in _LEVEL_BANKS:
        kinds, level = _LEVEL_BANKS[pick.bank]
        place, turn = divmod(pick.place, len(kinds))
        if place < bank.SHELF_SIZE:
            puzzle = Puzzle.from_json(bank.banked_deal(kinds[turn], level, place))
            return EquationTask(puzzle, f"{_TOPICS[kinds][0]}, level {level}")
    if pick.bank in _PRACTICE_BANKS and pick.place < bank.PRACTICE_SIZE:
        name = _PRACTICE_BANKS[pick.bank]
        puzzle = Puzzle.from_json(bank.practice_deal(name, pick.place))
        return EquationTask(puzzle, str(variation_named(name).title))
    return None


def topics() -> list[Topic]:
    found = {kinds: Topic(*words, "Level", {}) for kinds, words in _TOPICS.items()}
    for number, (kinds, level) in _LEVEL_BANKS.items():
        found[kinds].sets[str(level)] = picks_of(number, bank.SHELF_SIZE * len(kinds))
    practice = {
        str(variation_named(name).title): picks_of(number, bank.PRACTICE_SIZE)
        for number, name in _PRACTICE_BANKS.items()
    }
    idea = "Practice for the Tournament rules."
    return [*found.values(), Topic("Variations", idea, "Variation", practice)]
