"""The table's keyboard shortcuts, which depend on what there is to do."""

from swapsolve.equations.cubes import FACES
from swapsolve.equations.play.match import Match
from swapsolve.equations.play.shake import Phase
from swapsolve.web.equations.table.scene import Task, task_of
from swapsolve.web.equations.writer import TYPING_KEYS
from swapsolve.web.screen import Key

_ALWAYS = (
    Key("h", "Hint", "hint"),
    Key("z", "Undo", "undo"),
    Key("y", "Redo", "redo"),
    Key("k", "Pause, or go on", "pause"),
)
_FACE_KEYS = {**{face: face for face in FACES}, "^": "*", "q": "√"}
_MOVING = (
    Key("7", "Pick a cube: any digit or sign, and Q for √", "select_face", ("7",)),
    *(Key(key, "", "select_face", (face,)) for key, face in _FACE_KEYS.items()),
    Key("f", "Move it to Forbidden", "place", ("forbidden",)),
    Key("p", "Move it to Permitted", "place", ("permitted",)),
    Key("r", "Move it to Required", "place", ("required",)),
)


def keys_for(match: Match) -> tuple[Key, ...]:
    task, shake, people = task_of(match), match.shake, match.setup.people
    if task in (Task.SET_GOAL, Task.WRITE):
        return (*TYPING_KEYS, *_ALWAYS)
    if shake.phase is not Phase.MOVING or not people:
        return _ALWAYS
    seat = next(seat for seat in shake.seats_from(shake.turn) if seat in people)
    challenges = (
        Key("n", f"Now, for {match.name(seat)}", "challenge", (str(seat), "now")),
        Key(
            "v",
            f"{shake.rules.never_label}, for {match.name(seat)}",
            "challenge",
            (str(seat), "never"),
        ),
    )
    return (*(_MOVING if task is Task.MOVE else ()), *challenges, *_ALWAYS)
