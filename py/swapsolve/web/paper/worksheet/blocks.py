"""Questions and answers as blocks of known height, so that pages are filled without measuring.

Heights are in millimetres, and agree with css/paper/worksheet.css. Text is reckoned in a wide font.
"""

from collections.abc import Iterable, Sequence
from textwrap import wrap
from typing import NamedTuple

from htpy import Node, div, p, small, span, strong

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


def text_height(*paragraphs: str) -> int:
    return LINE * sum(len(wrap(text, _LETTERS_PER_LINE)) for text in paragraphs)


def head(number: int, title: str, note: str = "") -> Block:
    words = p[strong[title], " ", small[note]]
    content = div(".question-head")[span(".question-number")[number], words]
    return Block(content, max(text_height(f"{title} {note}"), 7) + 2)


def framed(*parts: Block) -> Block:
    content = div(".question")[[part.content for part in parts]]
    return Block(content, _FRAME + sum(part.height for part in parts))


def room_beside(*parts: Block) -> float:
    """How much more would fit in one frame with these parts."""
    return PAGE_HEIGHT - _FRAME - sum(part.height for part in parts)


def in_columns(lines: Sequence[Node], line_height: float, columns: int) -> Block:
    """Lines that read down each column in turn."""
    depth = -(-len(lines) // columns)
    content = div(f".question-columns.across-{columns}")[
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
