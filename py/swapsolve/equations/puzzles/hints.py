"""Hints for a puzzle, from its key. The last step always gives the answer."""

from swapsolve.core.messages import _, sentences
from swapsolve.equations.hints.hint import Hint, Hints
from swapsolve.equations.hints.writing import Layout, cubes_used, solution_steps
from swapsolve.equations.puzzles.game import answer_to, key_solution, right_move
from swapsolve.equations.puzzles.puzzle import Puzzle, PuzzleKind
from swapsolve.equations.puzzles.words import verdict
from swapsolve.equations.rules.position import Challenge, Zone


def puzzle_hints(puzzle: Puzzle, layout: Layout) -> Hints:
    """The steps for a puzzle that has a key."""
    if puzzle.kind is PuzzleKind.SAFE:
        return _safe_move(puzzle, layout)
    position, challenge, move = puzzle.position, puzzle.challenge, right_move(puzzle)
    solution = key_solution(puzzle)
    if puzzle.kind is PuzzleKind.WRITE and solution:
        return solution_steps(solution, position, challenge, layout, move)
    answer = sentences(*verdict(puzzle))
    if puzzle.kind is PuzzleKind.WRITE:
        return Hint(_("Are you sure that the Goal can be made?")), Hint(answer, move=move)
    opening = Hint(_("Look for a Solution, and count how many cubes it takes from Resources."))
    if puzzle.impossible:
        return opening, Hint(answer, cubes=tuple(layout[Zone.REQUIRED]), move=move)
    used = tuple(cubes_used(solution, position, challenge, layout))
    return (
        opening,
        Hint(_("See what you can make with the lit cubes."), cubes=used),
        Hint(_("How many cubes does this take from Resources?"), solution, used),
        Hint(answer, solution, used, move),
    )


def _safe_move(puzzle: Puzzle, layout: Layout) -> Hints:
    answer, position = answer_to(puzzle), puzzle.position
    assert answer.move is not None
    cube = (layout[Zone.RESOURCES][position.resources.index(answer.move.cube)],)
    used = tuple(cubes_used(answer.solution, position, Challenge.NEVER, layout))
    name, zone = answer.move.words(position.rules)
    move_it = _("Move the {cube} to {zone}.", cube=name, zone=zone)
    return (
        Hint(_("First find a Solution. Try the lit cubes."), cubes=used),
        Hint(_("Keep this possible, but not one cube away:"), answer.solution, used),
        Hint(_("Try the lit cube. Where could it go?"), cubes=cube),
        Hint(move_it, cubes=cube, move=right_move(puzzle)),
    )
