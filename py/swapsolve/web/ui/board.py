"""The keyed board: a page is a tree of pieces, and a redraw touches only those that changed.

Mark a drawing function `@piece`, and it runs again only for new arguments. If its element has an
id, the browser also leaves that element alone until it changes.
"""

import re
from collections.abc import Callable, Hashable, Iterator
from contextvars import ContextVar
from functools import wraps
from typing import Any, NamedTuple, ParamSpec, TypeVar

from htpy import Node

from swapsolve.web.ui.markup import write

Arguments = ParamSpec("Arguments")
T = TypeVar("T")

_OPENING = re.compile(r'<([\w-]+)[^>]* id="([^"]+)"')


class Piece:
    """Drawn HTML, and the keyed pieces within it."""

    #: Empty if its element has none.
    id: str

    def __init__(self, node: Node) -> None:
        self.parts: list[str | Piece] = []
        write(node, self.parts, Piece)
        self.children: dict[str, Piece] = {}
        whole, outlined = [], []
        has_input = False
        for part in self.parts:
            if isinstance(part, Piece):
                whole.append(part.html)
                outlined.append(part.stand_in)
                self.children |= {part.id: part} if part.id else part.children
                has_input |= part.has_input
            else:
                whole.append(part)
                outlined.append(part)
        self.html: str = "".join(whole)
        #: The HTML with a stand-in for each child.
        self.outline = outline = "".join(outlined)
        opening = _OPENING.match(outline)
        tag, self.id = opening.groups() if opening else ("", "")
        self.stand_in: str = f'<{tag} id="{self.id}" data-kept></{tag}>' if tag else outline
        #: What is typed is not in the HTML, so an input that looks unchanged may not be.
        self.has_own_input = "<input" in outline or "<textarea" in outline or "<select" in outline
        self.has_input: bool = has_input or self.has_own_input

    def __html__(self) -> str:
        return self.html


class Patch(NamedTuple):
    id: str
    #: The element's new HTML. What is marked data-kept in it stays as it is.
    html: str


def patches(old: Piece, new: Piece) -> Iterator[Patch]:
    """What turns one drawing of an element into the next."""
    if old.outline != new.outline or new.has_own_input:
        yield Patch(new.id, _changes(old, new))
        return
    for name, child in new.children.items():
        if child.has_input or child is not old.children[name]:
            yield from patches(old.children[name], child)


def _changes(old: Piece, new: Piece) -> str:
    html = []
    for part in new.parts:
        if isinstance(part, str):
            html.append(part)
        elif not part.id:
            html.append(_changes(old, part))
        elif (was := old.children.get(part.id)) is None:
            html.append(part.html)
        elif was.html == part.html and not part.has_input:
            html.append(part.stand_in)
        else:
            html.append(_changes(was, part))
    return "".join(html)


class Board:
    """Draws one screen, and remembers its latest pieces."""

    #: A game's worth, so that a piece which comes back is ready.
    REMEMBERED = 3000

    def __init__(self) -> None:
        self.pieces: dict[Hashable, Piece] = {}
        #: Whether the last drawing left something `late` as it was.
        self.is_behind = False
        #: The arguments and result of each `late` function, in this drawing and in the last.
        self._late: dict[Hashable, tuple[object, Any]] = {}
        self._last_late = self._late
        self._is_hurried = False
        self._language = ""

    def keep_only(self, language: str) -> None:
        """Forget the pieces that were drawn in another language."""
        if language != self._language:
            self._language = language
            self.pieces.clear()
            self._late.clear()

    def draw(self, view: Callable[[], Node], *, hurried: bool = False) -> Piece:
        while len(self.pieces) > self.REMEMBERED:
            del self.pieces[next(iter(self.pieces))]
        self._is_hurried, self.is_behind = hurried, False
        self._last_late, self._late = self._late, {}
        token = _board.set(self)
        try:
            return Piece(view())
        finally:
            _board.reset(token)

    def latest(self, key: Hashable, arguments: object, make: Callable[[], T]) -> T:
        last = self._last_late.get(key)
        if last is None or last[0] != arguments:
            if last and self._is_hurried:
                self.is_behind = True
            else:
                last = arguments, make()
        self._late[key] = last
        made: T = last[1]
        return made


_board: ContextVar[Board | None] = ContextVar("board", default=None)


def piece(draw: Callable[Arguments, Node]) -> Callable[Arguments, Piece]:
    """The arguments must be hashable, and all that the drawing depends on.

    Pieces, messages and bound methods will do. A piece with an id is exactly one element.
    """

    @wraps(draw)
    def drawn(*args: Arguments.args, **named: Arguments.kwargs) -> Piece:
        pieces, key = (_board.get() or Board()).pieces, (draw, args, *named.items())
        found = pieces.get(key)
        if found is None:
            found = pieces[key] = Piece(draw(*args, **named))
        return found

    return drawn


def late(make: Callable[Arguments, T]) -> Callable[Arguments, T]:
    """For what can change one frame after a tap is answered, and moves nothing when it does.

    Until then the function gives its last result. A drawing may call it only once.
    """

    @wraps(make)
    def made(*args: Arguments.args, **named: Arguments.kwargs) -> T:
        return (_board.get() or Board()).latest(make, (args, named), lambda: make(*args, **named))

    return made
