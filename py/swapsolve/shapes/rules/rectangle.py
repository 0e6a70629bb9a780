"""Cards in rows and columns, and how they close up after a swap.

Cards always rest against the bottom and the right, and no row or column is wholly empty.
"""

from collections.abc import Iterator, Sequence

from swapsolve.shapes.rules.cards import Equation

#: Equally long rows, from the top down.
Rectangle = tuple[str, ...]

GAP = "."
#: The most rows, and the most columns, in play.
MAX_SIDE = 6


def transposed(lines: Sequence[str]) -> Rectangle:
    """Columns for rows. Bottom and right change places, so a column move becomes a row move."""
    return tuple(map("".join, zip(*lines, strict=True)))


def trimmed(lines: Sequence[str]) -> Rectangle:
    """Without its empty rows and columns."""
    columns = transposed([line for line in lines if line.strip(GAP)])
    return transposed([column for column in columns if column.strip(GAP)])


def is_settled(rectangle: Rectangle) -> bool:
    return all(GAP not in line.lstrip(GAP) for line in rectangle + transposed(rectangle))


def fits_table(rectangle: Rectangle) -> bool:
    return len(rectangle) <= MAX_SIDE and len(rectangle[0]) <= MAX_SIDE


def swap_along(rectangle: Rectangle, row: int, column: int, count: int, new: str) -> Rectangle:
    """Put `new` for `count` cards of one row; close it to the right, then let the cards drop."""
    lines = list(rectangle)
    lines[row] = lines[row][:column] + new + lines[row][column + count :]
    return transposed(_packed(transposed(_packed(lines))))


def swap_down(rectangle: Rectangle, row: int, column: int, count: int, new: str) -> Rectangle:
    """Put `new` for `count` cards of one column; close it downward, then slide the cards right."""
    return transposed(swap_along(transposed(rectangle), column, row, count, new))


def neighbours(rectangle: Rectangle, equations: Sequence[Equation]) -> Iterator[Rectangle]:
    """Every rectangle that one move leads to, perhaps with repeats."""
    readings = [reading for equation in equations for reading in equation.readings]
    for down, lines in enumerate((rectangle, transposed(rectangle))):
        for index, line in enumerate(lines):
            for old, new in readings:
                at = line.find(old)
                while at >= 0:
                    after = swap_along(lines, index, at, len(old), new)
                    if fits_table(after):
                        yield transposed(after) if down else after
                    at = line.find(old, at + 1)


def _packed(lines: Sequence[str]) -> list[str]:
    """Each line's cards pushed to its end, in lines no longer than they need be."""
    cards = [line.replace(GAP, "") for line in lines]
    length = max(map(len, cards))
    return [line.rjust(length, GAP) for line in cards]
