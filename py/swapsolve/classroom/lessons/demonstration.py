"""A whiteboard demonstration: deals and moves, which each game's own rules turn into slides."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from swapsolve.balance.rules import game as balance
from swapsolve.core.messages import Message
from swapsolve.equations.bots.cube_moves import after_move, cube_moves
from swapsolve.equations.referee.ruling import check
from swapsolve.equations.rules.position import Challenge, Position, position_from_link
from swapsolve.shapes.rules import game as shapes


class Cubes(NamedTuple):
    """An Equations mat, and what has just been written for it."""

    position: Position
    challenge: Challenge = Challenge.NEVER
    #: Empty after a challenge that no Solution answers.
    written: str | None = None
    is_correct: bool = False


State = shapes.State | balance.State | Cubes


class Deal(NamedTuple):
    start: Callable[[Mapping[str, str]], State]
    play: Callable[[Any, str], State]
    fields: Mapping[str, str]


class Step(NamedTuple):
    #: For the class to read. Notation is in its arguments.
    says: Message
    moves: tuple[str, ...] = ()
    #: Laid out first. Without one, the step goes on from the last.
    deal: Deal | None = None
    #: A wrong line of working, which is shown and not played.
    slip: str = ""


class Slide(NamedTuple):
    says: Message
    state: State
    #: Whether it is the first of a deal.
    is_new: bool
    slip: str


def slides_of(steps: Iterable[Step]) -> Iterator[Slide]:
    for step in steps:
        if step.deal:
            play, state = step.deal.play, step.deal.start(step.deal.fields)
        for move in step.moves:
            state = play(state, move)
        yield Slide(step.says, state, bool(step.deal), step.slip)


def row(cards: str, equations: str) -> Deal:
    return Deal(shapes.start, shapes.play, {"row": cards, "equations": equations})


def scale(equation: str, look: str, kit: str = "all", cards: str = "") -> Deal:
    fields = {"equation": equation, "look": look, "kit": kit, "cards": cards}
    return Deal(balance.start, balance.play, fields)


def mat(goal: str, **zones: str) -> Deal:
    """Its moves are "7 required", "now 2+3" for a Solution, and "never" alone for there is none."""
    return Deal(_lay_cubes, _play_cubes, {"goal": goal, **zones})


def _lay_cubes(fields: Mapping[str, str]) -> Cubes:
    return Cubes(position_from_link(fields))


def _play_cubes(cubes: Cubes, move: str) -> Cubes:
    position, (first, _space, text) = cubes.position, move.partition(" ")
    if first in list(Challenge):
        challenge = Challenge(first)
        is_correct = bool(text) and check(text, position, challenge).correct
        return Cubes(position, challenge, text, is_correct)
    named = {each.name(position.rules): each for each in cube_moves(position)}
    return Cubes(after_move(position, named[move]))
