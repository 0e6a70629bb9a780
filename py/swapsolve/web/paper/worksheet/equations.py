"""An Equations puzzle on a worksheet, and its answer.

The bank holds what the solver found for each puzzle, so paper and screen share one key.
"""

from collections.abc import Sequence
from math import ceil

from htpy import Node, div, p, span

from swapsolve.classroom.assignments.games.equations import EquationTask
from swapsolve.classroom.assignments.task import Task
from swapsolve.core.messages import Message, Words, _, ngettext, sentences
from swapsolve.equations.bots.cube_moves import cube_moves
from swapsolve.equations.puzzles import words
from swapsolve.equations.puzzles.puzzle import Call, Puzzle, PuzzleKind
from swapsolve.equations.referee.goals import goal_readings
from swapsolve.equations.referee.ruling import sides_of
from swapsolve.equations.rules.choices import choice_title, variation_named
from swapsolve.equations.rules.cubes import faces
from swapsolve.equations.rules.position import ZONES, Position
from swapsolve.web.equations.maths import maths
from swapsolve.web.paper.worksheet.blocks import (
    LINE,
    RULED_LINE,
    Block,
    Paper,
    framed,
    head,
    text_height,
)

_REMINDERS = {
    PuzzleKind.WRITE: _("Use every Required cube, and no Forbidden one."),
    PuzzleKind.CALL: _(
        "Is one more cube from Resources enough? Or can the Goal not be made at all?"
    ),
    PuzzleKind.SAFE: _("The Goal must stay possible, but not with just one more cube."),
}

_CUBES_PER_LINE = 9
# In millimetres.
_MAT_LINE, _MATHS_LINE = 9, 8
_LEAST_RULED_LINES = 4


def question(number: int, task: EquationTask, picture: Node, _all_set: Sequence[Task]) -> Block:
    puzzle, position = task.puzzle, task.puzzle.position
    top = head(number, words.question(puzzle), _REMINDERS[puzzle.kind])
    notes = _rule_notes(position)
    mat_height = _mat_height(position)
    lines = max(_LEAST_RULED_LINES, mat_height // RULED_LINE - 1)
    answer_line = div(".answer-line", dir="ltr" if puzzle.kind is PuzzleKind.WRITE else None)
    room = div[[div(".ruled")] * lines, answer_line[_answer_line(puzzle)]]
    body = div(".mat-and-room")[picture, room]
    return framed(
        top,
        Block(body, max(mat_height, (lines + 1) * RULED_LINE)),
        Block([p(".rule-note")[note] for note in notes], text_height(*notes)),
    )


def _mat_height(position: Position) -> int:
    areas = sum(ceil(len(position.cubes_in(zone)) / _CUBES_PER_LINE) for zone in ZONES)
    return (1 + areas) * _MAT_LINE + len(position.rules.variations) * LINE


def _rule_notes(position: Position) -> list[Message]:
    rules = position.rules
    notes = [variation_named(choice).explanation for choice in rules.variations]
    on_the_mat = {face for zone in ZONES for face in faces(position.cubes_in(zone))}
    if "*" in on_the_mat:
        notes.append(
            _("The {sign} cube makes a power: 2{sign}3 is 2 × 2 × 2.", sign=rules.power_label)
        )
    if "√" in on_the_mat:
        notes.append(_("The √ cube makes a root: √9 is 3, and 3√8 is 2, the cube root."))
    if not rules.order_of_operations:
        notes.append(_("Use brackets to show what is worked out first."))
    if _can_be_read(position):
        notes.append(_("After the =, you may give the Goal your own wild values and ! signs."))
    return notes


def _can_be_read(position: Position) -> bool:
    return any(one.wild or one.signs for one in goal_readings(position.goal, position.rules))


def _answer_line(puzzle: Puzzle) -> Node:
    gap, position = span(".ruled"), puzzle.position
    if puzzle.kind is PuzzleKind.CALL:
        return [span(".tick-box")[words.call_name(call, position.rules)] for call in Call]
    if puzzle.kind is PuzzleKind.SAFE:
        return _("Move {cube} to {zone}", cube=gap, zone=gap)
    return [
        gap,
        "=",
        span(".ruled.short") if _can_be_read(position) else maths(position.goal, position.rules),
    ]


def answer(number: int, task: EquationTask, _solved: None) -> list[Block]:
    puzzle = task.puzzle
    if puzzle.kind is PuzzleKind.SAFE:
        return [_safe_moves(number, puzzle)]
    if puzzle.kind is PuzzleKind.CALL or puzzle.impossible:
        top = head(number, *words.verdict(puzzle))
    else:
        note = sentences(
            _("Others may be right too."), *map(_reminder, puzzle.position.rules.variations)
        )
        top = head(number, _("Here is one Solution."), note)
    return [
        framed(top, _shown(puzzle.solution, puzzle.position)) if puzzle.solution else framed(top)
    ]


def _reminder(choice: str) -> Message:
    """The key is read apart from its questions, and without this 1 + 5 = 3 is a misprint."""
    variation = variation_named(choice)
    return _(
        "{variation}. {explanation} Example: {example}.",
        variation=choice_title(choice),
        explanation=variation.explanation,
        example=variation.example,
    )


def _safe_moves(number: int, puzzle: Puzzle) -> Block:
    position, lines = puzzle.position, {}
    for move in cube_moves(position):
        if solution := puzzle.safe.get(move.name(position.rules)):
            cube, zone = move.words(position.rules)
            lead_in = _("Move {cube} to {zone}", cube=cube, zone=zone)
            lines[move.name(position.rules)] = _shown(solution, position, lead_in)
    title = ngettext("{count} move is safe.", "{count} moves are safe.", len(lines))
    note = _("After the move, this Solution is still there.")
    return framed(head(number, title, note), *lines.values())


def _shown(equation: str, position: Position, lead_in: Words = "") -> Block:
    solution, reading = sides_of(equation, position)
    sides = maths(solution, position.rules), " = ", maths(reading or position.goal, position.rules)
    line = p(".key-solution")[lead_in and span[lead_in], span(dir="ltr")[sides]]
    return Block(line, _MATHS_LINE)


PAPER = Paper(question, answer)
