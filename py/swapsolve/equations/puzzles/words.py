"""What a puzzle asks, and the names of its answers."""

from swapsolve.core.messages import Message, _, pgettext
from swapsolve.equations.hints.reasons import why_impossible
from swapsolve.equations.puzzles.puzzle import Call, Puzzle, PuzzleKind
from swapsolve.equations.rules.position import Challenge
from swapsolve.equations.rules.rulesets import RuleSet


def call_name(call: Call, rules: RuleSet) -> Message:
    if call is Call.NEVER:
        return rules.never_label
    return pgettext("challenge", "Now") if call is Call.NOW else pgettext("challenge", "Neither")


def question(puzzle: Puzzle) -> Message:
    position = puzzle.position
    if puzzle.kind is PuzzleKind.CALL:
        return _("Which would win: Now, {never} or neither?", never=position.rules.never_label)
    if puzzle.kind is PuzzleKind.SAFE:
        return _("Move one cube so that no challenge can win.")
    if position.resource_allowance(puzzle.challenge) == len(position.resources):
        return _("Write a Solution.")
    if puzzle.challenge is Challenge.FORCEOUT:
        return _("Write a Solution with no cube from Resources.")
    return _("Write a Solution with at most one cube from Resources.")


def verdict(puzzle: Puzzle) -> tuple[Message, Message]:
    """The right call, or that there is no Solution, and why. It leads up to any Solution."""
    position = puzzle.position
    if puzzle.kind is not PuzzleKind.CALL:
        return _("There is no Solution."), why_impossible(position, puzzle.challenge)
    if puzzle.right_call is Call.NEITHER:
        return _("Neither wins."), _("One more cube is not enough, but more cubes are:")
    wins = _("{call} wins.", call=call_name(puzzle.right_call, position.rules))
    if puzzle.impossible:
        return wins, why_impossible(position, Challenge.NEVER)
    return wins, _("One more cube is enough:")
