"""Which numbers make some balances true, worked out exactly by elimination."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from swapsolve.balance.notation.cards import NUMBER, Balance, Number, Totals, exact, ratio


class Verdict(StrEnum):
    ONE = "one"
    NONE = "none"
    #: Any number works. In a pair, any number works for one letter, and the other follows from it.
    ALL = "all"


class Solutions(NamedTuple):
    """Equal for two sets of balances just when the same numbers make them true."""

    #: The reduced row echelon form, by each row's leading letter. A row's totals come to 0.
    rows: dict[str, Totals]

    @property
    def values(self) -> dict[str, Number]:
        """The letters that can have only one worth."""
        return {
            letter: -row.get(NUMBER, 0)
            for letter, row in sorted(self.rows.items())
            if letter and row.keys() <= {letter, NUMBER}
        }

    def verdict(self, letters: Iterable[str]) -> Verdict:
        if NUMBER in self.rows:
            return Verdict.NONE
        return Verdict.ONE if self.values.keys() >= set(letters) else Verdict.ALL


def solutions_of(*balances: Balance) -> Solutions:
    rows: dict[str, Totals] = {}
    for balance in balances:
        row = balance.difference
        for letter, known in rows.items():
            row = _without(row, letter, known)
        if not row:
            continue
        lead = max(row)
        if lead == NUMBER:
            return Solutions({NUMBER: {NUMBER: 1}})
        row = {name: ratio(amount, row[lead]) for name, amount in row.items()}
        rows = {letter: _without(known, lead, row) for letter, known in rows.items()} | {lead: row}
    return Solutions(rows)


def _without(row: Totals, letter: str, known: Totals) -> Totals:
    times = row.get(letter, 0)
    left = {name: row.get(name, 0) - times * known.get(name, 0) for name in row | known}
    return {name: exact(amount) for name, amount in left.items() if amount}
