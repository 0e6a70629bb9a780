"""An assignment's code, large enough for the back of the room."""

from htpy import Node, div, p, span, strong

from swapsolve.classroom.assignments import places
from swapsolve.classroom.assignments.assignment import read_assignment
from swapsolve.web.shell.screen import Screen
from swapsolve.web.shell.sharing import link_warning, qr_code
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, icon_button, link_button
from swapsolve.web.ui.wording import counted


class Board(Screen):
    title = "Class code"
    parent = places.ASSIGNMENTS
    layout = "table"

    def open(self) -> None:
        self.assignment = read_assignment(self.route.get("code"))

    def toolbar(self) -> Node:
        return icon_button("fullscreen", "Full screen", act("fullscreen"))

    def view(self) -> Node:
        assignment, device = self.assignment, self.app.device
        code, groups = assignment.code, assignment.code.split("-")
        # A link to a file on this computer means nothing on a pupil's.
        is_online = device.offline.origin_kind != "file"
        length = {"is-long": len(groups) > 2, "is-very-long": len(groups) > 6}
        return div(".code-board")[
            div(".code-words")[
                p[
                    "Open ",
                    strong[device.address.removeprefix("https://")] if is_online else "the game",
                    ", tap ",
                    strong["Class code"],
                    " and type",
                ],
                p("#class-code", class_=["class-code", length])[
                    [[span[group], " "] for group in groups]
                ],
                p(".soft")[
                    f"{assignment.games} · {assignment.title} · ",
                    counted(len(assignment.tasks), "puzzle"),
                ],
                p(".soft")[warning] if is_online and (warning := link_warning(device)) else None,
            ],
            qr_code(device.address + places.join_link(code)) if is_online else None,
            div(".cluster.centred")[
                link_button("Results", places.results_link(code), kind="primary", picture="check"),
                button("Link", act("share"), picture="share") if is_online else None,
                link_button("Worksheet", places.worksheet_link(code), picture="print"),
                link_button("Try it", places.join_link(code), picture="play"),
            ],
        ]

    def on_share(self) -> None:
        self.app.share("Link for pupils", places.join_link(self.assignment.code))
