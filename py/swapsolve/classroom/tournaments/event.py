"""A tournament and the changes that a teacher makes to it. A pupil is a place in its list."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from swapsolve.classroom.rosters.pupils import MOST_PUPILS, Pupil, pupil_name
from swapsolve.classroom.tournaments.clock import Clock
from swapsolve.core.keyboards import ordinary
from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal
from swapsolve.equations.match.scoring import match_points
from swapsolve.equations.rules.rulesets import MIDDLE

TABLE_SIZES = (2, 3)
MOST_ROUNDS = 20
NOT_A_SCORE = _("A score is a whole number, up to 999.")


class Table(NamedTuple):
    seats: tuple[int, ...]
    #: What each seat scored in its match, or None until it is entered.
    scores: tuple[int | None, ...]

    @classmethod
    def of(cls, *seats: int) -> "Table":
        return cls(seats, (None,) * len(seats))

    @property
    def is_blank(self) -> bool:
        return all(score is None for score in self.scores)

    @property
    def is_finished(self) -> bool:
        return None not in self.scores

    @property
    def points(self) -> dict[int, float]:
        """Each pupil's match points. There are none until every score is in."""
        scores = [score for score in self.scores if score is not None]
        if len(scores) < len(self.seats):
            return {}
        return dict(zip(self.seats, match_points(scores, MIDDLE.points), strict=True))


Round = tuple[Table, ...]


@dataclass(frozen=True)
class Tournament:
    pupils: tuple[Pupil, ...]
    table_size: int
    clock: Clock
    absent: frozenset[int] = frozenset()
    rounds: tuple[Round, ...] = ()

    @property
    def present(self) -> list[int]:
        return [pupil for pupil in range(len(self.pupils)) if pupil not in self.absent]

    @property
    def latest(self) -> Round:
        return self.rounds[-1] if self.rounds else ()

    @property
    def tables(self) -> Iterator[Table]:
        """Every table of every round."""
        return (table for tables in self.rounds for table in tables)

    @property
    def unfinished(self) -> dict[int, list[int]]:
        """The tables that lack a score, by round. Both are counted from 1."""
        lacking = {
            number: [at for at, table in enumerate(tables, 1) if not table.is_finished]
            for number, tables in enumerate(self.rounds, 1)
        }
        return {number: tables for number, tables in lacking.items() if tables}

    def are_teammates(self, one: int, other: int) -> bool:
        team = self.pupils[one].team
        return bool(team) and team == self.pupils[other].team

    def with_round(self, number: int, tables: Round) -> "Tournament":
        """Replace a round, counted from 0, or add the next."""
        return replace(self, rounds=(*self.rounds[:number], tables, *self.rounds[number + 1 :]))

    def with_score(self, number: int, pupil: int, score: int | None) -> "Tournament":
        def scored(table: Table) -> Table:
            pairs = zip(table.seats, table.scores, strict=True)
            return Table(table.seats, tuple(score if at == pupil else old for at, old in pairs))

        if not any(pupil in table.seats for each in self.rounds[number:][:1] for table in each):
            raise Refusal(_("That pupil has no table in this round now."))
        return self.with_round(number, tuple(map(scored, self.rounds[number])))

    def with_newcomer(self, name: str, team: str) -> "Tournament":
        """Add a pupil who was not on the list. They are absent until they are seated."""
        name = pupil_name(name)
        if any(name.casefold() == pupil.name.casefold() for pupil in self.pupils):
            raise Refusal(_("{name} is in this tournament already.", name=name))
        if len(self.pupils) >= MOST_PUPILS:
            raise Refusal(_("A tournament takes {most} pupils at most.", most=MOST_PUPILS))
        pupils = (*self.pupils, Pupil(name, team))
        return replace(self, pupils=pupils, absent=self.absent | {len(self.pupils)})


def read_score(text: str) -> int | None:
    """A typed score, which penalties can make negative. Nothing typed is no score."""
    plain = re.sub("[−–]", "-", "".join(ordinary(text[:40]).split()))
    if not plain:
        return None
    if not re.fullmatch(r"[+-]?[0-9]{1,3}", plain):
        raise Refusal(NOT_A_SCORE)
    return int(plain)
