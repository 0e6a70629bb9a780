"""Keeps the keyboard's focus where the player left it, and moves it with the arrow keys."""

from collections.abc import Iterator
from contextlib import contextmanager

from js import Array, document, getComputedStyle
from swapsolve.web.browser.bridge import Js, plain
from swapsolve.web.browser.caret import TEXT_BOX, CaretKeeper

_FOCUSABLE = (
    "a[href], button:not(:disabled, [aria-hidden]), input:not(:disabled), select, textarea, summary"
)
_GROUP = "[data-arrows]"
_STAY = plain({"preventScroll": True})


class FocusKeeper:
    def __init__(self, carets: CaretKeeper) -> None:
        self._carets = carets
        self._dialog_opener: Js = None

    def start_screen(self, wanted: str | None) -> None:
        self._dialog_opener = None
        _focus_first(wanted and document.getElementById(wanted), _dialog(), _main())

    @contextmanager
    def kept(self, wanted: str | None, had_dialog: bool, *, has_dialog: bool) -> Iterator[None]:
        focused = document.activeElement
        had_focus = bool(focused and focused.matches("#app *"))
        group = had_focus and focused.closest(_GROUP)
        earlier_members = group and group.querySelectorAll(_FOCUSABLE)
        name = focused.id if had_focus else ""
        after_caret = self._carets.text_after(wanted) if wanted else ""
        yield
        dialog = _dialog() if has_dialog else None
        asked_for = wanted and document.getElementById(wanted)
        if asked_for:
            asked_for.focus()
            # A redraw that fills a box loses the place of its caret.
            if asked_for.matches(TEXT_BOX):
                at = len(asked_for.value.removesuffix(after_caret))
                asked_for.setSelectionRange(at, at)
        elif dialog and not had_dialog:
            self._dialog_opener = focused
            _focus_first(dialog.querySelector("[data-autofocus]"), dialog)
        elif had_dialog and not dialog:
            _focus_first(self._dialog_opener, _suggested(), _main())
        elif had_focus and not focused.matches(":focus:not(:disabled)"):
            members = _members(group) if group and group.isConnected else []
            place = max(Array.from_(earlier_members).indexOf(focused), 0) if members else 0
            neighbour = members[min(place, len(members) - 1)] if members else None
            same = name and document.getElementById(name)
            _focus_first(focused, same, neighbour, dialog, _suggested(), _main())


def move_by_arrow(key: str) -> bool:
    """Move within the focused data-arrows group. False if the focus is in none."""
    focused = document.activeElement
    group = focused.closest(_GROUP)
    if not group or not focused.matches(_FOCUSABLE):
        return False
    members = _members(group)
    if key in ("ArrowUp", "ArrowDown"):
        target = _nearest_in_next_line(focused, members, 1 if key == "ArrowDown" else -1)
    else:
        here = members.index(focused)
        right = -1 if getComputedStyle(group).direction == "rtl" else 1
        places = {"ArrowLeft": here - right, "ArrowRight": here + right, "Home": 0, "End": -1}
        target = members[places[key] % len(members)]
    target.focus()
    return True


def _nearest_in_next_line(focused: Js, members: list[Js], direction: int) -> Js:
    origin = focused.getBoundingClientRect()
    distances = {}
    for place, member in enumerate(members):
        box = member.getBoundingClientRect()
        ahead = (box.y - origin.y) * direction
        if ahead > origin.height / 2:
            distances[place] = 3 * ahead + abs(box.x - origin.x)
    return members[min(distances, key=distances.__getitem__)] if distances else focused


def _members(group: Js) -> list[Js]:
    return list(group.querySelectorAll(_FOCUSABLE))


def _dialog() -> Js:
    return document.getElementById("dialog")


def _main() -> Js:
    return document.getElementById("main")


def _suggested() -> Js:
    return document.querySelector("#app [data-autofocus]")


def _focus_first(*candidates: Js) -> None:
    for candidate in candidates:
        if candidate and candidate.isConnected and not candidate.matches(":disabled, body"):
            candidate.focus(_STAY)
            if document.activeElement == candidate:
                return
