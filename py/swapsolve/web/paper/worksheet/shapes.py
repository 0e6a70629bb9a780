"""A Shape Exchange puzzle on a worksheet, and its answer."""

from math import ceil

from htpy import Node, div, small, span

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
    framed,
    head,
    in_columns,
    room_beside,
    text_height,
)
from swapsolve.web.paper.worksheet.jobs import Solved
from swapsolve.web.shapes.pieces import lines_of, small_board, small_equation
from swapsolve.web.shapes.proof import proof_view
from swapsolve.web.ui.wording import counted

_ASKS = {
    Goal.STEPS: "Swap down to one card.",
    Goal.FEW: "Swap down to one card with as few different equations as you can.",
    Goal.DRAW: "Take the equations in order, as few as you can. Swap down to one card.",
}
_MATCHING = {
    Match.BOTH: "Each swap needs a shape equation and a colour equation.",
    Match.EITHER: "Each swap needs a shape equation or a colour equation.",
}
_PATTERNS = "Red is solid, green is striped, and blue has a hole."
_CLOSING = "A row closes up to the right, then cards drop. A column drops, then cards slide right."

# In millimetres: a mark in the question, in a child's hand, and in the key.
_PRINTED_MARK, _DRAWN_MARK, _KEY_MARK = 7.9, 8, 4.1
_EQUATION_MARK, _EQUATION_FRAME, _EQUATION_HEIGHT = 5.1, 14, 9
_KEY_LINE, _PROOF_CARD = 5.4, 10
_MOST_COLUMNS = 3
_SPARE_LINES = 2


def question(number: int, puzzle: Puzzle, picture: Node, is_doubtful: bool) -> Block:
    """With `is_doubtful`, nothing shows whether it can be won, not even the room to work."""
    deal = puzzle.deal
    par = None if is_doubtful else puzzle.par
    ask = _ASKS[deal.goal] + (" If that can’t be done, say why." if is_doubtful else "")
    notes = [
        "Equations work both ways" + (", along or down." if deal.is_rectangle else "."),
        _CLOSING if deal.is_rectangle else "",
        f"{_MATCHING[deal.match]} {_PATTERNS}" if deal.match else "",
        f"Par is {score_words(deal, par)}." if par else "",
    ]
    top = (
        head(number, ask, " ".join(filter(None, notes))),
        Block(div(f".dealt-for-{deal.goal}")[picture], _picture_height(deal)),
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


def answer(number: int, puzzle: Puzzle, solved: Solved, letters: bool = False) -> list[Block]:
    """More than one block only for a win that is longer than a page."""
    if solved.proof is not None:
        return [_reason(number, puzzle.deal, solved.proof, letters)]
    if won := solved.knowledge.best_game(puzzle.deal):
        return _win(number, puzzle, won, letters)
    return [framed(head(number, "Unknown.", "The solver found no answer in the time it had."))]


def _win(number: int, puzzle: Puzzle, won: State, letters: bool) -> list[Block]:
    score = score_words(puzzle.deal, won.score)
    note = "That is par. Other wins may match it."
    if won.score != puzzle.par:
        note = f"Par is {puzzle.par}, but the solver ran out of time before it found that."
    moves = "" if puzzle.deal.goal is Goal.STEPS else f", in {counted(won.step_count, 'step')}"
    top = head(number, f"A win with {score}{moves}.", note)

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
    height: float = text_height(
        *(str(point.text) for point in reason.points), str(reason.conclusion)
    )
    height += len(reason.points) * _PROOF_CARD * len(lines_of(deal.board))
    proof_block = Block(proof_view(deal.board, deal.equations, proof, letters), height)
    return framed(head(number, "It can’t be won."), proof_block)
