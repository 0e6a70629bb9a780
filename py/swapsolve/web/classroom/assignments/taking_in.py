"""Taking in one hand-in, as from a camera or a link."""

from collections.abc import Callable
from typing import NamedTuple

from swapsolve.classroom.assignments.jobs import Marked, mark_text
from swapsolve.classroom.assignments.markbook import Markbook
from swapsolve.classroom.assignments.report import Line, Report
from swapsolve.core.messages import Words, _, ngettext, series
from swapsolve.core.refusal import Refusal, or_refusal
from swapsolve.storage.documents import Trouble
from swapsolve.storage.versions import id_from
from swapsolve.web.shell.screen import Screen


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
