"""Facts that a child can check on the equation cards, and the simplest set that rules out a win."""

from collections.abc import Iterator, Sequence
from itertools import chain, combinations, product

from swapsolve.core.budget import Budget
from swapsolve.shapes.rules.cards import Equation, colour_of, shape_of
from swapsolve.shapes.solver.proofs.forms import (
    SEEN,
    Fact,
    Invariants,
    Look,
    Machine,
    Pattern,
    Tally,
    kinds_in,
)

_OTHER, _MISSED = 2, 3
_MOST_FACTS = 3
_MODULI = (2, 3, 4, 5)

#: A fact, and how hard it is to follow.
Rated = tuple[float, Fact]


def simplest_facts(
    cards: str,
    equations: Sequence[Equation],
    budget: Budget,
    in_order: bool = True,
    with_floors: bool = False,
) -> Invariants | None:
    """The easiest proof by counts and patterns. In a rectangle, cards are not `in_order`."""
    kinds = kinds_in(cards, equations)
    easiest: dict[frozenset[str], Rated] = {}
    for effort, fact in chain(
        _tallies(kinds, equations, budget),
        _patterns(cards, kinds, equations, in_order, budget),
        _floors(cards, kinds, equations, budget) if with_floors else (),
    ):
        budget.spend(3 + len(kinds) + len(cards) // 8)
        value = fact.value(cards)
        ruled_out = frozenset(kind for kind in kinds if fact.value(kind) != value)
        if ruled_out and (ruled_out not in easiest or effort < easiest[ruled_out][0]):
            easiest[ruled_out] = effort, fact
    covers = (
        sorted((easiest[ruled_out] for ruled_out in chosen), key=lambda rated: rated[0])
        for chosen in _covers(list(easiest), len(kinds), budget)
    )
    best = min(covers, key=lambda cover: sum(effort for effort, _ in cover), default=None)
    return Invariants(tuple(fact for _, fact in best)) if best else None


def _covers(
    sets: Sequence[frozenset[str]], kinds: int, budget: Budget
) -> Iterator[tuple[frozenset[str], ...]]:
    for size in range(1, _MOST_FACTS + 1):
        for chosen in combinations(sets, size):
            budget.spend(1)
            if len(frozenset().union(*chosen)) == kinds:
                yield chosen


def trait_groups(kinds: str) -> list[list[str]]:
    """The kinds sorted by shape, and again by colour if they have one."""
    groupings = []
    for trait in (shape_of, colour_of):
        values = sorted({trait(kind) for kind in kinds} - {""})
        groupings.append(["".join(k for k in kinds if trait(k) == value) for value in values])
    return [groups for groups in groupings if groups]


def likely_sets(kinds: str, equations: Sequence[Equation]) -> list[str]:
    """Sets of kinds that a reason may well speak of, smallest first. The last is all of them."""
    named = ["".join(sorted(each)) for groups in trait_groups(kinds) for each in _unions(groups)]
    alike = [group for end in (0, -1) for group in _interchangeable(kinds, equations, end)]
    return sorted(dict.fromkeys([*named, *alike, *kinds]), key=len)


def _unions(groups: Sequence[str]) -> list[str]:
    sizes = range(1, len(groups) + 1)
    return ["".join(chosen) for size in sizes for chosen in combinations(groups, size)]


def _floors(
    cards: str, kinds: str, equations: Sequence[Equation], budget: Budget
) -> Iterator[Rated]:
    """Totals that change, but only by equations whose two sides both score enough."""
    for groups in trait_groups(kinds):
        for points in product(range(5), repeat=len(groups)):
            budget.spend(4 + 2 * len(equations))
            tally = Tally({k: p for group, p in zip(groups, points, strict=True) for k in group})
            scores = [(tally.value(left), tally.value(right)) for left, right in equations]
            lows = [min(sides) for sides in scores if sides[0] != sides[1]]
            if lows and (enough := min(tally.value(cards), *lows)):
                effort = (2 if tally.is_plain_count else 4) + sum(points) / 10
                yield effort, tally._replace(enough=enough)


def _tallies(kinds: str, equations: Sequence[Equation], budget: Budget) -> Iterator[Rated]:
    for groups in trait_groups(kinds):
        budget.spend(len(equations) * len(groups))
        changes = {
            tuple(sum(map(left.count, group)) - sum(map(right.count, group)) for group in groups)
            for left, right in equations
        }
        for modulus in (0, *_MODULI):
            scores = range(modulus) if modulus else range(-1, 5)
            kept = list(product(scores, repeat=len(groups)))
            for change in sorted(changes):
                budget.spend(len(kept))
                kept = [points for points in kept if _cancels(points, change, modulus)]
            for points in kept:
                by_kind = {k: p for group, p in zip(groups, points, strict=True) for k in group}
                tally = Tally(by_kind, modulus)
                effort = (1 if tally.is_plain_count else 4) + modulus + sum(map(abs, points)) / 10
                yield effort, tally


def _cancels(points: Sequence[int], change: Sequence[int], modulus: int) -> bool:
    total = sum(map(int.__mul__, points, change))
    return (total % modulus if modulus else total) == 0


def _patterns(
    cards: str, kinds: str, equations: Sequence[Equation], in_order: bool, budget: Budget
) -> Iterator[Rated]:
    for effort, pattern, from_right in _candidates(kinds, equations, in_order):
        budget.spend(6 + len(equations) // 8)
        machine = pattern_machine(pattern, kinds, from_right)
        is_seen = machine.value(cards) == SEEN
        # "There will never be a…" is the only absence that is easy to say.
        if (is_seen or pattern.look is Look.HAS) and all(
            machine.value(left, place) == machine.value(right, place)
            for left, right in equations
            for place in range(len(machine.arrows))
        ):
            share = (len(pattern.these) + len(pattern.those)) / len(kinds)
            yield effort + share / 2, machine


def _candidates(
    kinds: str, equations: Sequence[Equation], in_order: bool
) -> Iterator[tuple[float, Pattern, bool]]:
    """Patterns worth trying, each with its effort and whether it is read from the right."""
    firsts, lasts = (_interchangeable(kinds, equations, end) for end in (0, -1))
    for groups, from_right in [(lasts, True), (firsts, False)][: 1 + in_order]:
        for these in groups:
            others = "".join(kind for kind in kinds if kind not in these)
            yield 1, Pattern(Look.FIRST, these, others), from_right
    if in_order:
        for these, those in product(lasts, firsts):
            yield 2, Pattern(Look.NEXT, these, those), False
    for groups in trait_groups(kinds):
        sets = _unions(groups)
        for these in sets:
            yield 1.3, Pattern(Look.HAS, these), False
            yield 1.3, Pattern(Look.BEFORE, these, these), False
        for these, those in product(sets if in_order else (), repeat=2):
            yield 3, Pattern(Look.NEXT, these, those), False
            yield 3, Pattern(Look.BEFORE, these, those), False
            if set(these).isdisjoint(those):
                for from_right in (False, True):
                    yield 3.5, Pattern(Look.FIRST, these, those), from_right
                    yield 8, Pattern(Look.ODD, these, those), from_right


def _interchangeable(kinds: str, equations: Sequence[Equation], end: int) -> list[str]:
    """The kinds, grouped by which can take another's place at one end of a row."""
    group_of = {kind: kind for kind in kinds}
    for left, right in equations:
        joined = "".join(sorted(set(group_of[left[end]] + group_of[right[end]])))
        group_of.update(dict.fromkeys(joined, joined))
    return sorted(set(group_of.values()))


def pattern_machine(pattern: Pattern, kinds: str, from_right: bool = False) -> Machine:
    """A machine that ends at SEEN just when the cards show the pattern."""
    look, these, those = pattern
    start = dict.fromkeys(kinds, 0)
    seen = dict.fromkeys(kinds, SEEN)
    other = dict.fromkeys(kinds, _OTHER)
    arrows: tuple[dict[str, int], ...]
    if look is Look.HAS:
        arrows = start | dict.fromkeys(these, SEEN), seen
    elif look is Look.FIRST:
        arrows = start | dict.fromkeys(these, SEEN) | dict.fromkeys(those, _OTHER), seen, other
    elif look is Look.ODD:
        # The other place means an odd number so far, and the last one that the count was even.
        even = start | dict.fromkeys(these, _OTHER) | dict.fromkeys(those, _MISSED)
        odd = other | dict.fromkeys(these, 0) | dict.fromkeys(those, SEEN)
        arrows = even, seen, odd, dict.fromkeys(kinds, _MISSED)
    else:
        # The other place means that the first of the two cards has been passed.
        start |= dict.fromkeys(these, _OTHER)
        arrows = start, seen, (start if look is Look.NEXT else other) | dict.fromkeys(those, SEEN)
    return Machine(arrows, from_right, pattern)
