"""Knuth-Bendix completion, in which every rule remembers the moves that it stands for.

If the row tidies to what a single card tidies to, the rules used spell out a win. If the rules
become complete and it does not, they are a proof.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from swapsolve.core.budget import Budget
from swapsolve.shapes.rules.board import Swap
from swapsolve.shapes.rules.cards import Equation
from swapsolve.shapes.solver.proofs.forms import (
    LONGEST_TIDYING,
    MOST_TIDYING_STEPS,
    Order,
    Overgrown,
    Rewriting,
)

#: How many cards `tidy` looks at between two looks at the clock.
_BATCH = 500


class Rule(NamedTuple):
    left: str
    right: str
    #: Earlier rules that lead from left to right. An equation of the game needs none.
    uses: "tuple[Use, ...]"
    moves: int


class Use(NamedTuple):
    at: int
    rule: Rule
    backward: bool = False


def undone(uses: Sequence[Use]) -> list[Use]:
    return [Use(at, rule, not backward) for at, rule, backward in reversed(uses)]


def moves_in(uses: Sequence[Use]) -> int:
    return sum(use.rule.moves for use in uses)


def swaps_in(uses: Sequence[Use]) -> Iterator[Swap]:
    """The uses of rules, spelt out as moves of the game."""
    waiting = list(reversed(uses))
    while waiting:
        at, rule, backward = waiting.pop()
        if rule.uses:
            inner = undone(rule.uses) if backward else rule.uses
            waiting += [Use(at + use.at, use.rule, use.backward) for use in reversed(inner)]
        else:
            yield Swap(at, rule.right, rule.left) if backward else Swap(at, rule.left, rule.right)


class Completion:
    """A rewriting system on its way to being complete, which it may never be."""

    def __init__(self, equations: Sequence[Equation], order: Order, budget: Budget) -> None:
        self.order = order
        self._budget = budget
        self._rules: dict[str, Rule] = {}
        self._lengths: list[int] = []
        self._starting: dict[str, list[Rule]] = defaultdict(list)
        self._ending: dict[str, list[Rule]] = defaultdict(list)
        self._serial = count()
        #: A rule that is out of date stays in memory, as later ones are spelt out by it.
        self._stored = 0
        #: Rules to be put in, and pairs of rules that share some cards, the shortest first.
        self._unsettled: list[Rule] = [Rule(*each, (), 1) for each in reversed(equations)]
        self._overlaps: list[tuple[int, int, int, Rule, Rule]] = []

    @property
    def size(self) -> int:
        """A measure of its memory."""
        return self._stored + len(self._overlaps)

    @property
    def is_complete(self) -> bool:
        return not self._unsettled and not self._overlaps

    def system(self) -> Rewriting:
        lefts = sorted(self._rules, key=self.order.key)
        return Rewriting(tuple(Equation(left, self.tidy(left)[0]) for left in lefts), self.order)

    def tidy(self, row: str) -> tuple[str, list[Use]]:
        """The row when no rule fits any more, and the rules used on the way."""
        rules, lengths = self._rules, self._lengths
        uses = []
        end = looks = 0
        while end < len(row):
            end += 1
            looks += 1
            if looks == _BATCH:
                self._budget.spend(looks * (2 + len(lengths)) // 8)
                looks = 0
            for length in lengths:
                if length > end:
                    break
                if rule := rules.get(row[end - length : end]):
                    row = row[: end - length] + rule.right + row[end:]
                    end -= length
                    uses.append(Use(end, rule))
                    if len(row) > LONGEST_TIDYING or len(uses) > MOST_TIDYING_STEPS:
                        raise Overgrown
                    break
        self._budget.spend(3 + len(uses) + looks * (2 + len(lengths)) // 8)
        return row, uses

    def advance(self) -> None:
        """Settle one waiting rule or overlap."""
        if self._unsettled:
            rule = self._unsettled.pop()
            self._settle(rule.left, rule.right, [Use(0, rule)])
            return
        length, _, _, first, second = heapq.heappop(self._overlaps)
        if self._is_current(first) and self._is_current(second):
            at = length - len(second.left)
            one = first.right + second.left[len(first.left) - at :]
            other = first.left[:at] + second.right
            self._settle(one, other, [Use(0, first, backward=True), Use(at, second)])
        else:
            self._budget.spend(2)

    def _is_current(self, rule: Rule) -> bool:
        return self._rules.get(rule.left) is rule

    def _settle(self, one: str, other: str, between: list[Use]) -> None:
        left, to_left = self.tidy(one)
        right, to_right = self.tidy(other)
        if left != right:
            uses = undone(to_left) + between + to_right
            if self.order.key(left) < self.order.key(right):
                left, right, uses = right, left, undone(uses)
            self._add(Rule(left, right, tuple(uses), moves_in(uses)))

    def _add(self, rule: Rule) -> None:
        left = rule.left
        for outdated in [other for other in self._rules if left in other]:
            self._unsettled.append(self._rules.pop(outdated))
        self._rules[left] = rule
        self._lengths = sorted(set(map(len, self._rules)))
        self._stored += 5 + 2 * len(left) + len(rule.uses)
        self._budget.spend(20 + len(self._rules) // 10 + len(left))
        for shared in range(1, len(left)):
            self._starting[left[:shared]].append(rule)
            self._ending[left[-shared:]].append(rule)
        for shared in range(1, len(left)):
            seconds, firsts = self._starting[left[-shared:]], self._ending[left[:shared]]
            self._budget.spend(len(seconds) + len(firsts))
            for second in filter(self._is_current, seconds):
                self._note_overlap(rule, second, shared)
            for first in filter(self._is_current, firsts):
                if first is not rule:
                    self._note_overlap(first, rule, shared)

    def _note_overlap(self, first: Rule, second: Rule, shared: int) -> None:
        length = len(first.left) + len(second.left) - shared
        moves = first.moves + second.moves
        heapq.heappush(self._overlaps, (length, moves, next(self._serial), first, second))
