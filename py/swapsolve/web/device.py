"""What the app needs from the thing it runs on: a browser, or a stand-in under test."""

from collections.abc import Callable
from typing import Literal, NamedTuple, Protocol

from swapsolve.core.messages import Habits
from swapsolve.play.host import Sound
from swapsolve.storage.store import Storage
from swapsolve.web.camera import Watcher
from swapsolve.web.ui.board import Piece

Cancel = Callable[[], None]
Shared = Literal["shared", "cancelled", "failed"]

#: No file that the app reads is larger: a full backup is about the size of localStorage.
LARGEST_FILE = 8_000_000


class Platform(NamedTuple):
    #: Or any browser on iOS. They clear a site's storage after seven days without a visit.
    is_safari: bool = False
    is_ios: bool = False
    #: Opened from the Home Screen or Dock. With Safari, it has a store of its own, which is kept.
    is_installed: bool = False
    can_share_text: bool = False
    can_paste: bool = False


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

    def apply_update(self) -> None: ...

    def install(self) -> None: ...

    def save_single_file(self, then: Callable[[bool], None]) -> None:
        """Download the game as one file, which a page that is that file cannot do."""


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

    @property
    def platform(self) -> Platform: ...

    @property
    def browser_language(self) -> str:
        """The first of the browser's languages that the app has, or else English."""

    def now(self) -> float:
        """Seconds since 1970."""

    def steady_now(self) -> float:
        """Seconds that setting the date does not move, for timers. They restart with the page."""

    def today(self) -> str:
        """The local date, as 2030-01-31."""

    def after(self, seconds: float, callback: Callable[[], None]) -> Cancel: ...

    def after_paint(self, callback: Callable[[], None]) -> None: ...

    def show(self, page: Piece, title: str, *, new_screen: bool, focus: str | None) -> None: ...

    def text_after_caret(self, box_id: str) -> str:
        """Empty unless the player is in that box, or has just left it for an on-screen key."""

    def set_link(self, link: str, *, replace: bool) -> None:
        """Change the address without opening anything."""

    def set_theme(self, theme: str) -> None: ...

    def set_language(self, language: str) -> Habits:
        """Set the page's language and direction, also for the loader at the next visit."""

    def announce(self, text: str) -> None: ...

    def speak(self, text: str) -> None: ...

    def can_speak(self) -> bool: ...

    def play(self, sound: Sound) -> None: ...

    def copy(self, text: str, then: Callable[[bool], None]) -> None: ...

    def paste(self, then: Callable[[str | None], None]) -> None:
        """None if the player refuses. Like sharing, it needs a tap, and a `platform` that can."""

    def share_text(self, text: str, then: Callable[[Shared], None]) -> None: ...

    def download(self, name: str, text: str, media_type: str) -> None: ...

    def open_camera(self, watcher: Watcher, lens_id: str = "") -> Cancel:
        """With no id, the one that faces away. Cancelling switches it off."""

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
