"""What a puzzle asks."""

from swapsolve.equations.puzzles.puzzle import Kind, Puzzle
from swapsolve.equations.rules.position import Challenge


def question(puzzle: Puzzle) -> str:
    if puzzle.kind is Kind.CALL:
        return "Which would win: Now, Never or neither?"
    if puzzle.kind is Kind.SAFE:
        return "Move one cube so that no challenge can win."
    position = puzzle.position
    if position.resource_allowance(puzzle.challenge) == len(position.resources):
        return "Write a Solution."
    reach = "no cube" if puzzle.challenge is Challenge.FORCEOUT else "at most one cube"
    return f"Write a Solution with {reach} from Resources."
