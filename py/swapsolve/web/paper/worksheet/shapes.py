"""A Shape Exchange puzzle on a worksheet, and its answer."""

from collections.abc import Sequence
from math import ceil

from htpy import Node, div, small, span

from swapsolve.classroom.assignments.games.shapes import ShapeTask, any_is_doubtful
from swapsolve.classroom.assignments.task import Task
from swapsolve.core.messages import Words, _, sentences
from swapsolve.play.shapes.words import score_words
from swapsolve.shapes.puzzles.puzzle import Puzzle
from swapsolve.shapes.rules.board import cards_on, width
from swapsolve.shapes.rules.colours import Match
from swapsolve.shapes.rules.deal import Deal, Goal
from swapsolve.shapes.rules.game import State
from swapsolve.shapes.solver.proofs.forms import Proof
from swapsolve.shapes.solver.proofs.reasons import explain
from swapsolve.web.paper.printout import in_pages
from swapsolve.web.paper.worksheet.blocks import (
    RULED_LINE,
    WIDTH,
    Block,
    Paper,
    framed,
    head,
    in_columns,
    room_beside,
    text_height,
)
from swapsolve.web.paper.worksheet.jobs import Solved, solve_for_key
from swapsolve.web.shapes.pieces import lines_of, small_board, small_equation
from swapsolve.web.shapes.proof import proof_view

_ASKS = {
    Goal.STEPS: _("Swap down to one card."),
    Goal.FEW: _("Swap down to one card with as few different equations as you can."),
    Goal.DRAW: _("Take the equations in order, as few as you can. Swap down to one card."),
}
_MATCHING = {
    Match.BOTH: _("Each swap needs a shape equation and a colour equation."),
    Match.EITHER: _("Each swap needs a shape equation or a colour equation."),
}
_PATTERNS = _("Red is solid, green is striped, and blue has a hole.")
_CLOSING = _(
    "Swap along or down. A row closes up to the right, then cards drop. "
    "A column drops, then cards slide right."
)
_LETTERS = _("These are cards in a row, not numbers multiplied.")

# In millimetres: a mark in the question, in a child's hand, and in the key.
_PRINTED_MARK, _DRAWN_MARK, _KEY_MARK = 7.9, 8, 4.1
_EQUATION_MARK, _EQUATION_FRAME, _EQUATION_HEIGHT = 5.1, 14, 9
_KEY_LINE, _PROOF_CARD = 5.4, 10
_MOST_COLUMNS = 3
_SPARE_LINES = 2


def question(number: int, task: ShapeTask, picture: Node, all_set: Sequence[Task]) -> Block:
    """Where one deal may be lost, nothing shows whether any can be won, not even the room."""
    deal, is_doubtful = task.puzzle.deal, any_is_doubtful(all_set)
    par = None if is_doubtful else task.puzzle.par
    ask = sentences(_ASKS[deal.goal], _("If that can’t be done, say why.") if is_doubtful else "")
    notes = sentences(
        _("Equations work both ways."),
        _LETTERS if task.letters else "",
        _CLOSING if deal.is_rectangle else "",
        sentences(_MATCHING[deal.match], _PATTERNS) if deal.match else "",
        _("Par: {score}.", score=score_words(deal, par)) if par else "",
    )
    top = (
        head(number, ask, notes),
        Block(div(f".dealt-for-{deal.goal}", dir="ltr")[picture], _picture_height(deal)),
    )
    moves = par if par and deal.goal is Goal.STEPS else 2 * len(cards_on(deal.board))
    return framed(*top, _room_to_work(deal, moves + _SPARE_LINES, room_beside(*top)))


def _picture_height(deal: Deal) -> float:
    longest = max(len(card.left + card.right) for card in deal.cards)
    per_line = WIDTH // (longest * _EQUATION_MARK + _EQUATION_FRAME)
    equations = ceil(len(deal.cards) / per_line) * _EQUATION_HEIGHT
    return equations + len(lines_of(deal.board)) * _PRINTED_MARK + 3


def _room_to_work(deal: Deal, steps: int, room: float) -> Block:
    rows = len(lines_of(deal.board))
    # A row may have to grow by a card or two.
    columns = _columns_of((width(deal.board) + 2) * _DRAWN_MARK)
    depth = min(ceil(steps / columns), int(room // (rows * RULED_LINE)))
    step = div(".ruled-step")[span["="], div[[div(".ruled")] * rows]]
    return in_columns([step] * (depth * columns), rows * RULED_LINE, columns)


def _columns_of(millimetres: float) -> int:
    return max(1, min(_MOST_COLUMNS, int(WIDTH // millimetres)))


def answer(number: int, task: ShapeTask, solved: Solved) -> list[Block]:
    """More than one block only for a win that is longer than a page."""
    puzzle, letters = task.puzzle, task.letters
    if solved.proof is not None:
        return [_reason(number, puzzle.deal, solved.proof, letters)]
    if won := solved.knowledge.best_game(puzzle.deal):
        return _win(number, puzzle, won, letters)
    return [
        framed(head(number, _("Not settled"), _("The solver found no answer in the time it had.")))
    ]


def _win(number: int, puzzle: Puzzle, won: State, letters: bool) -> list[Block]:
    note: Words = _("There may be other wins.")
    if won.score == puzzle.par:
        note = sentences(_("That is par."), note)
    elif puzzle.par:
        note = _(
            "Par is {par}, but the solver ran out of time before it found that.", par=puzzle.par
        )
    top = head(number, _("A win: {score}.", score=score_words(puzzle.deal, won.score)), note)

    reasons = [(), *([won.hand[card] for card in step.move.cards] for step in won.steps)]
    rows = max(len(lines_of(board)) for board in won.boards)
    lines = [
        div(f".key-step.rows-{rows}")[
            small[count or None],
            small_board(board, letters),
            span[(small_equation(card, letters) for card in equations)],
        ]
        for count, (board, equations) in enumerate(zip(won.boards, reasons, strict=True))
    ]
    # The number before a row takes two marks' room, and the sign in an equation takes one.
    widest = max(
        2 + width(board) + sum(len(card.left + card.right) + 1 for card in equations)
        for board, equations in zip(won.boards, reasons, strict=True)
    )
    columns, height = _columns_of((widest + 1) * _KEY_MARK), rows * _KEY_LINE
    per_page = columns * int(room_beside(top) // height)
    return [framed(top, in_columns(part, height, columns)) for part in in_pages(lines, per_page)]


def _reason(number: int, deal: Deal, proof: Proof, letters: bool) -> Block:
    reason = explain(deal.board, deal.equations, proof, letters)
    height = text_height(*(point.text for point in reason.points), reason.conclusion)
    height += len(reason.points) * _PROOF_CARD * len(lines_of(deal.board))
    proof_block = Block(proof_view(deal.board, deal.equations, proof, letters), height)
    return framed(head(number, _("It can’t be won.")), proof_block)


PAPER = Paper(question, answer, solve_for_key)
