"""The challenge buttons of a match: who may call, and asking which of them did."""

from collections.abc import Callable

from swapsolve.equations.match import moves
from swapsolve.equations.match.allowed import challenges_are_open, refuse, why_not_challenge
from swapsolve.equations.match.match import Match
from swapsolve.equations.match.shake import Phase
from swapsolve.equations.rules.position import Challenge
from swapsolve.play.equations.tasks import Task, next_to_act, task_of


class Calls:
    def __init__(self, play: Callable[[str], None], calling_changed: Callable[[], None]) -> None:
        self._play = play
        self._calling_changed = calling_changed

    def look_at(self, match: Match) -> None:
        self._match, seats = match, _challengers(match)
        #: For each challenge on offer, the people here who may call it.
        self.callers = {
            kind: [seat for seat in seats if _may_call(match, seat, kind)]
            for kind in (Challenge.NOW, Challenge.NEVER)
            if seats and (kind is Challenge.NEVER or match.shake.phase is Phase.MOVING)
        }
        #: The challenge that was tapped, while it is not known by whom.
        self.calling: Challenge | None = None

    def call(self, kind: Challenge) -> None:
        """Where several people could have tapped it, ask who did."""
        if len(self.callers.get(kind, [])) > 1:
            self.calling = kind
            self._calling_changed()
        else:
            self.call_in_turn(kind)

    def cancel_call(self) -> None:
        self.calling = None
        self._calling_changed()

    def call_in_turn(self, kind: Challenge) -> None:
        """For the person whose turn is next."""
        if seats := self.callers.get(kind) or _challengers(self._match):
            self.challenge(seats[0], kind)

    def challenge(self, seat: int, kind: Challenge) -> None:
        if not _may_call(self._match, seat, kind):
            refuse(why_not_challenge(self._match, seat, kind))
        self._play(moves.challenge(seat, kind))


def _challengers(match: Match) -> list[int]:
    """The people here who are offered the challenge buttons, the next in turn first."""
    shake, task = match.shake, task_of(match)
    if not challenges_are_open(shake) or task is Task.PASS_DEVICE:
        return []
    seats = [next_to_act(match)] if task is Task.WRITE else shake.seats_from(shake.turn)
    return [seat for seat in seats if seat is not None and seat in match.setup.people]


def _may_call(match: Match, seat: int, kind: Challenge) -> bool:
    """Where a challenge that is not allowed costs a point, knowing that is the player's job."""
    shake = match.shake
    if shake.rules.points.bad_challenge and shake.phase is Phase.MOVING:
        return seat != shake.mover and not shake.bonus_taken
    return not why_not_challenge(match, seat, kind)
