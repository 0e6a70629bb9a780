"""An Equations puzzle on a worksheet, and its answer.

The bank holds what the solver found for each puzzle, so paper and screen share one key.
"""

from math import ceil

from htpy import Node, div, p, span

from swapsolve.equations.bots.cube_moves import cube_moves
from swapsolve.equations.puzzles import words
from swapsolve.equations.puzzles.puzzle import Call, Kind, Puzzle
from swapsolve.equations.rules.cubes import faces
from swapsolve.equations.rules.position import ZONES, Position
from swapsolve.equations.rules.variations import choice_title, variation_named
from swapsolve.web.equations.maths import maths
from swapsolve.web.paper.worksheet.blocks import LINE, RULED_LINE, Block, framed, head, text_height

_REMINDERS = {
    Kind.WRITE: "Use every Required cube, and no Forbidden one.",
    Kind.CALL: "Now: one more cube from Resources is enough. Never: the Goal can’t be made.",
    Kind.SAFE: "The Goal must stay possible, but not with just one more cube.",
}

_CUBES_PER_LINE = 9
# In millimetres.
_MAT_LINE, _MATHS_LINE = 9, 8
_LEAST_RULED_LINES = 4


def question(number: int, puzzle: Puzzle, picture: Node) -> Block:
    position = puzzle.position
    top = head(number, str(words.question(puzzle)), _REMINDERS[puzzle.kind])
    notes = _rule_notes(position)
    mat_height = _mat_height(position)
    lines = max(_LEAST_RULED_LINES, mat_height // RULED_LINE - 1)
    room = div[[div(".ruled")] * lines, div(".answer-line")[_answer_line(puzzle)]]
    body = div(".mat-and-room")[picture, room]
    return framed(
        top,
        Block(body, max(mat_height, (lines + 1) * RULED_LINE)),
        Block([p(".rule-note")[note] for note in notes], text_height(*notes)),
    )


def _mat_height(position: Position) -> int:
    areas = sum(ceil(len(position.cubes_in(zone)) / _CUBES_PER_LINE) for zone in ZONES)
    return (1 + areas) * _MAT_LINE + len(position.rules.variations) * LINE


def _rule_notes(position: Position) -> list[str]:
    rules = position.rules
    notes = [str(variation_named(choice).explanation) for choice in rules.variations]
    on_the_mat = {face for zone in ZONES for face in faces(position.cubes_in(zone))}
    if "*" in on_the_mat:
        notes.append(
            f"The {rules.power_label} cube makes a power: 2{rules.power_label}3 is 2 × 2 × 2."
        )
    if "√" in on_the_mat:
        notes.append("The √ cube makes a root: √9 is 3, and 3√8 is 2, the cube root.")
    if not rules.order_of_operations:
        notes.append("Use brackets to show what is worked out first.")
    return notes


def _answer_line(puzzle: Puzzle) -> Node:
    gap = span(".ruled")
    if puzzle.kind is Kind.CALL:
        return [span(".tick-box")[call.title()] for call in Call]
    if puzzle.kind is Kind.SAFE:
        return ["Move", gap, "to", gap]
    return [gap, "=", maths(puzzle.position.goal, puzzle.position.rules)]


def answer(number: int, puzzle: Puzzle) -> Block:
    if puzzle.kind is Kind.SAFE:
        return _safe_moves(number, puzzle)
    if puzzle.kind is Kind.CALL or puzzle.impossible:
        top = head(number, *map(str, words.verdict(puzzle)))
    else:
        top = head(number, "A Solution.", f"Others may be right too. {_variations(puzzle)}".strip())
    return framed(top, _shown(puzzle.solution, puzzle.position)) if puzzle.solution else framed(top)


def _variations(puzzle: Puzzle) -> str:
    """The key is read apart from its questions, and without these 1 + 5 = 3 is a misprint."""
    chosen = {choice: variation_named(choice) for choice in puzzle.position.rules.variations}
    return " ".join(
        f"{choice_title(choice)}. {variation.explanation} Example: {variation.example}."
        for choice, variation in chosen.items()
    )


def _safe_moves(number: int, puzzle: Puzzle) -> Block:
    position = puzzle.position
    moves = {
        "Move the {} to {}:".format(*move.words(position.rules)): puzzle.safe[
            move.name(position.rules)
        ]
        for move in cube_moves(position)
        if move.name(position.rules) in puzzle.safe
    }
    title = "One move is safe." if len(moves) == 1 else f"{len(moves)} moves are safe."
    return framed(
        head(number, title, "After the move, this Solution is still there."),
        *(_shown(solution, position, move) for move, solution in moves.items()),
    )


def _shown(solution: str, position: Position, lead_in: str = "") -> Block:
    sides = maths(solution, position.rules), " = ", maths(position.goal, position.rules)
    return Block(p(".key-solution")[lead_in and span[lead_in], span[sides]], _MATHS_LINE)
