"""Questions and answers as blocks of known height, so that pages are filled without measuring.

Heights are in millimetres, and agree with css/paper/worksheet.css. Text is reckoned in a wide font.
"""

from collections.abc import Callable, Iterable, Sequence
from textwrap import wrap
from typing import Any, NamedTuple
from unicodedata import east_asian_width

from htpy import Node, div, p, small, span, strong

from swapsolve.classroom.assignments.task import Task
from swapsolve.core.messages import Words, sentences
from swapsolve.web.paper.printout import in_pages

#: Under a sheet's heading.
PAGE_HEIGHT = 232
#: Inside a block.
WIDTH = 178
LINE = 5
#: A line to write on.
RULED_LINE = 8

_LETTERS_PER_LINE = 78
#: A block's border, its padding and the gap below it.
_FRAME = 9


class Block(NamedTuple):
    content: Node
    height: float


class Paper(NamedTuple):
    """How a game goes on a worksheet. The module of the game's name calls one of these `PAPER`."""

    #: From its number, its task, the task's picture, and all the tasks on the worksheet.
    question: Callable[[int, Any, Node, Sequence[Task]], Block]
    #: From its number, its task, and what `solve` gave.
    answer: Callable[[int, Any, Any], list[Block]]
    #: A job for the worker, where the answer takes a search.
    solve: Callable[[Any], object] | None = None


def text_height(*paragraphs: Words) -> int:
    return LINE * sum(len(wrap(_at_width(text), _LETTERS_PER_LINE)) for text in paragraphs)


def _at_width(text: Words) -> str:
    """A Chinese character takes the room of two letters."""
    return "".join(one * 2 if east_asian_width(one) in "WF" else one for one in str(text))


def head(number: int, title: Words, note: Words = "") -> Block:
    words = p[strong[title], " ", small[note]]
    content = div(".question-head")[span(".question-number")[number], words]
    return Block(content, max(text_height(sentences(title, note)), 7) + 2)


def framed(*parts: Block) -> Block:
    content = div(".question")[[part.content for part in parts]]
    return Block(content, _FRAME + sum(part.height for part in parts))


def room_beside(*parts: Block) -> float:
    """How much more would fit in one frame with these parts."""
    return PAGE_HEIGHT - _FRAME - sum(part.height for part in parts)


def in_columns(lines: Sequence[Node], line_height: float, columns: int) -> Block:
    """Lines that read down each column in turn."""
    depth = -(-len(lines) // columns)
    content = div(f".question-columns.across-{columns}", dir="ltr")[
        [div[column] for column in in_pages(lines, depth)]
    ]
    return Block(content, depth * line_height)


def paged(blocks: Iterable[Block]) -> list[list[Node]]:
    pages: list[list[Node]] = []
    room = 0.0
    for block in blocks:
        if block.height > room:
            pages.append([])
            room = PAGE_HEIGHT
        pages[-1].append(block.content)
        room -= block.height
    return pages
