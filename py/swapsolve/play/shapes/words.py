"""What the table says, on the screen and to a screen reader."""

from collections.abc import Iterable, Sequence

from swapsolve.core.messages import Message, Words, _, listed, ngettext, sentences, series
from swapsolve.play.shapes.picks import Picks
from swapsolve.shapes.rules.board import Board, cards_on, cells, places, width
from swapsolve.shapes.rules.deal import Deal, Goal
from swapsolve.shapes.rules.game import State
from swapsolve.shapes.rules.moves import cards_needed, fitting_moves
from swapsolve.shapes.rules.names import card_names, equation_name, in_letters, row_name
from swapsolve.shapes.rules.rectangle import GAP
from swapsolve.shapes.solver.knowledge import Knowledge

LONGEST_ALGEBRA = 80


def score_words(deal: Deal, score: int) -> Message:
    if deal.goal is Goal.STEPS:
        return ngettext("{count} step", "{count} steps", score)
    return ngettext("{count} equation", "{count} equations", score)


def board_name(board: Board, letters: bool = False) -> Words:
    if isinstance(board, str):
        return series(card_names(board, letters))
    lines = enumerate((board_name(line.lstrip(GAP), letters) for line in board), 1)
    return sentences(*(_("Row {number}: {cards}.", number=n, cards=cards) for n, cards in lines))


def board_words(board: Board, letters: bool) -> Message:
    count, name = len(cards_on(board)), board_name(board, letters)
    return ngettext("{count} card: {cards}", "{count} cards: {cards}", count, cards=name)


def place_words(board: Board, place: int) -> Message:
    if isinstance(board, str):
        return _("card {number}", number=place + 1)
    row, column = divmod(place, width(board))
    return _("row {row} column {column}", row=row + 1, column=column + 1)


def picked_words(board: Board, picked: Sequence[int], letters: bool) -> Message:
    cards = row_name("".join(cells(board)[place] for place in picked), letters)
    return _("{cards}, at {place}.", cards=cards, place=place_words(board, picked[0]))


def equations_words(state: State, cards: Iterable[int], letters: bool) -> Message:
    names = listed(equation_name(state.hand[card], letters) for card in cards)
    return _("{equations}.", equations=names)


def picks_words(state: State, picks: Picks, letters: bool, equation_last: bool) -> Words:
    needs_another = 0 < len(picks.cards) < cards_needed(state)
    if picks.places and not (needs_another and equation_last):
        return picked_words(state.board, picks.places, letters)
    if not picks.cards:
        return _("Nothing is picked.")
    return sentences(
        equations_words(state, picks.cards, letters),
        None if picks.places else _fit_words(state, picks.cards),
        next_pick_words(state, picks) if needs_another else None,
    )


def _fit_words(state: State, cards: Sequence[int]) -> Words:
    """Where the picked equations fit, for those who cannot see it."""
    fits: dict[int, Message] = {}
    grows: dict[int, Message] = {}
    for move in fitting_moves(state, cards):
        (grows if move.swap.grows else fits)[move.swap.at] = place_words(state.board, move.swap.at)
    return sentences(
        _("Fits at {places}.", places=series(fits.values())) if fits else None,
        _("Can grow {places}.", places=series(grows.values())) if grows else None,
    ) or _("It fits nowhere just now.")


def move_words(before: State, after: State, letters: bool) -> Words:
    if new_cards := after.hand.keys() - before.hand.keys():
        return _("New card: {equation}", equation=equations_words(after, new_cards, letters))
    if after.last_step is None or after.claimed:
        return ""
    swap = after.last_step.move.swap
    return _(
        "{old}, at {place}, became {new}.",
        old=row_name(swap.old, letters),
        place=place_words(before.board, places(before.board, swap)[0]),
        new=row_name(swap.new, letters),
    )


def next_pick_words(state: State, picks: Picks) -> Message:
    """What to do with something picked."""
    if not picks.cards:
        is_one = len(picks.places) == 1
        return _("Tap a neighbour, or an equation.") if is_one else _("Tap an equation.")
    if len(picks.cards) < cards_needed(state):
        if state.hand[picks.cards[0]].is_colour:
            return _("Now tap a shape equation too.")
        return _("Now tap a colour equation too.")
    if not any(fitting_moves(state, picks.cards)):
        return _("That fits nowhere just now. Try another.")
    return _("Tap the card next to it.") if picks.places else _("Tap cards where it fits.")


def stuck_words(state: State) -> Message:
    """The ways on, when no swap makes the board smaller."""
    if state.pile and not state.rules:
        return _("Draw equations until you think you can win.")
    if not any(fitting_moves(state)):
        no_fit = _("No equation fits these cards.")
        return _("No equation fits these cards. Draw another.") if state.pile else no_fit
    if state.pile:
        return _("Stuck? Draw, or grow: tap one card and an equation.")
    if state.step_count:
        return _("Stuck? Undo, or grow: tap one card and an equation.")
    return _("Stuck? Grow: tap one card and an equation.")


def aim_words(deal: Deal) -> Message:
    if deal.goal is Goal.FEW:
        return _("Use as few different equations as you can.")
    return _("Swap cards until one is left.")


def headline(state: State) -> Message:
    if state.claimed:
        return _("Right: it can’t be won!")
    return _("You won!") if state.step_count else _("One card is a win already!")


def score_against_par(state: State, knowledge: Knowledge, is_searching: bool) -> Words:
    if state.claimed or not state.step_count:
        return ""
    yours, best = score_words(state.deal, state.score), knowledge.score
    if knowledge.proved and state.score == best:
        return _("{score}. That’s par: the best there is.", score=yours)
    if knowledge.proved:
        praise = _("What a shortcut!") if state.score < best else None
        return sentences(_("{score}. Par is {par}.", score=yours, par=best), praise)
    if is_searching:
        return _("{score}. Working out par…", score=yours)
    if best and best < state.score:
        return _("{score}. The best I found is {best}; par is not known.", score=yours, best=best)
    return _("{score}. I found nothing better, but par is not known.", score=yours)


def as_algebra(state: State) -> str:
    """A short win on a row of plain cards as one line, `abb = ab = a`; otherwise nothing."""
    if state.claimed or state.deal.is_rectangle or state.deal.match:
        return ""
    line = " = ".join(in_letters(str(row)) for row in state.boards)
    return line if len(line) <= LONGEST_ALGEBRA else ""
