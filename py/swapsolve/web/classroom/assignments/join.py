"""Typing the code from the board."""

from htpy import Node, a, div, form, h2, li, p, section, small, strong, ul

from swapsolve.classroom.assignments.class_work import ClassWork
from swapsolve.classroom.assignments.links import join_link
from swapsolve.classroom.assignments.short_code import label_of, read_code, write_code
from swapsolve.core.messages import _, pgettext
from swapsolve.core.refusal import Refusal
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import field, submit_button

_EARLIER_SHOWN = 5
#: The box shows this many characters on the smallest phone.
_FITS_THE_BOX = 9
_MOST_ECHOED = 100


class Join(Screen):
    title = _("Class code")

    def open(self) -> None:
        #: Each earlier code, with who worked on it last.
        self.earlier: dict[str, str] = {}
        for work in ClassWork(self.profile).works():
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
            li(translate="no")[
                a(".kept", href=join_link(code))[strong[label_of(code)], " ", small[name]]
            ]
            for code, name in list(self.earlier.items())[:_EARLIER_SHOWN]
        ]
        echo = _("You typed {code}", code=strong(translate="no")[self.mistyped])
        return div(".stack.narrow")[
            form(".panel.stack.big-question", act(self.join))[
                field(
                    _("Type your teacher’s code"),
                    "code",
                    self.fields,
                    autocapitalize="characters",
                    dir="ltr",
                ),
                p(".mistyped-code")[echo] if self.mistyped else None,
                submit_button(pgettext("start", "Go"), picture="play"),
            ],
            section(".panel")[h2[pgettext("codes", "Earlier")], ul(".rows")[rows]]
            if rows
            else None,
        ]

    def join(self) -> None:
        self.app.go(join_link(write_code(read_code(self.fields.get("code", "")))))
