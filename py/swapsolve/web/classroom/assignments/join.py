"""Typing the code from the board."""

from htpy import Node, a, div, form, h2, li, p, section, small, strong, ul

from swapsolve.classroom.assignments.assignment import read_assignment
from swapsolve.classroom.assignments.places import join_link
from swapsolve.classroom.assignments.satchel import Satchel
from swapsolve.core.refusal import Refusal
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import field, submit_button

_EARLIER_SHOWN = 5
#: The box shows this many characters on the smallest phone.
_FITS_THE_BOX = 9
_MOST_ECHOED = 100


class Join(Screen):
    title = "Class code"

    def open(self) -> None:
        #: Each earlier code, with who worked on it last.
        self.earlier: dict[str, str] = {}
        for work in Satchel(self.profile).works():
            self.earlier.setdefault(work.code, work.name)
        #: A refused code that is too long to be checked in the box.
        self.mistyped = ""
        self.app.focus("field-code")

    def refused(self, refusal: Refusal) -> None:
        super().refused(refusal)
        typed = self.fields.get("code", "")
        self.mistyped = typed.upper() if _FITS_THE_BOX < len(typed) <= _MOST_ECHOED else ""

    def view(self) -> Node:
        rows = [
            li[a(".kept", href=join_link(code))[strong[code], " ", small[name]]]
            for code, name in list(self.earlier.items())[:_EARLIER_SHOWN]
        ]
        return div(".stack.narrow")[
            form(".panel.stack.big-question", act("join"))[
                field("Type your teacher’s code", "code", self.fields, autocapitalize="characters"),
                p(".mistyped-code")["You typed ", strong[self.mistyped]] if self.mistyped else None,
                submit_button("Go", picture="play"),
            ],
            section(".panel")[h2["Earlier"], ul(".rows")[rows]] if rows else None,
        ]

    def on_join(self) -> None:
        self.app.go(join_link(read_assignment(self.fields.get("code", "")).code))
