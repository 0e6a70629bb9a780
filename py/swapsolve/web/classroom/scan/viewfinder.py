"""The camera's picture, or why there is none."""

from collections.abc import Callable
from functools import partial

from htpy import Node, div, p, video

from swapsolve.core.messages import _
from swapsolve.web.camera import READER_PACK, Lens, NoCamera, Watcher
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button

_CAMERA, _VIDEO = "camera", "camera-picture"
_REASONS = {
    NoCamera.INSECURE: _(
        "Browsers allow the camera only at an https address, and this is not one. "
        "A phone’s own camera app can still read the codes."
    ),
    NoCamera.MISSING: _("This device has no camera that the browser can use."),
    NoCamera.FORBIDDEN: _(
        "This page may not use the camera. Allow it in the browser’s settings for this site."
    ),
    NoCamera.BUSY: _("The camera is not answering. Another app may be using it."),
}


class Viewfinder:
    def __init__(self, screen: Screen, saw: Callable[[str], None]) -> None:
        """`saw` is called many times a second, and nothing is redrawn after it."""
        self._screen, self._saw = screen, saw
        self._lens_id = ""
        self.lens: Lens | None = None
        self.trouble: NoCamera | None = None

    def start_camera(self) -> None:
        self.stop()
        self._screen.load(READER_PACK, self._open)

    def stop(self) -> None:
        self._screen.forget(READER_PACK, _CAMERA)
        self.lens = None

    def other_camera(self) -> None:
        self._lens_id = self.lens.next_id if self.lens else ""
        self.start_camera()

    def _open(self) -> None:
        run = self._screen.app.run
        watcher = Watcher(
            _VIDEO,
            lambda lens: run(partial(self._opened, lens)),
            self._saw,
            lambda cause: run(partial(self._failed, cause)),
        )
        self._screen.hold(_CAMERA, self._screen.app.device.open_camera(watcher, self._lens_id))

    def _opened(self, lens: Lens) -> None:
        self.lens, self.trouble = lens, None

    def _failed(self, cause: NoCamera) -> None:
        self.stop()
        self.trouble, self._lens_id = cause, ""
        self._screen.app.announce(_REASONS[cause])

    def view(self) -> Node:
        if self.trouble:
            again = button(_("Try again"), act(self.start_camera), picture="camera")
            return div("#no-camera.stack", data_cause=self.trouble.name.lower())[
                p(".problem")[_REASONS[self.trouble]],
                self.trouble is not NoCamera.INSECURE and div[again],
            ]
        lens = self.lens
        return div(
            "#viewfinder", class_=["viewfinder", {"is-mirrored": bool(lens and lens.faces_user)}]
        )[
            video(id=_VIDEO, autoplay=True, muted=True, playsinline=True, aria_hidden="true"),
            None if lens else p[_("Waiting for the camera. Allow it if the browser asks.")],
            button(_("Other camera"), act(self.other_camera), picture="camera")
            if lens and lens.next_id
            else None,
        ]
