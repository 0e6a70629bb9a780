"""A pupil's work as a QR code. Longer work shows its frames in turn."""

from htpy import Node, div, output, p

from swapsolve.classroom.scan.frames import frames_of
from swapsolve.core.messages import _
from swapsolve.web.shell.screen import Screen
from swapsolve.web.shell.sharing import link_warning, qr_picture
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import icon_button

#: Long enough for a slow device to get two readings of each.
FRAME_SECONDS = 0.5
#: Past this many, a file is quicker.
_MANY_FRAMES = 20
_TURNING = "frames"


class WorkQr:
    def __init__(self, screen: Screen, hand_in: str) -> None:
        self._screen, device = screen, screen.app.device
        # Scan needs no address, and one that no phone could open would only make the code denser.
        self._address = "" if link_warning(device) else device.address.partition("?")[0]
        self._frames = frames_of(hand_in)
        self._at = 0
        screen.forget(_TURNING)
        if len(self._frames) > 1:
            self._turn_soon()

    def view(self) -> Node:
        start, text = self._frames[self._at]
        is_long = len(self._frames) > _MANY_FRAMES
        return [
            p(".soft")[
                _("This is a lot of work. Its file is quicker to hand in.")
                if is_long
                else _("Your teacher can scan this code.")
            ],
            div("#work-qr.work-qr")[
                qr_picture(self._address + start, text),
                self._turner() if len(self._frames) > 1 else None,
            ],
        ]

    def _turner(self) -> Node:
        """A phone's own camera needs each frame to stay still."""
        is_turning = self._screen.waiting(_TURNING)
        picture, label = ("pause", _("Pause")) if is_turning else ("play", _("Carry on"))
        place = _("{step} of {steps}", step=self._at + 1, steps=len(self._frames))
        return div(".cluster.centred")[
            icon_button(picture, label, act(self.pause_frames)),
            output(aria_live="off" if is_turning else None)[place],
            icon_button("next", _("Next"), act(self.next_frame, repeat=True)),
        ]

    def pause_frames(self) -> None:
        if self._screen.waiting(_TURNING):
            self._screen.forget(_TURNING)
        else:
            self._turn_soon()

    def next_frame(self) -> None:
        self._screen.forget(_TURNING)
        self._at = (self._at + 1) % len(self._frames)

    def _turn_soon(self) -> None:
        def turn() -> None:
            self.next_frame()
            self._turn_soon()

        self._screen.after(FRAME_SECONDS, turn, _TURNING)
