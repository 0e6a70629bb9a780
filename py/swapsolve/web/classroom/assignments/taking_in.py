"""Taking in one hand-in, as from a camera or a link."""

from collections.abc import Callable
from typing import NamedTuple

from htpy import Node, div, h2, p

from swapsolve.classroom.assignments import links
from swapsolve.classroom.assignments.jobs import Marked, mark_text
from swapsolve.classroom.assignments.markbook import Markbook
from swapsolve.classroom.assignments.report import Line, Report
from swapsolve.core.messages import Words, _, ngettext, series
from swapsolve.core.refusal import Refusal, or_refusal
from swapsolve.storage.documents import Trouble
from swapsolve.storage.versions import id_from
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.controls import link_button
from swapsolve.web.ui.icons import icon


class Receipt(NamedTuple):
    """Work that is now stored."""

    code: str
    #: `line.name` is who it was, and `line.pupil` that name only if it is one on the class list.
    line: Line
    #: `report.missing` is who is left, and `report.lines` who is in.
    report: Report


def take_in(
    screen: Screen, text: str, then: Callable[[Receipt | Refusal], None], only: str = ""
) -> None:
    """Mark a hand-in, or the link that holds one, and store it. Calls may overlap.

    A Refusal has changed nothing. Its kind may be "repeated", "foreign" or "oversized". `only` is
    the code being collected: work on an assignment that is not in the markbook is then foreign.
    """

    def store(found: list[Marked | Refusal]) -> None:
        then(or_refusal(_stored, screen, found[0], only))

    screen.ask(mark_text, text, then=store, otherwise=then, key=f"hand-in {id_from(text)}")


def _stored(screen: Screen, marked: Marked | Refusal, only: str) -> Receipt:
    if isinstance(marked, Refusal):
        raise marked
    markbook = Markbook(screen.profile, screen.app.today())
    if Trouble.BLOCKED in screen.app.documents.troubles:
        raise Refusal(_("This browser is not saving anything, so the work was not taken in."))
    [refusal] = markbook.take_in([marked], only)
    if refusal:
        raise refusal
    entry, author = markbook.entry(marked.code), marked.hand_in.author
    filed_under = next(one.class_list for one in entry.hand_ins if one.author == author)
    report = markbook.report(entry, filed_under)
    line = next(line for line in report.lines if author in line.authors)
    return Receipt(marked.code, line, report)


def who_is_left(report: Report) -> Words:
    """For a report that has a class list."""
    if report.missing:
        return _("Still to hand in: {names}.", names=series(report.missing))
    return _("Everyone is in.")


def handed_in(count: int) -> Words:
    return ngettext("{count} handed in", "{count} handed in", count)


class FromLink(Screen):
    """Where a phone's own camera leads."""

    title = _("Take in work")
    parent = links.ASSIGNMENTS

    def open(self) -> None:
        self.take(self.route.get("w"))

    def take(self, hand_in: str) -> None:
        self.result: Receipt | Refusal | None = None
        take_in(self, hand_in, self._show)

    def _show(self, result: Receipt | Refusal) -> None:
        self.result = result
        self.app.sound("wrong" if isinstance(result, Refusal) else "win")
        self.app.announce(_headline(result))
        if isinstance(result, Receipt):
            self.app.set_link(links.results_link(result.code))

    def view(self) -> Node:
        result = self.result
        if result is None:
            return div(".waiting", role="status")[p(".lead")[_("Playing the moves again…")]]
        if isinstance(result, Refusal):
            return div("#not-taken.panel.stack.narrow")[
                p(".lead")[result.reason],
                link_button(_("Results"), links.ASSIGNMENTS, kind="primary", picture="check"),
            ]
        report = result.report
        return div("#receipt.panel.stack.narrow.receipt")[
            icon("check"),
            h2[_headline(result)],
            p[handed_in(len(report.lines))],
            p[who_is_left(report)] if report.has_list else None,
            p(".soft")[_("It is kept on this device, in this browser.")],
            link_button(_("Results"), links.results_link(result.code), kind="primary"),
        ]


def _headline(result: Receipt | Refusal) -> Words:
    if isinstance(result, Refusal):
        return result.reason
    return _("Took in the work from {name}.", name=result.line.name)
