"""Runs the camera, and has js/packs/qr-reader.js read its pictures."""

import asyncio
import time

from pyodide.ffi import JsException
from pyscript import document, window

from swapsolve.web.browser.bridge import Js, plain
from swapsolve.web.camera import Lens, NoCamera, Watcher
from swapsolve.web.device import Cancel

#: The rest between two readings. On a slow device it is as long as a reading, so taps get through.
_LEAST_REST_SECONDS = 0.06
_SIZE = {"width": {"ideal": 1280}, "height": {"ideal": 720}}
_CAUSES = {
    "NotAllowedError": NoCamera.FORBIDDEN,
    "SecurityError": NoCamera.FORBIDDEN,
    "NotFoundError": NoCamera.MISSING,
    "NotSupportedError": NoCamera.MISSING,
    "OverconstrainedError": NoCamera.MISSING,
}


class Camera:
    def __init__(self, watcher: Watcher) -> None:
        self._watcher = watcher
        self._stream: Js = None
        self._is_wanted = True

    def open(self, lens_id: str) -> Cancel:
        self._task = asyncio.ensure_future(self._run(lens_id))
        return self._close

    def _close(self) -> None:
        self._is_wanted = False
        for track in self._stream.getTracks() if self._stream else ():
            track.stop()

    async def _run(self, lens_id: str) -> None:
        cause = None
        try:
            cause = await self._start(lens_id)
            if not cause:
                await self._read_on()
        finally:
            if self._is_wanted:
                self._watcher.failed(cause or NoCamera.BUSY)
            # Permission may have come after the screen was left.
            self._close()

    async def _start(self, lens_id: str) -> NoCamera | None:
        devices = getattr(window.navigator, "mediaDevices", None)
        if not devices:
            return NoCamera.MISSING if window.isSecureContext else NoCamera.INSECURE
        which = {"deviceId": {"exact": lens_id}} if lens_id else {"facingMode": "environment"}
        try:
            self._stream = await devices.getUserMedia(plain({"video": {**_SIZE, **which}}))
        except JsException as error:
            return _CAUSES.get(error.name, NoCamera.BUSY)
        ids = [one.deviceId for one in await devices.enumerateDevices() if one.kind == "videoinput"]
        if self._is_wanted:
            self._watcher.opened(_lens(self._stream.getVideoTracks()[0].getSettings(), ids))
        return None

    async def _read_on(self) -> None:
        while self._is_wanted and self._stream.active:
            began = time.monotonic()
            if video := document.getElementById(self._watcher.video_id):
                if not video.srcObject or video.srcObject.id != self._stream.id:
                    video.muted, video.srcObject = True, self._stream
                for text in await window.swapsolve.readQrCodes(video):
                    if self._is_wanted:
                        self._watcher.saw(text)
            await asyncio.sleep(max(_LEAST_REST_SECONDS, time.monotonic() - began))


def _lens(settings: Js, ids: list[str]) -> Lens:
    own = getattr(settings, "deviceId", "")
    place = ids.index(own) if own in ids else 0
    next_id = ids[(place + 1) % len(ids)] if len(ids) > 1 else ""
    return Lens(getattr(settings, "facingMode", "") != "environment", next_id)
