"""Where a phone's own camera leads when the work is in several frames."""

from htpy import Node, div, h2, p

from swapsolve.classroom.scan import frames
from swapsolve.core.messages import _, listed
from swapsolve.core.saved import read_dict
from swapsolve.web.classroom.assignments.taking_in import FromLink

_MOST_LISTED = 5


class FromFrame(FromLink):
    def open(self) -> None:
        self.frame = frames.read_frame(self.route.link)
        # Each frame opens in a tab of its own, so those read so far are kept on the device.
        unfinished = read_dict(self.app.documents.fields("device"), "frames", dict[str, str])
        try:
            hand_in = frames.gather(unfinished, self.frame)
        finally:
            with self.app.documents.together():
                self.app.documents.save_fields("device", frames=unfinished)
        self.missing = [] if hand_in else frames.still_missing(unfinished, self.frame)
        if hand_in:
            self.take(hand_in)

    def view(self) -> Node:
        if not self.missing:
            return super().view()
        out_of, numbers = self.frame.out_of, listed(map(str, self.missing[:_MOST_LISTED]))
        return div("#more-frames.panel.stack.narrow")[
            h2[
                _(
                    "Keep going: {read} of {frames} read.",
                    read=out_of - len(self.missing),
                    frames=out_of,
                )
            ],
            p(".lead")[_("Still to scan: {numbers}.", numbers=numbers)],
            p[_("The arrow under the pupil’s code shows the next one, and holds it still.")],
        ]
