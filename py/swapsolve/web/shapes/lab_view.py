"""The pictures of the lab."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import htpy as h
from htpy import Node
from markupsafe import Markup

from swapsolve.play.shapes.links import link_to_deal
from swapsolve.play.shapes.words import board_name
from swapsolve.shapes.rules.cards import Equation
from swapsolve.shapes.rules.deal import Deal
from swapsolve.shapes.rules.decks import is_expansion
from swapsolve.shapes.rules.names import equation_name
from swapsolve.shapes.rules.notation import write_equation
from swapsolve.shapes.solver.answer import Answer, Verdict
from swapsolve.shapes.solver.findings import Fixes, Survey
from swapsolve.web.shapes.pieces import (
    card_board,
    equation_classes,
    equation_face,
    marks,
    small_board,
)
from swapsolve.web.shapes.proof import proof_view
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import fold, link_button
from swapsolve.web.ui.icons import icon
from swapsolve.web.ui.wording import counted


class _Look(NamedTuple):
    #: What is said of all rows, and of one.
    text: str
    of_one: str
    css: str
    picture: str


VERDICTS = {
    Verdict.WINNABLE: _Look("Every row can be won!", "can be won", "is-won", "check"),
    Verdict.UNWINNABLE: _Look("Some rows can’t be won.", "can’t be won", "is-lost", "close"),
    Verdict.UNKNOWN: _Look("Too hard to tell if every row wins.", "not known", "is-open", "help"),
}


def toggles(cards: Sequence[Equation], picked: Sequence[Equation], letters: bool) -> Node:
    return h.div(".lab-grid", data_arrows=True)[
        (_toggle(card, card in picked, letters) for card in cards)
    ]


@lru_cache(maxsize=256)
def _toggle(card: Equation, is_picked: bool, letters: bool) -> Markup:
    return Markup(
        h.button(
            act("toggle", write_equation(card)),
            class_=equation_classes(card),
            type="button",
            aria_label=equation_name(card, letters),
            aria_pressed=str(is_picked).lower(),
        )[equation_face(card, letters), h.span(".lab-tick")[icon("check")]]
    )


def verdict(survey: Survey | None, is_busy: bool) -> Node:
    if survey is None or is_busy:
        return h.p(".lab-verdict.is-open")[icon("lab"), "Testing…"]
    look = VERDICTS[survey.every_row]
    return h.p(f".lab-verdict.{look.css}")[icon(look.picture), look.text]


def findings(survey: Survey | None, fixes: Fixes | None, letters: bool) -> Node:
    if survey is None:
        return h.p(".soft")["The lab tries every short row."]
    lost = sum(each is Verdict.UNWINNABLE for each in survey.triples.values())
    return [
        h.h2["Rows of two"],
        h.p(".soft")["If every pair can be won, so can every row. Tap one to see how, or why not."],
        _rows(survey.pairs, letters),
        _fixes(fixes, letters) if survey.every_row is Verdict.UNWINNABLE else None,
        fold("lab-triples", f"Rows of three ({lost} can’t be won)", _rows(survey.triples, letters)),
    ]


def _rows(verdicts: Mapping[str, Verdict], letters: bool) -> Node:
    return h.div(".lab-grid", data_arrows=True)[
        (_row(row, each, letters) for row, each in verdicts.items())
    ]


@lru_cache(maxsize=256)
def _row(row: str, outcome: Verdict, letters: bool) -> Markup:
    look = VERDICTS[outcome]
    label = f"{board_name(row, letters)}: {look.of_one}"
    tap = h.button(f".lab-row.{look.css}", act("study", row), type="button", aria_label=label)
    return Markup(tap[h.span(".marks")[marks(row, letters)], icon(look.picture)])


def _fixes(fixes: Fixes | None, letters: bool) -> Node:
    heading = h.h2["One more card?"]
    if fixes is None:
        return [heading, h.p(".soft")["Trying every card…"]]
    if not fixes.cards:
        none = "No one card is enough." if fixes.is_complete else "I found no card that is enough."
        return [heading, h.p(".soft")[f"{none} Pick another equation, and look again."]]
    buttons = (
        h.button(
            act("add_fix", write_equation(card)),
            class_=equation_classes(card),
            type="button",
            aria_label=f"Add {equation_name(card, letters)}",
        )[equation_face(card, letters)]
        for card in sorted(fixes.cards, key=is_expansion)
    )
    return [
        heading,
        h.p(".soft")["Add any one of these, and every row can be won."],
        h.div(".lab-grid", data_arrows=True)[buttons],
    ]


def outcome_words(answer: Answer) -> str:
    if answer.proof is not None:
        return "It can’t be won."
    if answer.moves is None:
        return "I found no win, and no proof that there is none."
    return f"It can be won in {counted(answer.moves, 'step')}."


def study(deal: Deal, answer: Answer | None, letters: bool) -> Node:
    """One row: the steps of its win, or the reason why it has none."""
    if answer is None:
        body: Node = h.p(".soft")["Thinking…"]
    elif answer.proof is not None:
        body = [
            h.p(".lead")[outcome_words(answer)],
            proof_view(deal.board, deal.equations, answer.proof, letters),
        ]
    elif answer.moves is not None:
        body = [
            h.p(".lead")[outcome_words(answer)],
            h.ol(".lab-steps")[(h.li[small_board(row, letters)] for row in answer.boards)],
        ]
    else:
        body = h.p[outcome_words(answer)]
    return h.div(".stack")[
        h.div(".lab-studied")[card_board(deal.board, letters)],
        body,
        link_button("Play this row", link_to_deal(deal), picture="play"),
    ]
