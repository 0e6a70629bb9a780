"""What drills and matches show of a player's weak points, as counts that can be added up."""

from collections import Counter
from collections.abc import Collection, Sequence

from swapsolve.equations.match.scoring import is_right
from swapsolve.equations.match.shake import Ending, Shake
from swapsolve.equations.puzzles.game import Solving
from swapsolve.equations.puzzles.puzzle import Call, PuzzleKind
from swapsolve.equations.rules.choices import added_variations, variation_named
from swapsolve.equations.rules.rulesets import RuleSet

#: Chances to call Now, and calls of Now or Never. Any other skill is a variation's name.
NOWS, CALLS = "nows", "calls"


def missed_key(skill: str) -> str:
    """A skill's own name counts its tries."""
    return f"{skill}!"


def of_drill(solving: Solving, moves: Sequence[str], is_clean: bool) -> Counter[str]:
    puzzle = solving.puzzle
    went_well = _variations(puzzle.position.rules, is_clean)
    if puzzle.kind is PuzzleKind.CALL and puzzle.right_call is Call.NOW:
        went_well[NOWS] = is_clean
    if {f"call {Call.NOW}", f"call {Call.NEVER}"} & set(moves):
        went_well[CALLS] = solving.solved
    return _counted(went_well)


def of_shake(shake: Shake, seat: int, slips: Collection[str]) -> Counter[str]:
    """A shake counts once for each skill, however many turns it had."""
    if shake.ending is Ending.STOPPED:
        return Counter()
    won = is_right(shake, seat)
    went_well = _variations(shake.rules, won and not slips)
    if shake.challenger == seat and shake.ending in (Ending.NOW, Ending.NEVER):
        went_well[CALLS] = won and not {"false-now", "false-never"} & set(slips)
        if won and shake.ending is Ending.NOW:
            went_well[NOWS] = True
    if "missed-now" in slips:
        went_well[NOWS] = False
    return _counted(went_well)


def _variations(rules: RuleSet, went_well: bool) -> dict[str, bool]:
    choices = added_variations(rules) or rules.variations
    return {variation_named(choice).name: went_well for choice in choices}


def _counted(went_well: dict[str, bool]) -> Counter[str]:
    return Counter([*went_well, *(missed_key(skill) for skill, ok in went_well.items() if not ok)])
