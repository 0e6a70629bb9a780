"""What a seat can be waited for. A computer player does each of these, and a hint advises on it."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from swapsolve.equations.bots.finder import Finder
from swapsolve.equations.match.match import Match
from swapsolve.equations.match.shake import Phase

Result = TypeVar("Result")


class Duties(ABC, Generic[Result]):
    def __init__(self, match: Match, seat: int, finder: Finder) -> None:
        self.match = match
        self.shake = match.shake
        self.position = match.shake.position
        self.seat = seat
        self.finder = finder

    def present_duty(self) -> Result | None:
        """None if the seat is not waited for."""
        duties = {
            Phase.PICKING: self._pick,
            Phase.GOAL: self._set_goal,
            Phase.NO_GOAL: self._answer_no_goal,
            Phase.MOVING: self._move_a_cube,
            Phase.SIDING: self._take_side,
            Phase.WRITING: self._write,
        }
        return duties[self.shake.phase]() if self.seat in self.shake.waiting_for else None

    @abstractmethod
    def _pick(self) -> Result: ...

    @abstractmethod
    def _set_goal(self) -> Result: ...

    @abstractmethod
    def _answer_no_goal(self) -> Result: ...

    @abstractmethod
    def _move_a_cube(self) -> Result: ...

    @abstractmethod
    def _take_side(self) -> Result: ...

    @abstractmethod
    def _write(self) -> Result: ...
