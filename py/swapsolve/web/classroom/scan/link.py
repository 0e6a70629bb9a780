"""Where a phone's own camera leads: a whole hand-in, or one frame of a long one."""

from htpy import Node, div, h2, p

from swapsolve.classroom.assignments import links
from swapsolve.classroom.scan import frames
from swapsolve.core.messages import Words, _, listed
from swapsolve.core.refusal import Refusal
from swapsolve.core.saved import read_dict
from swapsolve.web.classroom.assignments.taking_in import Receipt, handed_in, take_in, who_is_left
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.controls import link_button
from swapsolve.web.ui.icons import icon

_MOST_LISTED = 5


class FromLink(Screen):
    title = _("Take in work")
    parent = links.ASSIGNMENTS

    def open(self) -> None:
        self.result: Receipt | Refusal | None = None
        #: The frames that have yet to be read.
        self.missing: list[int] = []
        hand_in = self._add_frame() if "p" in self.route else self.route.get("w")
        if hand_in is not None:
            take_in(self, hand_in, self._show)

    def _add_frame(self) -> str | None:
        self.frame = frames.read_frame(self.route.link)
        # Each frame opens in a tab of its own, so those read so far are kept on the device.
        unfinished = read_dict(self.app.documents.fields("device"), "frames", dict[str, str])
        try:
            hand_in = frames.gather(unfinished, self.frame)
        finally:
            with self.app.documents.together():
                self.app.documents.save_fields("device", frames=unfinished)
        self.missing = [] if hand_in else frames.still_missing(unfinished, self.frame)
        return hand_in

    def _show(self, result: Receipt | Refusal) -> None:
        self.result = result
        self.app.sound("wrong" if isinstance(result, Refusal) else "win")
        self.app.announce(_headline(result))
        if isinstance(result, Receipt):
            self.app.set_link(links.results_link(result.code))

    def view(self) -> Node:
        result = self.result
        if self.missing:
            return self._more_frames()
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

    def _more_frames(self) -> Node:
        out_of, numbers = self.frame.out_of, listed(map(str, self.missing[:_MOST_LISTED]))
        read = out_of - len(self.missing)
        return div("#more-frames.panel.stack.narrow")[
            h2[_("Keep going: {read} of {frames} read.", read=read, frames=out_of)],
            p(".lead")[_("Still to scan: {numbers}.", numbers=numbers)],
            p[_("The arrow under the pupil’s code shows the next one, and holds it still.")],
        ]


def _headline(result: Receipt | Refusal) -> Words:
    if isinstance(result, Refusal):
        return result.reason
    return _("Took in the work from {name}.", name=result.line.name)
