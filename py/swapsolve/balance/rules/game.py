"""A game in play, and the move strings from which it is rebuilt. docs/balance.md lists them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from swapsolve.balance.notation.cards import Balance, Card, Number, worth
from swapsolve.balance.notation.reading import Line, read_chain, read_number
from swapsolve.balance.notation.tokens import Unreadable
from swapsolve.balance.notation.writing import Writer
from swapsolve.balance.rules.deal import Deal, Look, read_deal
from swapsolve.balance.rules.lines import after_line
from swapsolve.balance.rules.mistakes import Cause
from swapsolve.balance.rules.moves import (
    Move,
    Position,
    Sum,
    Verb,
    Waiting,
    evident,
    make,
    offers,
    opening,
)
from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal

_WRITE = "write "
_MOVE = re.compile(
    rf"({'|'.join(Verb)})(?: ([LR])([0-9])?)?(?: (-?[0-9]{{1,9}}))?(?: = ([-0-9/ ]{{1,200}}))?"
)


class Step(NamedTuple):
    """A line of the working."""

    text: str
    #: What was done to both sides to reach it, such as "− 3" or "÷ 2".
    change: str = ""


@dataclass(frozen=True, slots=True)
class State:
    deal: Deal
    position: Position
    working: tuple[Step, ...]
    #: In written form, the position's balances as they were written.
    held: tuple[Line, ...] = ()
    #: The number that is set against par. The two halves of a move count as one.
    score: int = 0

    @property
    def is_over(self) -> bool:
        worked_out = self.position.claim or all(line.is_answer for line in self.held)
        return self.position.is_over and bool(worked_out)


def begin(deal: Deal) -> State:
    working = tuple(Step(line.text) for line in deal.lines)
    return State(deal, opening(deal), working, deal.lines if deal.look is Look.WRITTEN else ())


def start(deal: Mapping[str, object]) -> State:
    return begin(read_deal(deal))


def play(state: State, move: str) -> State:
    if state.is_over:
        raise Refusal(_("This game is over."), "over")
    if move.startswith(_WRITE) and state.held:
        return _write(state, *read_chain(move.removeprefix(_WRITE)))
    made, answers = read_move(move)
    asked = questions(state, made)
    if len(answers) != len(asked):
        raise Unreadable(_("That is not a move of Balance."))
    for question, answer in zip(asked, answers, strict=True):
        check_answer(question, answer)
    return _make(state, made)


def on_offer(state: State) -> list[Move]:
    if state.is_over:
        return []
    if state.held:
        return [Move(Verb.NONE), Move(Verb.ALL)]
    return list(offers(state.position, state.deal))


def may_claim(state: State) -> bool:
    """Whether it is plain to see that the equation has no answer, or that any will do."""
    return Move(Verb.NONE) in on_offer(state) and bool(evident(state.position.scale))


def questions(state: State, move: Move) -> list[Sum]:
    """The sums that the player must do to make this move. Refuses a move that can't be made."""
    if move not in on_offer(state):
        if state.position.waiting:
            raise Refusal(_("Do the same to the other pan first."), Cause.ONE_SIDE.value)
        if move.verb is Verb.JOIN:
            raise Refusal(_("Only cards that are alike can be joined."), Cause.UNLIKE.value)
        raise Refusal(_("That can’t be done with these cards."), "no-move")
    sums = make(state.position, move, state.deal).sums
    return [] if state.deal.look.has_dots else [each for each in sums if each.is_worth_asking]


def check_answer(question: Sum, answer: Number) -> None:
    if answer == -question.result.amount:
        raise Refusal(_("Nearly. Check the sign."), Cause.SIGN.value)
    if answer != question.result.amount:
        raise Refusal(_("Not quite. Try that sum again."), Cause.ARITHMETIC.value)


def write_move(move: Move, answers: Sequence[Number] = ()) -> str:
    verb, side, at, number = move
    words = [verb.value]
    if at is not None or verb is Verb.MATCH:
        words.append(f"{'LR'[side]}{'' if at is None else at}")
    if number:
        words.append(str(number))
    return " ".join([*words, *(["=", *map(str, answers)] if answers else [])])


def read_move(text: str) -> tuple[Move, list[Number]]:
    found = _MOVE.fullmatch(text)
    if not found:
        raise Unreadable(_("That is not a move of Balance."))
    verb, side, at, number, answers = found.groups()
    move = Move(Verb(verb), int(side == "R"), int(at) if at else None, int(number or 0))
    return move, [read_number(answer) for answer in (answers or "").split()]


def answered(state: State, move: Move) -> str:
    """The move, with its sums done."""
    return write_move(move, [each.result.amount for each in questions(state, move)])


def line_move(text: str) -> str:
    return _WRITE + text


def change_of(half: Waiting, writer: Writer) -> str:
    """Such as "− 3" or "÷ 2"."""
    if half.verb is Verb.TAKE:
        return writer.added(half.card.times(-1))
    return f"{'÷' if half.verb is Verb.SHARE else '×'} {writer.factor(half.card.amount)}"


def lean(balance: Balance, deal: Deal) -> int:
    """1 if the left pan is heavier, −1 if the right is, and 0 if they balance."""
    # Where the answer hides a difference, as 0 does, other numbers show it.
    for values in (deal.solutions.values, {}, dict.fromkeys(deal.letters, 2)):
        if difference := worth([*balance.left, Card(-1, balance.right)], values):
            return 1 if difference > 0 else -1
    return 0


def checks(deal: Deal) -> list[tuple[str, str]]:
    """Each first balance with the answer swapped in, and then with each side worked out."""
    values = deal.solutions.values
    writer = deal.writer._replace(values=values)
    return [
        (
            writer.balance(line.balance),
            " = ".join(writer.number(worth(pan, values)) for pan in line.balance),
        )
        for line in deal.lines
    ]


def _make(state: State, move: Move) -> State:
    deal, half = state.deal, state.position.waiting
    position = make(state.position, move, deal).position
    if position.waiting:
        return replace(state, position=position)
    step = Step(deal.writer.balance(position.scale), change_of(half, deal.writer) if half else "")
    working = state.working if position.claim else (*state.working, step)
    return replace(state, position=position, working=working, score=state.score + 1)


def _write(state: State, line: Line, *links: Line) -> State:
    held = after_line(state.held, line, state.deal, links)
    position = Position(line.balance, held[1].balance if held[1:] else None)
    return State(state.deal, position, (*state.working, Step(line.text)), held, state.score + 1)
