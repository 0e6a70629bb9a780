"""Whether a variation matters on a mat, which is what makes the mat worth practising."""

from dataclasses import replace

from swapsolve.equations.bots.finder import Finder, length
from swapsolve.equations.referee.ruling import check
from swapsolve.equations.rules.choices import effect_of, without
from swapsolve.equations.rules.position import Challenge, Position


def variation_matters(
    position: Position,
    solution: str,
    finder: Finder,
    choice: str,
    challenge: Challenge = Challenge.NEVER,
) -> bool:
    """Whether the other rules alone give no Solution, or give one that the variation takes away."""
    plain = replace(position, rules=without(position.rules, choice))
    needs_more_signs = effect_of(choice).fewest_signs
    if not needs_more_signs and check(solution, plain, challenge).correct:
        return False
    if finder.rules_out(plain, challenge):
        return True
    usual = finder.solution(plain, challenge)
    if not usual or check(usual, position, challenge).correct:
        return False
    return not needs_more_signs or length(usual, plain) < length(solution, position)
