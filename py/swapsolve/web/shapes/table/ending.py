"""What the table shows and says when a game is over."""

from htpy import Node, div, h2, p, section

from swapsolve.shapes.rules.game import State
from swapsolve.shapes.rules.lemmas import Lemma
from swapsolve.shapes.rules.names import in_letters
from swapsolve.shapes.solver.knowledge import Knowledge
from swapsolve.web.shapes.pieces import small_equation
from swapsolve.web.shapes.stars import star_row
from swapsolve.web.shapes.table.words import score_words
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button

LONGEST_LINE = 80


def headline(state: State) -> str:
    if state.claimed:
        return "Right: it can’t be won!"
    return "You won!" if state.step_count else "One card is a win already!"


def score_against_par(state: State, knowledge: Knowledge, is_searching: bool) -> str:
    if state.claimed or not state.step_count:
        return ""
    yours, best = score_words(state.deal, state.score), knowledge.score
    if knowledge.proved:
        if state.score == best:
            return f"{yours}. That’s par: the best there is."
        return f"{yours}. Par is {best}." + (" What a shortcut!" if state.score < best else "")
    if is_searching:
        return f"{yours}. Working out par…"
    if best and best < state.score:
        return f"{yours}. The best I found is {best}; par is not known."
    return f"{yours}. I found nothing better, but par is not known."


def as_algebra(state: State) -> str:
    """A short win on a row of plain cards as one line, `abb = ab = a`; otherwise nothing."""
    if state.claimed or state.deal.is_rectangle or state.deal.match:
        return ""
    line = " = ".join(in_letters(str(row)) for row in state.boards)
    return line if len(line) <= LONGEST_LINE else ""


def ending_view(state: State, stars: int, score: str, actions: Node) -> Node:
    return section("#ending.panel.shapes-ending", aria_labelledby="ending-title")[
        star_row(int(stars), named=True) if state.step_count or state.claimed else None,
        div[h2("#ending-title")[headline(state)], p[score] if score else None],
        div(".cluster.centred", data_arrows=True)[actions],
    ]


def keep_button(lemma: Lemma, letters: bool, is_next: bool) -> Node:
    """With no other way on, it is the end panel's main action."""
    label = ["Keep ", small_equation(lemma.equation, letters), " as a card"]
    if is_next:
        return button(label, act("keep_lemma"), id="next", kind="primary", picture="cards")
    return button(label, act("keep_lemma"), id="keep-lemma", picture="cards")
