"""The ways for a pupil to pass their work to the teacher."""

from htpy import Node, div, p, textarea

from swapsolve.classroom.assignments.hand_in import hand_in_file, write_hand_in
from swapsolve.classroom.assignments.work import Work
from swapsolve.core.messages import _
from swapsolve.web.classroom.downloads import file_name
from swapsolve.web.device import Shared
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button


class HandingIn:
    def __init__(self, screen: Screen, work: Work) -> None:
        self._app, self._work = screen.app, work
        self.code = write_hand_in(work)

    def view(self) -> Node:
        can_share = self._app.device.platform.can_share_text
        return div(".stack")[
            p[_("Send your teacher this code, or the file. Each holds all your moves.")],
            textarea("#hand-in.code", readonly=True, rows=4, aria_label=_("Hand-in code"))[
                self.code
            ],
            div(".cluster")[
                button(_("Share"), act(self.share_code), kind="primary", picture="share")
                if can_share
                else None,
                button(
                    _("Copy code"),
                    act(self.copy_code),
                    kind="plain" if can_share else "primary",
                    picture="copy",
                ),
                button(_("Save file"), act(self.save_file), picture="download"),
            ],
        ]

    def share_code(self) -> None:
        def tell(outcome: Shared) -> None:
            if outcome == "failed":
                failed = _("That could not be shared. Copy the code, or save the file.")
                self._app.run(lambda: self._app.notify(failed, tone="problem"))

        self._app.device.share_text(hand_in_file(self._work), tell)

    def copy_code(self) -> None:
        self._app.copy(self.code)

    def save_file(self) -> None:
        name = file_name(f"{self._work.name} {self._work.code[:9]}", "txt")
        self._app.device.download(name, hand_in_file(self._work), "text/plain")
        self._app.notify(_("Saved {name}.", name=name), tone="good")
