"""Hints for a puzzle, from its key."""

from swapsolve.equations.hints.hint import Hint
from swapsolve.equations.hints.reasons import why_impossible
from swapsolve.equations.hints.writing import Layout, cubes_used, solution_steps
from swapsolve.equations.puzzles.game import answer_to, right_move
from swapsolve.equations.puzzles.puzzle import Kind, Puzzle
from swapsolve.equations.rules.position import Challenge, Zone


def puzzle_hints(puzzle: Puzzle, layout: Layout) -> tuple[Hint, ...]:
    """The steps for a puzzle that has a key."""
    if puzzle.kind is Kind.SAFE:
        return _safe_move(puzzle, layout)
    if puzzle.kind is Kind.CALL:
        return _call(puzzle, layout)
    position, challenge, move = puzzle.position, puzzle.challenge, right_move(puzzle)
    if puzzle.solution:
        return solution_steps(puzzle.solution, position, challenge, layout, move)
    return (
        Hint("Are you sure that the Goal can be made?"),
        Hint(why_impossible(position, challenge), move=move),
    )


def _call(puzzle: Puzzle, layout: Layout) -> tuple[Hint, ...]:
    opening = Hint("Look for a Solution, and count how many cubes it takes from Resources.")
    if puzzle.impossible:
        reason = why_impossible(puzzle.position, Challenge.NEVER)
        return (opening, Hint(reason, cubes=tuple(layout[Zone.REQUIRED])))
    used = tuple(cubes_used(puzzle.solution, puzzle.position, puzzle.challenge, layout))
    return (
        opening,
        Hint("See what you can make with the lit cubes.", cubes=used),
        Hint("How many cubes does this take from Resources?", puzzle.solution, used),
    )


def _safe_move(puzzle: Puzzle, layout: Layout) -> tuple[Hint, ...]:
    answer = answer_to(puzzle)
    assert answer.shift is not None
    cube = layout[Zone.RESOURCES][puzzle.position.resources.index(answer.shift.cube)]
    used = tuple(cubes_used(answer.solution, puzzle.position, Challenge.NEVER, layout))
    return (
        Hint("First find a Solution. Try the lit cubes.", cubes=used),
        Hint("Keep this possible, but not one cube away:", answer.solution, used),
        Hint("Move the lit cube. Where could it go?", cubes=(cube,)),
        Hint(f"Move it to {answer.shift.zone.title()}.", cubes=(cube,), move=right_move(puzzle)),
    )
