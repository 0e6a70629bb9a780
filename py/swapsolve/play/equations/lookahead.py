"""Works on the present mat while people think, so that a hint or a challenge comes at once."""

from swapsolve.equations.match.shake import Ending, Phase, Shake
from swapsolve.equations.rules.position import Challenge, Position
from swapsolve.play.equations.jobs import think_ahead
from swapsolve.play.host import BACKSTAGE, Host

#: The cubes finish sliding first, and a computer in turn gets the worker before this does.
_FIRST_WAIT = 0.5
_WAIT_BETWEEN = 0.05
#: About 20 seconds of work on one mat, to spare a battery.
_MOST_SLICES = 80


class Lookahead:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._position: Position | None = None
        self._open: list[Challenge] = []
        self._slices = 0

    def start(self, shake: Shake) -> None:
        self._host.after(_FIRST_WAIT, lambda: self._take_up(shake), key=BACKSTAGE)

    def stop(self) -> None:
        self._host.forget(BACKSTAGE)

    def _take_up(self, shake: Shake) -> None:
        if shake.position != self._position:
            self._position, self._slices = shake.position, 0
        self._open = _questions(shake)
        self._ask()

    def _ask(self) -> None:
        # With no worker, the work would hold up the page itself.
        may_go_on = self._slices < _MOST_SLICES and self._host.app.has_worker
        if may_go_on and self._position and self._open:
            self._slices += 1
            question = self._position, self._open[0]
            self._host.ask(
                think_ahead, *question, then=self._answered, otherwise=self._give_up, key=BACKSTAGE
            )

    def _answered(self, is_final: bool) -> None:
        """The questions that are still open take turns."""
        asked = self._open.pop(0)
        if not is_final:
            self._open.append(asked)
        if self._open:
            self._host.after(_WAIT_BETWEEN, self._ask, key=BACKSTAGE)

    def _give_up(self, _refusal: object) -> None:
        self._slices = _MOST_SLICES


def _questions(shake: Shake) -> list[Challenge]:
    if shake.phase is Phase.MOVING:
        return [Challenge.NEVER, *([] if shake.position.why_not_now() else [Challenge.NOW])]
    is_asked = shake.phase in (Phase.SIDING, Phase.WRITING) and shake.ending is not Ending.OBJECTION
    return [shake.challenge] if is_asked else []
