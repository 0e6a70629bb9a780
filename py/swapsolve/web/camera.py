"""What passes between a screen and the camera. A picture never does: only the text of QR codes."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

#: It must be loaded before the camera is opened.
READER_PACK = "qr-reader"


class NoCamera(Enum):
    #: Browsers keep the camera from a page that came over plain HTTP.
    INSECURE = auto()
    MISSING = auto()
    FORBIDDEN = auto()
    #: Another program has it, or it was unplugged.
    BUSY = auto()


class Lens(NamedTuple):
    #: Such a picture is shown as in a mirror, or it is hard to aim.
    faces_user: bool = False
    #: The id of the next camera in turn, if there is more than one.
    next_id: str = ""


class Watcher(NamedTuple):
    #: The id of the <video> that shows the picture.
    video_id: str
    opened: Callable[[Lens], None]
    #: Called again and again while a code stays in view.
    saw: Callable[[str], None]
    failed: Callable[[NoCamera], None]
