"""The pictures of the lab."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import htpy as h
from htpy import Node

from swapsolve.core.messages import Message, _, ngettext, sentences
from swapsolve.play.shapes.links import link_to_deal
from swapsolve.play.shapes.words import board_name
from swapsolve.shapes.rules.cards import Equation
from swapsolve.shapes.rules.deal import Deal
from swapsolve.shapes.rules.decks import is_expansion
from swapsolve.shapes.rules.names import equation_name
from swapsolve.shapes.rules.notation import write_equation
from swapsolve.shapes.solver.answer import Answer, Fixes, Survey, Verdict
from swapsolve.web.shapes.pieces import (
    card_board,
    equation_classes,
    equation_face,
    marks,
    small_board,
)
from swapsolve.web.shapes.proof import proof_view
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.board import piece
from swapsolve.web.ui.controls import fold, link_button
from swapsolve.web.ui.icons import icon

#: Takes a row or an equation, as it is typed.
Tap = Callable[[str], None]


class _Look(NamedTuple):
    #: What is said of all rows, and of one.
    text: Message
    of_one: Message
    css: str
    picture: str


VERDICTS = {
    Verdict.WINNABLE: _Look(_("Every row can be won!"), _("can be won"), "is-won", "check"),
    Verdict.UNWINNABLE: _Look(_("Some rows can’t be won."), _("can’t be won"), "is-lost", "close"),
    Verdict.UNKNOWN: _Look(
        _("Too hard to tell if every row wins."), _("not known"), "is-open", "help"
    ),
}


def toggles(
    cards: Sequence[Equation], picked: Sequence[Equation], letters: bool, toggle: Tap
) -> Node:
    return h.div(".lab-grid", data_arrows=True)[
        (_toggle(card, card in picked, letters, toggle) for card in cards)
    ]


@piece
def _toggle(card: Equation, is_picked: bool, letters: bool, toggle: Tap) -> Node:
    return h.button(
        act(toggle, write_equation(card)),
        class_=equation_classes(card),
        type="button",
        aria_label=equation_name(card, letters),
        aria_pressed=str(is_picked).lower(),
    )[equation_face(card, letters), h.span(".lab-tick")[icon("check")]]


def verdict(survey: Survey | None, is_busy: bool) -> Node:
    if survey is None or is_busy:
        return h.p(".lab-verdict.is-open")[icon("lab"), _("Testing…")]
    look = VERDICTS[survey.every_row]
    return h.p(f".lab-verdict.{look.css}")[icon(look.picture), look.text]


def findings(
    survey: Survey | None, fixes: Fixes | None, letters: bool, study: Tap, add: Tap
) -> Node:
    if survey is None:
        return h.p(".soft")[_("The lab tries every short row.")]
    lost = sum(each is Verdict.UNWINNABLE for each in survey.triples.values())
    return [
        h.h2[_("Rows of two")],
        h.p(".soft")[
            _("If every pair can be won, so can every row. Tap one to see how, or why not.")
        ],
        _rows(survey.pairs, letters, study),
        _fixes(fixes, letters, add) if survey.every_row is Verdict.UNWINNABLE else None,
        fold(
            "lab-triples",
            ngettext(
                "Rows of three ({count} can’t be won)", "Rows of three ({count} can’t be won)", lost
            ),
            _rows(survey.triples, letters, study),
        ),
    ]


def _rows(verdicts: Mapping[str, Verdict], letters: bool, study: Tap) -> Node:
    return h.div(".lab-grid", data_arrows=True)[
        (_row(row, each, letters, study) for row, each in verdicts.items())
    ]


@piece
def _row(row: str, outcome: Verdict, letters: bool, study: Tap) -> Node:
    look = VERDICTS[outcome]
    label = _("{row}: {verdict}", row=board_name(row, letters), verdict=look.of_one)
    tap = h.button(f".lab-row.{look.css}", act(study, row), type="button", aria_label=label)
    return tap[marks(row, letters), icon(look.picture)]


def _fixes(fixes: Fixes | None, letters: bool, add: Tap) -> Node:
    heading = h.h2[_("One more card?")]
    if fixes is None:
        return [heading, h.p(".soft")[_("Trying every card…")]]
    if not fixes.cards:
        none = (
            _("No one card is enough.")
            if fixes.is_complete
            else _("I found no card that is enough.")
        )
        return [heading, h.p(".soft")[sentences(none, _("Pick another equation, and look again."))]]
    buttons = (
        h.button(
            act(add, write_equation(card)),
            class_=equation_classes(card),
            type="button",
            aria_label=_("Add {equation}", equation=equation_name(card, letters)),
        )[equation_face(card, letters)]
        for card in sorted(fixes.cards, key=is_expansion)
    )
    return [
        heading,
        h.p(".soft")[_("Add any one of these, and every row can be won.")],
        h.div(".lab-grid", data_arrows=True)[buttons],
    ]


def outcome_words(answer: Answer) -> Message:
    if answer.proof is not None:
        return _("It can’t be won.")
    if answer.moves is None:
        return _("I found no win, and no proof that there is none.")
    return ngettext(
        "It can be won in {count} step.", "It can be won in {count} steps.", answer.moves
    )


def study(deal: Deal, answer: Answer | None, letters: bool) -> Node:
    """One row: the steps of its win, or the reason why it has none."""
    body: Node = h.p(".soft")[_("Thinking…")]
    if answer:
        steps = [h.li[small_board(row, letters)] for row in answer.boards]
        body = [
            h.p(class_={"lead": answer.verdict is not Verdict.UNKNOWN})[outcome_words(answer)],
            h.ol(".lab-steps")[steps] if steps else None,
            answer.proof and proof_view(deal.board, deal.equations, answer.proof, letters),
        ]
    return h.div(".stack")[
        h.div(".lab-studied")[card_board(deal.board, letters)],
        body,
        link_button(_("Play this row"), link_to_deal(deal), picture="play"),
    ]
