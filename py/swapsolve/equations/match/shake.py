"""One shake, from the roll to the verdict. It keeps its whole story, for the review.

A cube is known by its place in `Shake.cubes`, and a player by their place among the seats.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from swapsolve.core.messages import Words
from swapsolve.equations.referee.goals import Laid
from swapsolve.equations.referee.ruling import Ruling
from swapsolve.equations.rules.cubes import Cubes
from swapsolve.equations.rules.position import ZONES, Challenge, Position, Zone
from swapsolve.equations.rules.rulesets import RuleSet


class Phase(Enum):
    PICKING = auto()
    GOAL = auto()
    #: The setter has declared No Goal, and the others agree or object.
    NO_GOAL = auto()
    #: All agreed, so the cubes are to be rolled again.
    REROLL = auto()
    MOVING = auto()
    SIDING = auto()
    WRITING = auto()
    OVER = auto()


class Ending(Enum):
    NOW = auto()
    NEVER = auto()
    FORCEOUT = auto()
    #: Somebody objected to No Goal.
    OBJECTION = auto()
    #: The match's time ran out, and the shake is not scored.
    STOPPED = auto()


class Placement(NamedTuple):
    seat: int
    cube: int
    zone: Zone
    is_bonus: bool = False


class Answer(NamedTuple):
    """What a writer handed in. With no Solution there is no ruling."""

    seat: int
    solution: str = ""
    ruling: Ruling | None = None
    #: The writer's own Goal, after an objection to No Goal.
    goal: str = ""

    @property
    def correct(self) -> bool:
        return self.ruling is not None and self.ruling.correct


class Penalty(NamedTuple):
    seat: int
    points: int
    reason: Words


class Clock(NamedTuple):
    """Whose time is running, in seconds of play."""

    #: None while everyone writes on paper.
    seat: int | None
    started: int
    ends: int

    @property
    def is_limited(self) -> bool:
        """A writer with no time limit has a clock too, which only says who is writing."""
        return self.ends > self.started


@dataclass(frozen=True)
class Shake:
    #: The match's rules, with the variations picked so far.
    rules: RuleSet
    players: int
    cubes: Cubes
    setter: int
    turn: int
    phase: Phase
    #: Who picked which variation.
    picks: tuple[tuple[int, str], ...] = ()
    goal: str = ""
    goal_cubes: tuple[Laid, ...] = ()
    placements: tuple[Placement, ...] = ()
    #: Who can be challenged: the last to set the Goal, declare No Goal or move.
    mover: int | None = None
    bonus_taken: bool = False
    ending: Ending | None = None
    challenger: int | None = None
    #: Who agrees with the challenger, or with the setter while No Goal is being answered.
    agreeing: tuple[int, ...] = ()
    disagreeing: tuple[int, ...] = ()
    #: Everyone who is asked for a Solution, in the order in which they write.
    writers: tuple[int, ...] = ()
    answers: tuple[Answer, ...] = ()
    on_paper: bool = False
    clock: Clock | None = None
    penalties: tuple[Penalty, ...] = ()

    def in_zone(self, zone: Zone) -> tuple[int, ...]:
        """The cubes in one area of the mat, in the order in which they came."""
        if zone is Zone.GOAL:
            return tuple(laid.place for laid in self.goal_cubes)
        if zone is Zone.RESOURCES:
            return self.resources
        return tuple(placed.cube for placed in self.placements if placed.zone is zone)

    @cached_property
    def resources(self) -> tuple[int, ...]:
        gone = {*self.in_zone(Zone.GOAL), *(placed.cube for placed in self.placements)}
        return tuple(cube for cube in range(len(self.cubes)) if cube not in gone)

    def cubes_at(self, cubes: Iterable[int]) -> Cubes:
        return tuple(self.cubes[cube] for cube in cubes)

    @property
    def position(self) -> Position:
        required, permitted, resources, forbidden = map(self.cubes_at, map(self.in_zone, ZONES))
        return Position(self.goal, required, permitted, resources, forbidden, self.rules)

    @property
    def challenge(self) -> Challenge:
        """What a Solution is judged by. An objector to No Goal may use any cube, as after Never."""
        if self.ending is Ending.NOW:
            return Challenge.NOW
        return Challenge.FORCEOUT if self.ending is Ending.FORCEOUT else Challenge.NEVER

    def after(self, seat: int) -> int:
        return (seat + 1) % self.players

    def seats_from(self, first: int) -> tuple[int, ...]:
        """Every seat, going round the table."""
        return tuple((first + step) % self.players for step in range(self.players))

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The seats that must act before the shake can go on. Any of them may go first."""
        if self.phase in (Phase.PICKING, Phase.GOAL, Phase.MOVING):
            return (self.turn,)
        if self.phase in (Phase.NO_GOAL, Phase.SIDING):
            spoken = {self.mover, self.challenger, *self.agreeing, *self.disagreeing}
            return tuple(seat for seat in self.seats_from(self.turn) if seat not in spoken)
        if self.phase is Phase.WRITING:
            return tuple(seat for seat in self.writers if self.answer_of(seat) is None)
        return ()

    def answer_of(self, seat: int) -> Answer | None:
        return next((answer for answer in self.answers if answer.seat == seat), None)
