"""A lasting number for each card on the board, so that a redraw slides it and keeps its focus."""

from swapsolve.shapes.rules.board import Board, cards_on, cells, rearranged, width
from swapsolve.shapes.rules.game import State, Step
from swapsolve.shapes.rules.rectangle import GAP

#: Numbers are stored as characters, so that the rules can move them like cards.
_FIRST = 0x100


class Identities:
    def __init__(self, board: Board) -> None:
        laid = cells(board)
        labels = "".join(GAP if card == GAP else chr(_FIRST + at) for at, card in enumerate(laid))
        across = width(board)
        lines = tuple(labels[at : at + across] for at in range(0, len(labels), across))
        self._dealt: Board = labels if isinstance(board, str) else lines
        self._unused = _FIRST + len(laid)
        self._after: list[tuple[Step, Board]] = []

    def of(self, state: State) -> list[int]:
        """The number at each place. A swap's first new card has its first old card's number."""
        return [ord(label) - _FIRST for label in cells(self._labels(state))]

    def places(self, state: State) -> dict[int, int]:
        return {number: place for place, number in enumerate(self.of(state))}

    def first(self, state: State) -> int:
        return ord(cards_on(self._labels(state))[0]) - _FIRST

    def _labels(self, state: State) -> Board:
        count = state.step_count
        if count == 0:
            return self._dealt
        if count > len(self._after) or self._after[count - 1][0] is not state.last_step:
            for index, step in enumerate(state.steps):
                if index == len(self._after) or self._after[index][0] is not step:
                    del self._after[index:]
                    self._after.append((step, self._moved(step)))
        return self._after[count - 1][1]

    def _moved(self, step: Step) -> Board:
        before = self._after[-1][1] if self._after else self._dealt
        swap = step.move.swap
        fresh = range(self._unused, self._unused + len(swap.new) - 1)
        self._unused = fresh.stop
        new = cells(before)[swap.at] + "".join(map(chr, fresh))
        return rearranged(before, swap._replace(new=new))
