"""The keyed board: a page is a tree of pieces, and a redraw touches only those that changed.

Mark a drawing function `@piece`, and it runs again only for new arguments. If its element has an
id, the browser also leaves that element alone until it changes.
"""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextvars import ContextVar
from functools import cached_property, wraps
from typing import NamedTuple, ParamSpec

from htpy import BaseElement, Node, fragment

Arguments = ParamSpec("Arguments")

_OPENING = re.compile(r'<([\w-]+)[^>]*? id="([^"]+)"[^>]*>')
#: Stands for a piece within its parent's outline. Users' text is escaped, so it cannot hold one.
_STAND_IN = re.compile(r'<[\w-]+ id="([^"]+)" data-kept></[\w-]+>')
_INPUT = re.compile("<(input|textarea|select)")


class Piece:
    """Drawn HTML, with a stand-in for each keyed piece within it."""

    def __init__(self, node: Node) -> None:
        self.children: dict[str, Piece] = {}
        token = _parent.set(self)
        try:
            element = node if isinstance(node, BaseElement) else fragment[node]
            self.outline = "".join(element.iter_chunks())
        finally:
            _parent.reset(token)
        opening = _OPENING.match(self.outline)
        tag, self.id = opening.groups() if opening else ("", "")
        self._stand_in = f'<{tag} id="{self.id}" data-kept></{tag}>'
        #: Marked data-later, to be drawn a frame after the pieces have moved.
        self.can_wait = bool(opening and " data-later" in opening[0])
        #: What is typed is not in the HTML, so an input that looks unchanged may not be.
        self.has_own_input = bool(_INPUT.search(self.outline))
        within = [child.has_input for child in self.children.values()]
        self.has_input: bool = self.has_own_input or any(within)

    def __html__(self) -> str:
        parent = _parent.get()
        if parent is None:
            return self.html
        if not self.id:
            parent.children |= self.children
            return self.outline
        parent.children[self.id] = self
        return self._stand_in

    def iter_chunks(self, _context: object = None) -> tuple[str]:
        """htpy looks for this first, which spares it a slow check and a copy."""
        return (self.__html__(),)

    @cached_property
    def html(self) -> str:
        return _STAND_IN.sub(lambda found: self.children[found[1]].html, self.outline)


class SideBySide:
    """Many pieces as one child of an element: htpy takes several steps over each child."""

    def __init__(self, pieces: Iterable[Piece]) -> None:
        self._pieces = pieces

    def __html__(self) -> str:
        return "".join([each.__html__() for each in self._pieces])


class Patch(NamedTuple):
    id: str
    #: The element's new HTML. What is marked data-kept in it stays as it is.
    html: str
    can_wait: bool


def patches(old: Piece, new: Piece) -> Iterator[Patch]:
    """What turns one drawing of an element into the next."""
    if old.outline != new.outline or new.has_own_input:
        yield Patch(new.id, _changes(old, new), new.can_wait)
        return
    for name, child in new.children.items():
        if child.has_input or child is not old.children[name]:
            yield from patches(old.children[name], child)


def _changes(old: Piece, new: Piece) -> str:
    def filled(stand_in: re.Match[str]) -> str:
        was, now = old.children.get(stand_in[1]), new.children[stand_in[1]]
        if was is None:
            return now.html
        return stand_in[0] if was is now and not now.has_input else _changes(was, now)

    return _STAND_IN.sub(filled, new.outline)


class Board:
    """Draws one screen, and remembers its latest pieces."""

    #: A game's worth, so that a piece which comes back is ready.
    REMEMBERED = 3000

    def __init__(self) -> None:
        self._pieces: dict[Hashable, Piece] = {}
        self._language = ""

    def keep_only(self, language: str) -> None:
        """Forget the pieces that were drawn in another language."""
        if language != self._language:
            self._language = language
            self._pieces.clear()

    def draw(self, view: Callable[[], Node]) -> Piece:
        while len(self._pieces) > self.REMEMBERED:
            del self._pieces[next(iter(self._pieces))]
        token = _board.set(self)
        try:
            return Piece(view())
        finally:
            _board.reset(token)

    def recall(self, key: Hashable, draw: Callable[[], Node]) -> Piece:
        found = self._pieces.get(key)
        if found is None:
            found = self._pieces[key] = Piece(draw())
        return found


_board: ContextVar[Board | None] = ContextVar("board", default=None)
_parent: ContextVar[Piece | None] = ContextVar("parent", default=None)


def piece(draw: Callable[Arguments, Node]) -> Callable[Arguments, Piece]:
    """The arguments must be hashable, and all that the drawing depends on.

    Pieces, messages and bound methods will do. A piece with an id is exactly one element.
    """

    @wraps(draw)
    def drawn(*args: Arguments.args, **named: Arguments.kwargs) -> Piece:
        board = _board.get() or Board()
        return board.recall((draw, args, *named.items()), lambda: draw(*args, **named))

    return drawn
