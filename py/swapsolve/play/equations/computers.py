"""The computer players' turns: they think in the worker, and leave people time to challenge."""

from collections.abc import Callable
from functools import partial
from random import Random

from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal
from swapsolve.equations.match import moves
from swapsolve.equations.match.allowed import may_challenge, open_zones, pickable
from swapsolve.equations.match.match import Match
from swapsolve.equations.match.moves import Verb, read_move
from swapsolve.equations.match.rolls import goal_digits
from swapsolve.equations.match.shake import Phase
from swapsolve.equations.rules.cubes import faces
from swapsolve.play.equations.jobs import computer_move
from swapsolve.play.equations.tasks import seen_by
from swapsolve.play.host import Host

#: Seconds before a computer acts: long enough to follow what happened,
BRISK = 0.7
#: longer if its move would take away a person's chance to challenge,
PATIENT = 1.8
#: and longer still before it takes a challenge that a person could have.
CHALLENGE = 5.0


class Computers:
    def __init__(self, host: Host, play: Callable[[str], None]) -> None:
        self._host = host
        self._play = play
        self._keys: list[str] = []
        self._waited = 0.0
        self._choices: dict[int, str | None] = {}
        self._thinkers: list[int] = []
        self._move_delay = self._challenge_delay = BRISK

    def stop(self) -> None:
        while self._keys:
            self._host.forget(self._keys.pop())

    def think(self, match: Match, seed: str) -> None:
        """Ask each computer that may act. The seed keeps a reload from changing its luck."""
        self.stop()
        self._thinkers, self._choices, self._waited = _thinkers(match), {}, 0.0
        if not self._thinkers:
            return
        self._set_delays(match)
        for seat in self._thinkers:
            number = Random(f"{seed}:{seat}").getrandbits(31)
            self._host.ask(
                computer_move,
                seen_by(match, seat),
                seat,
                number,
                then=partial(self._chose, match, seat),
                otherwise=partial(self._could_not_think, match, seat),
                key=self._key(seat),
            )
        for delay in {self._move_delay, self._challenge_delay, PATIENT}:
            self._host.after(delay, partial(self._wait_ends, delay), key=self._key(delay))

    def _key(self, name: object) -> str:
        self._keys.append(f"computer-{name!r}")
        return self._keys[-1]

    def _set_delays(self, match: Match) -> None:
        self._move_delay = self._challenge_delay = BRISK
        is_moving = match.shake.phase is Phase.MOVING
        if is_moving and any(may_challenge(match, seat) for seat in match.setup.people):
            # Someone who needs longer clocks needs longer to challenge too.
            scale = self._host.app.preferences.clock_scale or 1
            self._move_delay, self._challenge_delay = PATIENT * scale, CHALLENGE * scale

    def _chose(self, match: Match, seat: int, move: str | None) -> None:
        self._choices[seat] = move or _plain_move(match, seat)
        self._act()

    def _could_not_think(self, match: Match, seat: int, _refusal: Refusal) -> None:
        if seat in match.shake.waiting_for:
            name = match.name(seat)
            self._host.app.notify(_("{name} could not think that through, and guessed.", name=name))
        self._chose(match, seat, None)

    def _wait_ends(self, delay: float) -> None:
        self._waited = max(self._waited, delay)
        self._act()

    def _act(self) -> None:
        ready = [move for seat in self._thinkers if (move := self._choices.get(seat))]
        challenges = [move for move in ready if read_move(move).verb in (Verb.NOW, Verb.NEVER)]
        # A computer that is slow to decide on a challenge does not hold up the one in turn.
        all_heard = len(self._choices) == len(self._thinkers) or self._waited >= PATIENT
        if challenges:
            if self._waited >= self._challenge_delay:
                self._play(challenges[0])
        elif ready and all_heard and self._waited >= self._move_delay:
            self._play(ready[0])


def _thinkers(match: Match) -> list[int]:
    """The computers that may act now: first the next that must, then any that may challenge."""
    shake, seats = match.shake, match.setup.seats
    waiting = [seat for seat in shake.waiting_for if seats[seat].is_computer]
    if shake.phase is not Phase.MOVING:
        return waiting[:1]
    others = [seat for seat in shake.seats_from(shake.turn)[1:] if seats[seat].is_computer]
    return waiting + [seat for seat in others if may_challenge(match, seat)]


def _plain_move(match: Match, seat: int) -> str | None:
    """A legal move that needs no thought, so that the match goes on."""
    shake = match.shake
    if seat not in shake.waiting_for:
        return None
    match shake.phase:
        case Phase.PICKING:
            return moves.pick(seat, pickable(shake)[0])
        case Phase.GOAL:
            digits = goal_digits(faces(shake.position.resources), shake.rules)
            return moves.goal(seat, min(digits)) if digits else moves.no_goal(seat)
        case Phase.MOVING:
            return moves.place(seat, shake.resources[0], open_zones(shake)[0])
        case Phase.WRITING:
            return moves.write(seat)
    return moves.side(seat, agree=True)
