"""A proof in a child's words. Each sentence says exactly what the checker has verified."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from swapsolve.shapes.rules.board import Board, cards_on
from swapsolve.shapes.rules.cards import Equation, card_name, colour_of, row_name, shape_of
from swapsolve.shapes.solver.proofs.forms import (
    SEEN,
    ClosedSet,
    Fact,
    Look,
    Machine,
    Proof,
    Rewriting,
    Tally,
    kinds_in,
)


class Point(NamedTuple):
    """One step of a reason."""

    text: str
    fact: Fact | None = None
    #: The cards that it speaks of, counted in reading order without gaps.
    marked: tuple[int, ...] = ()
    #: The single cards that it shows the game cannot end on.
    rules_out: str = ""


class Reason(NamedTuple):
    points: tuple[Point, ...]
    conclusion: str

    @property
    def headline(self) -> str:
        return self.points[0].text

    @property
    def text(self) -> str:
        return " ".join([*(point.text for point in self.points), self.conclusion])


def explain(
    board: Board, equations: Sequence[Equation], proof: Proof, letters: bool = False
) -> Reason:
    """Why the board cannot be won. With `letters`, shapes go by their letters."""
    if isinstance(proof, ClosedSet):
        return _closed_set_reason(board, proof)
    wording = _Wording(board, equations, letters)
    if isinstance(proof, Rewriting):
        return wording.rewriting(proof)
    points = tuple(map(wording.point, proof.facts))
    return Reason(points, _conclusion(proof.facts))


def _conclusion(facts: Sequence[Fact]) -> str:
    fact, *others = facts
    if others:
        these = "all of these" if others[1:] else "both"
        return f"No equation can change these facts, and no single card fits {these}."
    if isinstance(fact, Tally):
        return "No single card fits that." if fact.is_plain_count else "No single card scores that."
    if fact.pattern is None:
        return "No single card ends up there."
    return "No equation can change that, and it takes more than one card."


def _closed_set_reason(board: Board, proof: ClosedSet) -> Reason:
    if len(proof.boards) == 1:
        return Reason((Point("There is no move at all, forward or backward."),), "You are stuck.")
    things = "rows" if isinstance(board, str) else "layouts"
    text = f"Whatever you do, you can only ever make {len(proof.boards):,} different {things}."
    return Reason((Point(text),), "None of them is just one card.")


class _Wording:
    def __init__(self, board: Board, equations: Sequence[Equation], letters: bool) -> None:
        self._cards = cards_on(board)
        self._kinds = kinds_in(self._cards, equations)
        self._is_row = isinstance(board, str)
        self._letters = letters

    def rewriting(self, system: Rewriting) -> Reason:
        tidiest = system.value(self._cards)
        yours = row_name(tidiest, self._letters, ", ") if len(tidiest) <= 6 else "a long row"
        lined_up = "" if self._is_row else "Lay the cards in one row. "
        text = (
            f"{lined_up}Every row has one tidiest form, and no move changes it. "
            f"Yours tidies to {yours}."
        )
        return Reason((Point(text),), "No single card tidies to that.")

    def point(self, fact: Fact) -> Point:
        value = fact.value(self._cards)
        rules_out = "".join(kind for kind in self._kinds if fact.value(kind) != value)
        text, marked = self._tally(fact) if isinstance(fact, Tally) else self._machine(fact)
        return Point(text, fact, tuple(marked), rules_out)

    def _tally(self, tally: Tally) -> tuple[str, list[int]]:
        counted = "".join(kind for kind in self._kinds if tally.points.get(kind))
        total = Tally(tally.points).value(self._cards)
        if not tally.is_plain_count:
            return self._points(tally, total), []
        have = f"you have {total or 'none'}"
        # Only their sum stays the same, not the number of each.
        cards = self._plural(counted) + (" together" if len(self._names(counted)) > 1 else "")
        if not tally.modulus and counted == self._kinds:
            text = f"No equation changes how many cards there are, and {have}."
        elif not tally.modulus:
            text = f"No equation changes the number of {cards}, and {have}."
        else:
            always = f"Dividing by {tally.modulus} always leaves {total % tally.modulus}"
            if tally.modulus == 2:
                always = f"That number stays {'odd' if total % 2 else 'even'}"
            text = (
                f"The number of {cards} only changes in steps of {tally.modulus}, "
                f"and {have}. {always}."
            )
        return text, self._places_of(counted)

    def _points(self, tally: Tally, total: int) -> str:
        scoring: dict[int, str] = {}
        for kind, points in tally.points.items():
            scoring[points] = scoring.get(points, "") + kind
        scores = [f"{points} for {self._one(scoring[points])}" for points in sorted(scoring)]
        if tally.modulus:
            rule = (
                f"The total only changes in steps of {tally.modulus}. Yours is {total}, "
                f"so dividing by {tally.modulus} always leaves {total % tally.modulus}."
            )
        else:
            rule = f"Both sides of each equation score the same, so your total is always {total}."
        return f"Score {_listed(scores, 'and')}. {rule}".replace("-", "−")

    def _machine(self, machine: Machine) -> tuple[str, list[int]]:
        if machine.pattern is None:
            way = "from right to left" if machine.from_right else "from left to right"
            return (
                f"Start at place 1 and follow the cards {way} through this map. No move "
                f"changes where you end up: at place {machine.value(self._cards) + 1}."
            ), []
        look, these, those = machine.pattern
        if look is Look.FIRST:
            return self._end_card(these, those, machine.from_right)
        if look is Look.HAS and machine.value(self._cards) != SEEN:
            return f"No move can ever make {self._one(these)}.", []
        if look is Look.HAS:
            return f"There will always be {self._one(these)}.", self._places_of(these)
        pair = next(
            [first, second]
            for first, second in combinations(range(len(self._cards)), 2)
            if self._cards[first] in these and self._cards[second] in those
            if look is Look.BEFORE or second == first + 1
        )
        if look is Look.BEFORE and these == those:
            return f"There will always be two or more {self._plural(these)}.", pair
        where = "right after it" if look is Look.NEXT else "somewhere after it"
        return f"There will always be {self._one(these)} with {self._one(those)} {where}.", pair

    def _end_card(self, these: str, those: str, from_right: bool) -> tuple[str, list[int]]:
        end = ("last" if self._is_row else "corner") if from_right else "first"
        text = f"{end} card will always be {self._one(these)}."
        skipped = "".join(kind for kind in self._kinds if kind not in these + those)
        opening = f"Skip the {self._plural(skipped)}. Then the" if skipped else "The"
        return f"{opening} {text}", [self._places_of(these)[-1 if from_right else 0]]

    def _places_of(self, kinds: str) -> list[int]:
        return [place for place, card in enumerate(self._cards) if card in kinds]

    def _one(self, kinds: str) -> str:
        names = self._names(kinds)
        quoted = [f"“{name}”" if len(name) == 1 else name for name in names]
        return f"{'an' if names[0] == 'a' else 'a'} {_listed(quoted, 'or')}"

    def _plural(self, kinds: str) -> str:
        names = [
            name + ("’s" if len(name.split()[-1]) == 1 else "s") for name in self._names(kinds)
        ]
        return _listed(names, "and")

    def _names(self, kinds: str) -> list[str]:
        """The fewest names that cover just these kinds: "square" for squares of every colour."""
        if kinds == self._kinds and len(kinds) > 1:
            return ["card"]
        for trait, noun in ((shape_of, ""), (colour_of, " card")):
            values = sorted(set(map(trait, kinds)))
            if all(values) and set(kinds) == {k for k in self._kinds if trait(k) in values}:
                return [card_name(value, self._letters) + noun for value in values]
        return [card_name(kind, self._letters) for kind in kinds]


def _listed(words: Sequence[str], last_joint: str) -> str:
    return f"{', '.join(words[:-1])} {last_joint} {words[-1]}" if words[1:] else words[0]
