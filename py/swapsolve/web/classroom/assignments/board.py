"""An assignment's code, large enough for the back of the room."""

from htpy import Node, div, p, span, strong

from swapsolve.classroom.assignments import links
from swapsolve.classroom.assignments.assignment import Assignment, read_assignment
from swapsolve.classroom.assignments.short_code import is_typeable
from swapsolve.core.messages import Message, _, ngettext, pgettext
from swapsolve.web.shell.screen import Screen
from swapsolve.web.shell.sharing import link_warning, qr_code
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, icon_button, link_button


class CodeBoard(Screen):
    title = _("Class code")
    parent = links.ASSIGNMENTS
    layout = "table"
    goes_back = True

    def open(self) -> None:
        self.assignment = read_assignment(self.route.get("code"))

    def toolbar(self) -> Node:
        return icon_button("fullscreen", _("Full screen"), act(self.app.fullscreen))

    def view(self) -> Node:
        device, code = self.app.device, self.assignment.code
        # A link to a file on this computer means nothing on a pupil's.
        is_online = device.offline.origin_kind != "file"
        warning = is_online and link_warning(device)
        return div(".code-board")[
            div(".code-words")[
                self._to_type(is_online) if is_typeable(code) else self._to_send(is_online),
                p(".soft")[description(self.assignment)],
                warning and p(".soft")[warning],
            ],
            is_online and qr_code(device.address + links.join_link(code)),
            div(".cluster.centred")[
                link_button(
                    _("Results"), links.results_link(code), kind="primary", picture="check"
                ),
                button(pgettext("noun", "Link"), act(self.share), picture="share")
                if is_online
                else button(_("Copy code"), act(self.copy), picture="copy"),
                link_button(_("Worksheet"), links.worksheet_link(code), picture="print"),
                link_button(_("Try it"), links.join_link(code), picture="play"),
            ],
        ]

    def _to_type(self, is_online: bool) -> Node:
        groups, tile = self.assignment.code.split("-"), strong[self.title]
        address = strong(translate="no")[self.app.device.address.removeprefix("https://")]
        length = {"is-long": len(groups) > 2, "is-very-long": len(groups) > 6}
        return [
            p[_("Open {address}, tap {tile} and type", address=address, tile=tile)]
            if is_online
            else p[_("Open the game, tap {tile} and type", tile=tile)],
            p("#class-code", class_=["class-code", length], translate="no", dir="ltr")[
                [[span[group], " "] for group in groups]
            ],
        ]

    def _to_send(self, is_online: bool) -> Node:
        if is_online:
            return p("#send-link")[_("This code is too long to type. Send your class the link.")]
        return p("#send-link")[_("This code is too long to type. Send it for pupils to paste.")]

    def share(self) -> None:
        self.app.share(_("Link for pupils"), links.join_link(self.assignment.code))

    def copy(self) -> None:
        self.app.copy(self.assignment.code)


def description(assignment: Assignment) -> Message:
    return ngettext(
        "{games} · {title} · {count} puzzle",
        "{games} · {title} · {count} puzzles",
        len(assignment.picks),
        games=assignment.games,
        title=assignment.title,
    )
