"""A Balance puzzle on a worksheet, and its working."""

from collections.abc import Sequence
from math import ceil

from htpy import Node, div, small, span
from markupsafe import Markup

from swapsolve.balance.notation.cards import Balance, Card, every_card
from swapsolve.balance.rules.deal import Deal, Tool
from swapsolve.balance.rules.game import Step
from swapsolve.balance.rules.solutions import Verdict
from swapsolve.balance.solver.hints import working
from swapsolve.classroom.assignments.games.balance import BalanceTask
from swapsolve.classroom.assignments.task import Task
from swapsolve.core.messages import _, sentences
from swapsolve.web.balance.pieces import Style, equation_face, maths
from swapsolve.web.paper.printout import in_pages
from swapsolve.web.paper.worksheet.blocks import (
    RULED_LINE,
    Block,
    Paper,
    framed,
    head,
    in_columns,
    room_beside,
)

_VERDICTS = {Verdict.NONE: _("No number works."), Verdict.ALL: _("Any number works.")}
_REASONS = {
    Verdict.NONE: _("Take away the unknowns, and two different numbers are left."),
    Verdict.ALL: _("Both sides are the same, so any number works."),
}
_CARDS_PER_LINE, _LETTERS_PER_LINE, _LETTERS_PER_SIDE = 12, 55, 28
# In millimetres.
_CARD_LINE, _MATHS_LINE, _KEY_LINE = 16, 9, 6
_RULED_LINES = range(3, 9)


def question(number: int, task: BalanceTask, _picture: Node, _all_set: Sequence[Task]) -> Block:
    """Neither the words nor the room show whether an equation has one answer."""
    deal = task.deal
    is_doubtful = Tool.CLAIM in deal.tools or deal.verdict is not Verdict.ONE
    ask = _("What is each shape worth?") if deal.look.has_shapes else _("Solve it, line by line.")
    note = sentences(
        _("The two sides balance. Cards side by side are added.") if deal.look.has_shapes else "",
        _("If no number works, or any number does, say so.") if is_doubtful else "",
    )
    given = [(line.balance, line.text) for line in deal.lines]
    given += [(card, deal.writer.balance(card)) for card in deal.cards]
    cards = sum(len(list(every_card(balance.cards))) for balance, _text in given)
    lines = min(max(cards, _RULED_LINES[0]), _RULED_LINES[-1])
    room = Block([div(".ruled")] * lines, lines * RULED_LINE)
    return framed(head(number, ask, note), *(_equation(*one, deal) for one in given), room)


def _equation(balance: Balance, text: str, deal: Deal) -> Block:
    if not deal.look.has_shapes:
        height = ceil(len(text) / _LETTERS_PER_LINE) * _MATHS_LINE
        return Block(div(".paper-equation")[maths(text)], height)
    height = ceil(len(list(every_card(balance.cards))) / _CARDS_PER_LINE) * _CARD_LINE
    face = equation_face(balance, Style(deal.look, shapes=True))
    return Block(div(".paper-equation.on-cards", dir="ltr")[face], height)


def answer(number: int, task: BalanceTask, _solved: None) -> list[Block]:
    deal = task.deal
    steps, shapes = working(deal), deal.look.has_shapes
    values = sorted(deal.solutions.values.items())
    found = ", ".join(f"{letter} = {deal.writer.card(Card(value))}" for letter, value in values)
    if deal.verdict is Verdict.ONE:
        # It is measured without its markup.
        top = Block(head(number, Markup(maths(found, shapes))).content, head(number, found).height)
    else:
        top = head(number, _VERDICTS[deal.verdict], _REASONS[deal.verdict])
    longest = max(len(side) for step in steps for side in step.text.split(" = "))
    height = ceil(longest / _LETTERS_PER_SIDE) * _KEY_LINE
    lines = [_line(step, shapes) for step in steps]
    pages = in_pages(lines, int(room_beside(top) // height))
    return [framed(top, in_columns(page, height, 1)) for page in pages]


def _line(step: Step, shapes: bool) -> Node:
    left, _equals, right = step.text.partition(" = ")
    change = small[maths(step.change, shapes)]
    return div(".key-line")[maths(left, shapes), span[" = "], maths(right, shapes), change]


PAPER = Paper(question, answer)
