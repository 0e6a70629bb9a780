"""What the table says, on the screen and to a screen reader."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from swapsolve.shapes.rules.board import Board, cards_on, cells, places, width
from swapsolve.shapes.rules.deal import Deal, Goal
from swapsolve.shapes.rules.game import State
from swapsolve.shapes.rules.moves import cards_needed, fitting_moves
from swapsolve.shapes.rules.names import equation_name, row_name
from swapsolve.web.shapes.pieces import board_name
from swapsolve.web.shapes.table.picks import Picks
from swapsolve.web.ui.wording import counted

SCORE_NAMES = {Goal.STEPS: "Steps", Goal.DRAW: "Drawn", Goal.FEW: "Used"}
_SCORE_UNITS = {Goal.STEPS: "step", Goal.DRAW: "equation", Goal.FEW: "equation"}
_NO_FIT = "No equation fits these cards."
_STUCK = "Stuck?"


class Message(NamedTuple):
    """The line above the cards."""

    text: str
    tone: Literal["plain", "hint", "problem"] = "plain"
    #: A button beside it: its label and its action.
    offer: tuple[str, str] | None = None


def score_words(deal: Deal, score: int) -> str:
    return counted(score, _SCORE_UNITS[deal.goal])


def place_words(board: Board, place: int) -> str:
    if isinstance(board, str):
        return f"card {place + 1}"
    row, column = divmod(place, width(board))
    return f"row {row + 1} column {column + 1}"


def picked_words(board: Board, picked: Sequence[int], letters: bool) -> str:
    row = "".join(cells(board)[place] for place in picked)
    return f"{row_name(row, letters)}, at {place_words(board, picked[0])}"


def cards_words(state: State, cards: Iterable[int], letters: bool) -> str:
    return " and ".join(str(equation_name(state.hand[card], letters)) for card in cards)


def fit_words(state: State, cards: Sequence[int]) -> str:
    """Where the picked equations fit, for those who cannot see it."""
    starts: dict[bool, dict[str, None]] = {False: {}, True: {}}
    for move in fitting_moves(state, cards):
        starts[move.swap.grows][place_words(state.board, move.swap.at)] = None
    verbs = {False: "Fits at", True: "Can grow"}
    sentences = [f"{verbs[kind]} {', '.join(found)}." for kind, found in starts.items() if found]
    return " ".join(sentences) or "It fits nowhere just now."


def picks_words(state: State, picks: Picks, letters: bool, equation_last: bool) -> str:
    needs_another = 0 < len(picks.cards) < cards_needed(state)
    if picks.places and not (needs_another and equation_last):
        return f"{picked_words(state.board, picks.places, letters)}.".capitalize()
    if picks.cards:
        equations = cards_words(state, picks.cards, letters).capitalize()
        fits = "" if picks.places else f" {fit_words(state, picks.cards)}"
        return f"{equations}.{fits}" + (f" {prompt(state, picks, '')}" if needs_another else "")
    return "Nothing is picked."


def move_words(before: State, after: State, letters: bool) -> str:
    if new_cards := after.hand.keys() - before.hand.keys():
        return f"New card: {cards_words(after, new_cards, letters)}."
    if after.last_step is None or after.claimed:
        return ""
    swap = after.last_step.move.swap
    old = picked_words(before.board, places(before.board, swap), letters)
    return f"{old}, became {row_name(swap.new, letters)}.".capitalize()


def board_words(board: Board, letters: bool) -> str:
    return f"{counted(len(cards_on(board)), 'card')}: {board_name(board, letters)}."


def prompt(state: State, picks: Picks, opening: str) -> str:
    """What to do next, when there is nothing else to say."""
    if picks.cards and len(picks.cards) < cards_needed(state):
        missing = "shape" if state.hand[picks.cards[0]].is_colour else "colour"
        return f"Now tap a {missing} equation too."
    if picks.cards and not any(fitting_moves(state, picks.cards)):
        return "That fits nowhere just now. Try another."
    if picks.cards:
        return "Tap the card next to it." if picks.places else "Tap cards where it fits."
    if picks.places:
        return "Tap a neighbour, or an equation." if len(picks.places) == 1 else "Tap an equation."
    return _idle_prompt(state, opening)


def says_stuck(message: Message) -> bool:
    return message.text.startswith((_NO_FIT, _STUCK))


def _idle_prompt(state: State, opening: str) -> str:
    if state.pile and not state.rules:
        return "Draw equations until you think you can win."
    if opening and not state.step_count:
        return opening
    if not any(fitting_moves(state)):
        return f"{_NO_FIT} Draw another." if state.pile else _NO_FIT
    if all(move.swap.grows for move in fitting_moves(state)):
        ways = "Draw, or grow" if state.pile else "Undo, or grow" if state.step_count else "Grow"
        return f"{_STUCK} {ways}: tap one card and an equation."
    if state.deal.goal is Goal.FEW:
        return "Use as few different equations as you can."
    return "Swap cards until one is left."
