"""What to do next, from any position that play can reach, and the whole working of a deal."""

from dataclasses import replace
from typing import NamedTuple

from swapsolve.balance.notation.cards import Balance, Card, every_card, lone_letter
from swapsolve.balance.rules.deal import Deal, Look, read_deal
from swapsolve.balance.rules.game import (
    State,
    Step,
    answered,
    begin,
    change_of,
    line_move,
    play,
    write_move,
)
from swapsolve.balance.rules.moves import Verb, Waiting, offers, opening
from swapsolve.balance.rules.solutions import Verdict
from swapsolve.balance.solver.teacher import Turn, lines, turns
from swapsolve.core.refusal import Refusal

#: An equation from homework with more than this opens in written form.
_MOST_CARDS_DEALT = 6
_LARGEST_DEALT = 99


class Hint(NamedTuple):
    #: The move to play, with its sums done.
    text: str
    #: The teacher's move, and the position that it is made in. None if a line is only worked out.
    turn: Turn | None = None
    #: In written form, the line to write.
    line: str = ""


def hint(state: State) -> Hint | None:
    """None if the way on is to undo, as the cards have no room or no tool for the teacher's way."""
    if state.held:
        return _written_hint(state)
    way = []
    try:
        for turn in turns(state.position, state.deal):
            if turn.move not in offers(turn.before, state.deal):
                return None
            way.append(turn)
    except Refusal:
        return None
    return Hint(answered(state, way[0].move), way[0])


def follow_hints(state: State) -> list[State]:
    """From this state to the end of the game, or to where only an undo leads on."""
    states = [state]
    while not states[-1].is_over and (found := hint(states[-1])):
        states.append(play(states[-1], found.text))
    return states


def _written_hint(state: State) -> Hint:
    deal = state.deal
    turn = next(lines(state.position, deal), None)
    if turn and turn.after.claim:
        if turn.before.scale == state.position.scale:
            return Hint(write_move(turn.move), turn)
        turn = None
    elif turn:
        line = deal.writer.balance(turn.after.scale)
        try:
            play(state, line_move(line))
        except Refusal:
            # The teacher's line is past the reader's limits, and the answer never is.
            turn = None
        else:
            return Hint(line_move(line), turn, line)
    line = _last_line(state)
    return Hint(line_move(line), None, line)


def _last_line(state: State) -> str:
    deal = state.deal
    if deal.verdict is not Verdict.ONE:
        return "0 = 0" if deal.verdict is Verdict.ALL else "0 = 1"
    found = {letter for line in state.held if line.is_answer for letter in line.letters}
    letter, value = next(each for each in deal.solutions.values.items() if each[0] not in found)
    return f"{letter} = {deal.writer._replace(decimals=False).number(value)}"


def half_of(turn: Turn) -> Waiting | None:
    """What a turn does to both sides."""
    verb, side, at, number = turn.move
    if verb is Verb.TAKE:
        return Waiting(verb, side, turn.before.scale[side][at or 0])
    return Waiting(verb, side, Card(number)) if verb in (Verb.SHARE, Verb.COPY) else None


def working(deal: Deal) -> list[Step]:
    """From the equation to its answer, as a teacher would write it."""
    if not deal.cards:
        deal = replace(deal, look=Look.WRITTEN, kit="all")
    writer = deal.writer
    steps = [Step(line.text) for line in deal.lines]
    position = opening(deal)
    for turn in lines(position, deal):
        position = turn.after
        if not position.claim:
            half = half_of(turn)
            steps.append(
                Step(writer.balance(position.scale), change_of(half, writer) if half else "")
            )
    last = position.scale
    # An answer that came as 8/2 is still to be worked out.
    for line in deal.lines:
        if line.balance in position.balances and line.balance.answer and not line.is_answer:
            last = line.balance
            steps.append(Step(writer.balance(last)))
    if last.answer and not lone_letter(last.left):
        steps.append(Step(writer.balance(Balance(last.right, last.left))))
    return steps


def own_deal(equation: str, *, written: bool = False) -> Deal:
    """An equation from homework: on cards, if it and all its working fit them."""
    deal = read_deal({"equation": equation})
    on_cards = replace(deal, look=Look.LETTERS)
    return on_cards if not written and _fits_cards(on_cards) else deal


def _fits_cards(deal: Deal) -> bool:
    for line in deal.lines:
        cards = list(every_card(line.balance.cards))
        sizes = [max(abs(card.amount.numerator), card.amount.denominator) for card in cards]
        is_crowded = any(len(list(every_card(pan))) > _MOST_CARDS_DEALT for pan in line.balance)
        if "." in line.text or is_crowded or max(sizes, default=0) > _LARGEST_DEALT:
            return False
    state = begin(deal)
    return not state.is_over and hint(state) is not None
