"""Hands text to the clipboard, the share sheet or a file, and takes it from the clipboard.

Safari allows these only during a tap, so each starts at once, and calls back later.
"""

from collections.abc import Callable

from pyscript import document, window

from swapsolve.web.browser.bridge import Js, plain, when_settled
from swapsolve.web.device import Shared

#: How long a file's bytes are kept for the browser to save them.
_DOWNLOAD_MS = 60_000


def copy(text: str, then: Callable[[bool], None]) -> None:
    if hasattr(window.navigator, "clipboard"):
        writing = window.navigator.clipboard.writeText(text)
    else:
        writing = window.Promise.resolve(_copy_by_selecting(text))
    when_settled(
        writing, lambda done: then(done is not False), lambda _name: then(_copy_by_selecting(text))
    )


def _copy_by_selecting(text: str) -> bool:
    """Plain HTTP, as from a teacher's laptop, has no `navigator.clipboard`."""
    focused = document.activeElement
    area = document.createElement("textarea")
    area.className, area.value, area.readOnly = "unseen", text, True
    document.body.append(area)
    area.select()
    copied = bool(document.execCommand("copy"))
    area.remove()
    focused.focus()
    return copied


def can_paste() -> bool:
    return hasattr(getattr(window.navigator, "clipboard", None), "readText")


def paste(then: Callable[[str | None], None]) -> None:
    when_settled(window.navigator.clipboard.readText(), then, lambda _name: then(None))


def text_file(name: str, text: str, media_type: str) -> Js:
    return window.File.new(window.Array.of(text), name, plain({"type": media_type}))


def can_share(text: str) -> bool:
    return hasattr(window.navigator, "canShare") and window.navigator.canShare(
        plain({"text": text})
    )


def share(text: str, then: Callable[[Shared], None]) -> None:
    when_settled(
        window.navigator.share(plain({"text": text})),
        lambda _nothing: then("shared"),
        lambda name: then("cancelled" if name == "AbortError" else "failed"),
    )


def download(name: str, blob: Js) -> None:
    link = document.createElement("a")
    link.href, link.download = window.URL.createObjectURL(blob), name
    link.click()
    window.setTimeout(window.URL.revokeObjectURL, _DOWNLOAD_MS, link.href)
