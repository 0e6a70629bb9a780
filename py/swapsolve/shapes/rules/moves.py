"""From what a player has picked, or a solver has found, to moves; or to the reason why not."""

from collections.abc import Collection, Iterator, Sequence

from swapsolve.core.messages import Words, _, ngettext
from swapsolve.core.refusal import Refusal
from swapsolve.shapes.rules.board import (
    Board,
    cells,
    change_between,
    fits_on,
    matches,
    no_room,
    places,
    rearranged,
    swap_between,
    width,
)
from swapsolve.shapes.rules.cards import Equation, colours_of, shapes_of
from swapsolve.shapes.rules.colours import Match
from swapsolve.shapes.rules.game import Move, State
from swapsolve.shapes.rules.names import noun, row_name

NOT_NEIGHBOURS = _("Pick cards that are next to each other.")


def fitting_moves(state: State, cards: Collection[int] = ()) -> Iterator[Move]:
    """Every move that uses all of these equation cards, whether or not there is room for it."""
    for rule in state.rules:
        if all(card in rule.cards for card in cards):
            for swap in matches(state.board, rule.equation):
                yield Move(swap, rule.cards)


def move_to(state: State, after: Board, prefer: Collection[int] = ()) -> Move | None:
    """A move that leads to this board, by the preferred equation cards if they can."""
    change = change_between(state.board, after)
    rules = (rule for rule in state.rules if change_between(*rule.equation) == change)
    for rule in sorted(rules, key=lambda rule: not set(rule.cards) <= set(prefer)):
        if found := swap_between(state.board, after, [rule.equation]):
            return Move(found[0], rule.cards)
    return None


def cards_needed(state: State) -> int:
    """How many equation cards one move takes."""
    return 2 if state.deal.match is Match.BOTH else 1


def is_run(board: Board, picked: Sequence[int]) -> bool:
    """Whether these places, in rising order, lie side by side in one row or one column."""
    first, last, across = picked[0], picked[-1], width(board)
    along = last - first == len(picked) - 1 and first // across == last // across
    return along or list(picked) == list(range(first, last + 1, across))


def moves_for(
    state: State, picked: Sequence[int], cards: Collection[int], letters: bool = False
) -> list[Move]:
    """The moves that swap exactly the picked cards by these equation cards.

    There are several when the player still has a choice, such as a direction or a colour.
    Raises a Refusal that says why, when there are none.
    """
    board = state.board
    if not is_run(board, picked):
        raise Refusal(NOT_NEIGHBOURS, "apart")
    row = "".join(cells(board)[place] for place in picked)
    for card in cards:
        _check_fit(state.hand[card], row, letters)
    by_result = {
        rearranged(board, move.swap): move
        for move in fitting_moves(state, cards)
        if places(board, move.swap) == tuple(picked)
    }
    if not by_result:
        raise Refusal(_("Those equations can't be used together."), "no-equation")
    moves = [move for after, move in by_result.items() if fits_on(after)]
    if not moves:
        raise no_room(board)
    return moves


def _check_fit(card: Equation, row: str, letters: bool) -> None:
    yours = colours_of(row) if card.is_colour else shapes_of(row)
    if yours in card:
        return
    sides = [side for side in card.forward if len(side) == len(yours)]
    if not sides:
        raise Refusal(_wrong_count(card, len(yours)), "count")
    if yours[::-1] in sides:
        needs = row_name(yours[::-1], letters)
        reason = _("This card needs {needs}; yours are the other way round.", needs=needs)
        raise Refusal(reason, "order")
    if len(yours) == 1:
        sides = list(card.forward)
    needs, *others = (_described(side, letters) for side in sides)
    words = {"needs": needs, "picked": _described(yours, letters)}
    if others:
        reason = _(
            "This card needs {needs}, or {other}; you picked {picked}.", other=others[0], **words
        )
    else:
        reason = _("This card needs {needs}; you picked {picked}.", **words)
    raise Refusal(reason, "colours" if card.is_colour else "shapes")


def _wrong_count(card: Equation, picked: int) -> Words:
    fewer, more = sorted(map(len, card))
    if fewer == more:
        return ngettext(
            "This card swaps {count} card; you picked {picked}.",
            "This card swaps {count} cards; you picked {picked}.",
            more,
            picked=picked,
        )
    return ngettext(
        "This card swaps {fewer} or {count} card; you picked {picked}.",
        "This card swaps {fewer} or {count} cards; you picked {picked}.",
        more,
        fewer=fewer,
        picked=picked,
    )


def _described(cards: str, letters: bool) -> Words:
    return noun(cards, letters).one if len(cards) == 1 else row_name(cards, letters)
