"""The steps that a teacher would take.

The next move depends on the position alone. Each stage below removes something that no later stage
brings back, so following it comes to an end from anywhere.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from swapsolve.balance.notation.cards import (
    SIDES,
    Balance,
    Card,
    Number,
    Pan,
    letters_in,
    lone_letter,
)
from swapsolve.balance.rules.deal import Deal, Tool
from swapsolve.balance.rules.moves import (
    Move,
    Position,
    Verb,
    common_denominator,
    equation_cards,
    evident,
    make,
    offers,
    swaps,
)
from swapsolve.balance.rules.solutions import Verdict


class Turn(NamedTuple):
    before: Position
    move: Move
    after: Position


def turns(position: Position, deal: Deal) -> Iterator[Turn]:
    """Each move to the end. Raises Refusal where the cards have no room for one."""
    while not position.is_over:
        move = next_move(position, deal)
        after = make(position, move, deal).position
        yield Turn(position, move, after)
        position = after


def lines(position: Position, deal: Deal) -> Iterator[Turn]:
    """The turns as they are written: both halves of a move, or all the joins, make one line."""
    steps = _whole_turns(position, deal)
    for verb, run in groupby(steps, lambda turn: turn.move.verb):
        if verb in (Verb.JOIN, Verb.OPEN, Verb.SWAP):
            first, *rest = run
            yield first._replace(after=rest[-1].after) if rest else first
        elif verb is not Verb.KEEP:
            yield from run


def _whole_turns(position: Position, deal: Deal) -> Iterator[Turn]:
    halves = turns(position, deal)
    for turn in halves:
        yield turn._replace(after=next(halves).after) if turn.after.waiting else turn


def next_move(position: Position, deal: Deal) -> Move:
    scale, other, waiting, _claim = position
    if waiting:
        pan = scale[waiting.side]
        moves = offers(position, deal)
        return min(moves, key=lambda move: move.at is None or pan[move.at] != waiting.card)
    if shown := evident(scale):
        return Move(Verb(shown.value) if shown is deal.verdict else Verb.KEEP)
    if move := _cancel(scale, deal) or _swap(position, deal):
        return move
    if other and _is_better_to_work_on(other, scale):
        return Move(Verb.KEEP)
    return _simplify(scale, deal) or _isolate(scale, deal)


def _cancel(scale: Balance, deal: Deal) -> Move | None:
    """Take like bags without opening them; and, where shapes can't be joined, any card's twin."""
    takes_twins = Tool.TAKE in deal.tools and Tool.COLLECT not in deal.tools
    for side, at, card in _cards(scale):
        for like in (each for each in scale[1 - side] if each.of == card.of):
            if (card.is_bag and card.amount <= like.amount) or (takes_twins and card == like):
                return Move(Verb.TAKE, side, at)
    return None


def _swap(position: Position, deal: Deal) -> Move | None:
    scale = position.scale
    # A card that is read backwards may win at once.
    for number, (old, new) in enumerate(swaps(position, deal) if deal.cards else ()):
        for side in SIDES:
            wins = lone_letter(new) and scale.with_pan(side, new).answer
            if wins and old and Counter(old) == Counter(scale[side]):
                return Move(Verb.SWAP, side, 0, number)
    for index, card in enumerate(equation_cards(position, deal)):
        letter, worth = card.alone or ("", ())
        # In a pair, a swap must leave fewer letters, and an answer is not swapped away.
        if letter not in scale.letters or (position.other and letters_in(worth) - scale.letters):
            continue
        number = 2 * index + (lone_letter(card.left) != letter)
        for side, at, found in _cards(scale):
            if found.of == letter:
                return Move(Verb.SWAP, side, at, number)
        side, at, _bag = next(each for each in _cards(scale) if letter in letters_in([each[2]]))
        return Move(Verb.OPEN, side, at)
    return None


def _is_better_to_work_on(other: Balance, scale: Balance) -> bool:
    if len(scale.letters) < 2:
        return bool(scale.answer)
    if scale.alone or evident(other) is Verdict.ALL:
        return bool(scale.alone)
    return len(other.letters) < 2 or (_has_single_shape(other) and not _has_single_shape(scale))


def _has_single_shape(balance: Balance) -> bool:
    return any(name and abs(amount) == 1 for name, amount in balance.difference.items())


def _simplify(scale: Balance, deal: Deal) -> Move | None:
    """Clear fractions, open bags and join like cards."""
    unknown = [each for each in _cards(scale) if not each[2].is_number]
    if not deal.writer.decimals:
        for side, at, card in unknown:
            is_in_the_way = card.is_bag or len(unknown) > len(scale.letters)
            if card.amount.denominator > 1 and is_in_the_way:
                return Move(Verb.COPY, side, at, common_denominator(scale))
    for side, at, card in unknown:
        if card.is_bag:
            if len(scale[side]) == 1 and _shares_evenly(scale[1 - side], card.amount):
                return Move(Verb.SHARE, side, at, card.amount)
            return Move(Verb.OPEN, side, at)
    for side in SIDES:
        first: dict[object, int] = {}
        for at, card in enumerate(scale[side]):
            may_join = card.is_number or Tool.COLLECT in deal.tools
            if first.setdefault(card.of, at) != at and may_join:
                return Move(Verb.JOIN, side, at, first[card.of])
    return None


def _shares_evenly(pan: Pan, by: Number) -> bool:
    is_whole = by.denominator == 1 and by != -1
    return is_whole and len(pan) == 1 and pan[0].is_number and pan[0].amount % by == 0


def _isolate(scale: Balance, deal: Deal) -> Move:
    """Gather the shape on one side and all else on the other, and then share."""
    cards = list(_cards(scale))
    on_both = {card.of for card in scale.left} & {card.of for card in scale.right}
    if doubled := [each for each in cards if each[2].of in on_both and not each[2].is_number]:
        side, at, _card = min(doubled, key=lambda each: (each[2].amount, _count(scale, each)))
        return Move(Verb.TAKE, side, at)
    side, at, shape = min(
        (each for each in cards if not each[2].is_number),
        key=lambda each: (abs(each[2].amount) != 1, each[2].amount < 0, each[2].of),
    )
    for place, card in enumerate(scale[side]):
        if card.of != shape.of:
            return Move(Verb.TAKE, side, place)
    if len(scale[side]) > 1:
        return Move(Verb.SHARE, side, at, len(scale[side]))
    if shape.amount == -1:
        return Move(Verb.COPY, side, at, -1)
    if shape.amount.denominator > 1 and not deal.writer.decimals:
        return Move(Verb.COPY, side, at, shape.amount.denominator)
    return Move(Verb.SHARE, side, at, shape.amount)


def _count(scale: Balance, each: tuple[int, int, Card]) -> int:
    return scale[each[0]].count(each[2])


def _cards(scale: Balance) -> Iterator[tuple[int, int, Card]]:
    return ((side, at, card) for side in SIDES for at, card in enumerate(scale[side]))
