"""The screens for a link that is bad, empty or still loading, and for an unexpected error."""

import sys
from functools import partial

from htpy import Node, div, i, p, textarea

from swapsolve.core.messages import Words, _
from swapsolve.core.refusal import NothingYet
from swapsolve.core.route import Route
from swapsolve.web.shell.app import PACK_MISSING, App
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, fold, link_button


class Unopened(Screen):
    title = _("This link won’t open")

    def __init__(self, app: App, reason: Words) -> None:
        super().__init__(app, Route())
        self.reason = reason

    def view(self) -> Node:
        return div(".panel.stack.narrow")[
            p(".lead", role="alert")[self.reason],
            p(".soft")[_("Nothing has been changed. Ask for the link again, or pick a game.")],
            div(".cluster")[link_button(_("Home"), "#/", kind="primary", picture="home")],
        ]


class Empty(Screen):
    title = _("Nothing here yet")

    def __init__(self, app: App, why: NothingYet) -> None:
        super().__init__(app, Route())
        self._why = why

    def view(self) -> Node:
        way_on = link_button(self._why.label, self._why.link, kind="primary", picture="next")
        return div("#empty.panel.stack.narrow")[
            p(".lead")[self._why.reason], div(".cluster")[way_on]
        ]


class Loading(Screen):
    """Stands in for a screen while its pack is fetched."""

    def __init__(self, app: App, pack: str) -> None:
        super().__init__(app, Route())
        self.pack = pack
        self.failed = self._left = False

    def open(self) -> None:
        self.failed, self.title = False, _("Loading…")
        self.app.device.load_pack(self.pack, self._arrived)

    def forget(self, *keys: str) -> None:
        self._left = True

    def _arrived(self, came: bool) -> None:
        if not came:
            self.failed, self.title = True, _("Not loaded")
        if not self._left:
            self.app.run(self.app.reopen if came else partial(self.app.announce, PACK_MISSING))

    def view(self) -> Node:
        if not self.failed:
            return div("#loading.loader-pieces", role="img", aria_label=self.title)[i, i, i, i]
        return div("#not-loaded.panel.stack.narrow")[
            p(".lead")[PACK_MISSING],
            div(".cluster")[
                button(_("Try again"), act(self.open), kind="primary"),
                link_button(_("Home"), "#/", picture="home"),
            ],
        ]


class Crashed(Screen):
    title = _("Something went wrong")

    def __init__(self, app: App, report: str) -> None:
        super().__init__(app, Route())
        self.report = report

    def view(self) -> Node:
        return div("#crash.panel.stack.narrow")[
            p(".lead", role="alert")[_("That was our mistake, not yours. Your progress is safe.")],
            div(".cluster")[
                button(_("Carry on"), act(self.app.reopen), kind="primary"),
                link_button(_("Home"), "#/", picture="home"),
                button(_("Copy the report"), act(self.app.copy, self.report), picture="copy"),
            ],
            fold(
                "report",
                _("The report"),
                textarea(".code", readonly=True, rows=12, aria_label=_("Error report"))[
                    self.report
                ],
            ),
        ]


def crash_report(error: Exception, link: str) -> str:
    import traceback

    trace = "".join(traceback.format_exception(error))
    python = sys.version.split()[0]
    return f"Swap & Solve, Python {python}\nAt {link[:500]}\n\n{trace}"  # untranslated: a report
