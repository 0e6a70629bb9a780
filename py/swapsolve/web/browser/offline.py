"""Whether the game is saved for use with the network off, and the other ways to keep it."""

from collections.abc import Callable
from typing import Literal, cast

from pyscript import window
from pyscript.ffi import create_proxy

from swapsolve.web.browser import handing
from swapsolve.web.browser.bridge import Js, when_settled

State = Literal["unavailable", "saving", "ready", "update"]
OriginKind = Literal["web", "lan", "file"]


class Offline:
    """A view of js/page/offline.js. `on_change` is called when `state` or `can_install` changes."""

    def __init__(self, on_change: Callable[[], None]) -> None:
        self._page = window.swapsolve.offline
        self._page.onChange = create_proxy(on_change)
        #: "lan" is plain HTTP from another computer, and "file" is the single file.
        self.origin_kind: OriginKind = self._page.originKind

    @property
    def state(self) -> State:
        """It is "update" when a newer version has been saved whole, and waits to be taken."""
        return cast(State, self._page.state)

    @property
    def can_install(self) -> bool:
        return bool(self._page.canInstall)

    def apply_update(self) -> None:
        """Reload the page on the newer version."""
        self._page.applyUpdate()

    def install(self) -> None:
        """Show the browser's offer to put the game on the home screen."""
        self._page.install()

    def save_single_file(self, then: Callable[[bool], None]) -> None:
        def save(file: Js) -> None:
            handing.download(file.name, file)
            then(True)

        when_settled(self._page.fetchSingleFile(), save, lambda _name: then(False))
