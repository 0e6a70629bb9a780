"""A finished shake, turn by turn, and what is to be said of each turn once it is judged."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from swapsolve.equations.bots.safety import Safety, Standing
from swapsolve.equations.match.shake import Ending, Placement, Shake
from swapsolve.equations.rules.position import Challenge


class Moment(NamedTuple):
    """One turn: the Goal or a move, with any Bonus that came before it."""

    seat: int
    placements: tuple[Placement, ...]
    #: The shake with only the cubes that were moved by the end of this turn.
    shake: Shake


class Mark(StrEnum):
    SAFE = "safe"
    ALLOWED_NOW = "allowed a Now"
    MADE_IMPOSSIBLE = "made it impossible"
    STILL_IMPOSSIBLE = "still impossible"
    UNKNOWN = "not known"


class Comment(NamedTuple):
    mark: Mark
    #: What shows it. For a move that made it impossible, a Solution that the move spoiled.
    solution: str = ""
    #: A challenge that would have won here, and that nobody called.
    missed: Challenge | None = None

    @property
    def is_slip(self) -> bool:
        return self.mark not in (Mark.SAFE, Mark.UNKNOWN)


def moments(shake: Shake) -> list[Moment]:
    """The Goal comes first. A shake that ended on No Goal has none."""
    if not shake.goal:
        return []
    placements = shake.placements
    # The turn after the Goal is never the setter's, so the setter's Bonus came before the Goal.
    before_goal = int(
        bool(placements) and placements[0].is_bonus and placements[0].seat == shake.setter
    )
    turns = [(shake.setter, 0, before_goal)]
    for end, placed in enumerate(placements[before_goal:], before_goal + 1):
        # A player who runs out of time after a Bonus leaves a turn with no move.
        if not placed.is_bonus or end == len(placements) or placements[end].seat != placed.seat:
            turns.append((placed.seat, turns[-1][2], end))
    return [
        Moment(seat, placements[start:end], replace(shake, placements=placements[:end]))
        for seat, start, end in turns
    ]


def comment_on(shake: Shake, standings: Sequence[Standing | None], turn: int) -> Comment | None:
    """`standings` has one place for each moment. None until this turn and the last are judged."""
    standing = standings[turn]
    before = standings[turn - 1] if turn else Standing(Safety.SAFE)
    if standing is None or before is None:
        return None
    ending = shake.ending if turn == len(standings) - 1 else None
    if standing.safety is Safety.NOW:
        missed = None if ending is Ending.NOW else Challenge.NOW
        return Comment(Mark.ALLOWED_NOW, standing.solution, missed)
    if standing.safety is Safety.IMPOSSIBLE:
        was_too_late = ending is Ending.FORCEOUT and not shake.rules.clocks.forceout_challenge
        missed = None if ending is Ending.NEVER or was_too_late else Challenge.NEVER
        if before.safety is Safety.IMPOSSIBLE:
            return Comment(Mark.STILL_IMPOSSIBLE, missed=missed)
        return Comment(Mark.MADE_IMPOSSIBLE, before.solution, missed)
    return Comment(Mark.SAFE if standing.safety is Safety.SAFE else Mark.UNKNOWN, standing.solution)
