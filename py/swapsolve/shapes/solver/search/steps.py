"""Turning a list of swaps into the rows that a player would see."""

from collections.abc import Iterable

from swapsolve.shapes.rules.board import Swap


def rows_of(row: str, swaps: Iterable[Swap]) -> tuple[str, ...]:
    """The rows that the swaps pass through, with any loop cut out."""
    rows = {row: None}
    for swap in swaps:
        row = row[: swap.at] + swap.new + row[swap.at + len(swap.old) :]
        if row in rows:
            while next(reversed(rows)) != row:
                rows.popitem()
        rows[row] = None
    return tuple(rows)


def shrinking_first(swaps: Iterable[Swap]) -> list[Swap]:
    """The same swaps, each shrinking one as early as it can be. That keeps the row short."""
    ordered: list[Swap] = []
    for swap in swaps:
        passed: list[Swap] = []
        while _growth(swap) < 0 and ordered and (exchanged := _exchanged(ordered[-1], swap)):
            ordered.pop()
            swap, later = exchanged
            passed.append(later)
        # Passing other shrinking swaps gains nothing, unless a growing one lay behind them.
        while passed and _growth(passed[-1]) < 0 and (back := _exchanged(swap, passed[-1])):
            passed.pop()
            earlier, swap = back
            ordered.append(earlier)
        ordered += [swap, *reversed(passed)]
    return ordered


def _growth(swap: Swap) -> int:
    return len(swap.new) - len(swap.old)


def _exchanged(first: Swap, second: Swap) -> tuple[Swap, Swap] | None:
    """Two swaps made the other way round, if the second needs no card that the first makes."""
    if second.at + len(second.old) <= first.at:
        return second, Swap(first.at + _growth(second), first.old, first.new)
    if second.at >= first.at + len(first.new):
        return Swap(second.at - _growth(first), second.old, second.new), first
    return None
