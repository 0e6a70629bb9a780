"""Looking for a small machine that tells a row from every single card: a finite model."""

from collections.abc import Iterator, Sequence

from swapsolve.core.budget import Budget
from swapsolve.shapes.rules.cards import Equation
from swapsolve.shapes.solver.answer import lost
from swapsolve.shapes.solver.proofs.forms import Invariants, Machine, kinds_in
from swapsolve.shapes.solver.search.turns import Entrant, Search, in_turns

#: For each place, the arrows that are chosen so far.
Arrows = list[dict[str, int]]

MOST_PLACES = 9


def by_machine(
    row: str, equations: Sequence[Equation], budget: Budget, most_places: int = MOST_PLACES
) -> Search:
    """Machines of each size in turn, reading from either end."""
    for places in range(2, most_places + 1):
        builders = [_Builder(row, equations, places, end, budget) for end in (False, True)]
        yield from in_turns([Entrant(builder.search()) for builder in builders], budget)


class _Builder:
    """Chooses arrows one by one, draws those that the equations then force, and backtracks."""

    def __init__(
        self, row: str, equations: Sequence[Equation], places: int, from_right: bool, budget: Budget
    ) -> None:
        stride = -1 if from_right else 1
        self._row = row[::stride]
        self._sides = [(left[::stride], right[::stride]) for left, right in equations]
        self._kinds = kinds_in(row, equations)
        self._places = places
        self._from_right = from_right
        self._budget = budget

    def search(self) -> Search:
        waiting: list[Arrows] = [[{}]]
        while waiting:
            arrows = waiting.pop()
            if self._draw_forced(arrows) and not self._ends_like_one_card(arrows):
                gap = next(self._gaps(arrows), None)
                if gap is None:
                    yield lost(Invariants((Machine(tuple(arrows), self._from_right),)))
                    return
                waiting += self._choices(arrows, *gap)
            yield None

    def _gaps(self, arrows: Arrows) -> Iterator[tuple[int, str]]:
        for place, leaving in enumerate(arrows):
            for kind in self._kinds:
                if kind not in leaving:
                    yield place, kind

    def _choices(self, arrows: Arrows, place: int, kind: str) -> Iterator[Arrows]:
        for target in range(min(len(arrows) + 1, self._places)):
            chosen = [leaving.copy() for leaving in arrows]
            if target == len(arrows):
                chosen.append({})
            chosen[place][kind] = target
            yield chosen

    def _ends_like_one_card(self, arrows: Arrows) -> bool:
        place, unread = _walk(arrows, 0, self._row)
        return not unread and place in arrows[0].values()

    def _draw_forced(self, arrows: Arrows) -> bool:
        """Make both sides of each equation end alike from every place. False if they cannot."""
        changed = True
        while changed:
            changed = False
            self._budget.spend(6 + len(arrows) * len(self._sides) * 2 // 3)
            for place in range(len(arrows)):
                for left, right in self._sides:
                    one, one_unread = _walk(arrows, place, left)
                    other, other_unread = _walk(arrows, place, right)
                    unread = one_unread + other_unread
                    if not unread and one != other:
                        return False
                    if len(unread) == 1:
                        source, target = (one, other) if one_unread else (other, one)
                        arrows[source][unread] = target
                        changed = True
        return True


def _walk(arrows: Arrows, place: int, cards: str) -> tuple[int, str]:
    """Where the cards lead, and those left unread for want of an arrow."""
    for index, card in enumerate(cards):
        if card not in arrows[place]:
            return place, cards[index:]
        place = arrows[place][card]
    return place, ""
