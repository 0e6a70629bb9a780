"""The screens for a link that cannot be opened and for an unexpected error."""

import sys
from typing import TYPE_CHECKING

from htpy import Node, div, p, textarea

from swapsolve.core.route import Route
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.controls import act, button, fold, link_button

if TYPE_CHECKING:
    from swapsolve.web.shell.app import App


class Unopened(Screen):
    title = "This link won’t open"

    def __init__(self, app: "App", reason: str) -> None:
        super().__init__(app, Route())
        self.reason = reason

    def view(self) -> Node:
        return div(".panel.stack.narrow")[
            p(".lead", role="alert")[self.reason],
            p(".soft")["Nothing has been changed. Ask for the link again, or pick a game."],
            div(".cluster")[link_button("Home", "#/", kind="primary", picture="home")],
        ]


class Crashed(Screen):
    title = "Something went wrong"

    def __init__(self, app: "App", report: str) -> None:
        super().__init__(app, Route())
        self.report = report

    def view(self) -> Node:
        return div("#crash.panel.stack.narrow")[
            p(".lead", role="alert")["That was our mistake, not yours. Your progress is safe."],
            div(".cluster")[
                button("Carry on", act("reopen"), kind="primary"),
                link_button("Home", "#/", picture="home"),
                button("Copy the report", act("copy", self.report), picture="copy"),
            ],
            fold(
                "report",
                "The report",
                textarea(".code", readonly=True, rows=12, aria_label="Error report")[self.report],
            ),
        ]


def crash_report(error: Exception, link: str) -> str:
    import traceback

    trace = "".join(traceback.format_exception(error))
    return f"Swap & Solve, Python {sys.version.split()[0]}\nAt {link[:500]}\n\n{trace}"
