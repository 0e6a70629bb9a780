"""What the app needs from the thing it runs on: a browser, or a stand-in under test."""

from collections.abc import Callable
from typing import Literal, NamedTuple, Protocol

from swapsolve.storage.store import Storage
from swapsolve.web.ui.board import Piece

Cancel = Callable[[], None]
Sound = Literal["tap", "move", "wrong", "win", "tick"]

#: No file that the app reads is larger: a full backup is about the size of localStorage.
LARGEST_FILE = 8_000_000


class Upload(NamedTuple):
    name: str
    content: bytes


class Worker(Protocol):
    def send(self, request: bytes) -> None: ...

    def close(self) -> None: ...


class OfflineStatus(Protocol):
    @property
    def state(self) -> Literal["unavailable", "saving", "ready", "update"]: ...

    @property
    def can_install(self) -> bool: ...

    @property
    def origin_kind(self) -> Literal["web", "lan", "file"]: ...

    @property
    def single_file_url(self) -> str | None: ...

    def apply_update(self) -> None: ...

    def install(self) -> None: ...


class Device(Protocol):
    @property
    def storage(self) -> Storage: ...

    @property
    def tab_storage(self) -> Storage:
        """Lasts over a reload, for this tab alone."""

    @property
    def offline(self) -> OfflineStatus: ...

    @property
    def address(self) -> str:
        """The page's address, without the fragment."""

    def now(self) -> float:
        """Seconds since 1970."""

    def steady_now(self) -> float:
        """Seconds that setting the date does not move, for timers. They restart with the page."""

    def today(self) -> str:
        """The local date, as 2030-01-31."""

    def after(self, seconds: float, callback: Callable[[], None]) -> Cancel: ...

    def show(self, page: Piece, title: str, *, new_screen: bool, focus: str | None) -> None: ...

    def text_after_caret(self, box_id: str) -> str:
        """Empty unless the player is in that box, or has just left it for an on-screen key."""

    def set_link(self, link: str, *, replace: bool) -> None:
        """Change the address without opening anything."""

    def set_theme(self, theme: str) -> None: ...

    def announce(self, text: str) -> None: ...

    def speak(self, text: str) -> None: ...

    def can_speak(self) -> bool: ...

    def play(self, sound: Sound) -> None: ...

    def copy(self, text: str, then: Callable[[bool], None]) -> None: ...

    def download(self, name: str, text: str, media_type: str) -> None: ...

    def print(self) -> None: ...

    def toggle_fullscreen(self) -> None: ...

    def ask_for_lasting_storage(self) -> None: ...

    def report_error(self, report: str) -> None: ...

    def has_pack(self, name: str) -> bool: ...

    def load_pack(self, name: str, then: Callable[[bool], None]) -> None:
        """Fetch one of web/packs.py, and tell whether it came."""

    def pack_file(self, name: str) -> bytes:
        """A plain file of a loaded pack, by the last part of its path."""

    def start_worker(
        self, on_reply: Callable[[bytes], None], on_failure: Callable[[str], None]
    ) -> Worker: ...
