"""The table's keyboard shortcuts, which depend on what there is to do."""

from swapsolve.equations.match.match import Match
from swapsolve.equations.match.shake import Phase
from swapsolve.web.equations.moving import MOVING_KEYS
from swapsolve.web.equations.table.scene import Task, task_of
from swapsolve.web.equations.writer import TYPING_KEYS
from swapsolve.web.shell.screen import Key

_ALWAYS = (
    Key("h", "Hint", "hint"),
    Key("z", "Undo", "undo"),
    Key("y", "Redo", "redo"),
    Key("k", "Pause, or go on", "pause"),
)


def keys_for(match: Match) -> tuple[Key, ...]:
    task, shake, people = task_of(match), match.shake, match.setup.people
    if task in (Task.SET_GOAL, Task.WRITE):
        return (*TYPING_KEYS, *_ALWAYS)
    if shake.phase is not Phase.MOVING or not people:
        return _ALWAYS
    seat = next(seat for seat in shake.seats_from(shake.turn) if seat in people)
    name, never = match.name(seat), shake.rules.never_label
    challenges = (
        Key("n", f"Now, for {name}", "challenge", (str(seat), "now")),
        Key("v", f"{never}, for {name}", "challenge", (str(seat), "never")),
    )
    return (*(MOVING_KEYS if task is Task.MOVE else ()), *challenges, *_ALWAYS)
