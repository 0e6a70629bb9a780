"""Moves and their short written form, such as `permit1 17` or, with its time, `95@now0`.

The form is `[SECONDS@]VERB[SEAT][:NOTE][ DETAIL]`. Seconds count play since the match began.
A roll's note is the edition of the rules that its shake is played by, and a Solution's is the kind
of ruling that it was given, as in `write1:correct 5x3`.
"""

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from swapsolve.core.messages import _
from swapsolve.core.refusal import Refusal
from swapsolve.equations.notation.tokens import LONGEST_EXPRESSION, TOO_LONG
from swapsolve.equations.rules.position import Challenge, Zone

#: A deal or a roll that names no edition is of the first.
EDITION = 2
#: Room for the time, the verb, the note and a Goal's cubes.
_LONGEST_MOVE = LONGEST_EXPRESSION + 150
_FORM = re.compile(
    r"(?:([0-9]{1,8})@)?([a-z]+)([0-9])?(?::([a-z0-9-]{1,20}))?(?: (.*))?", re.DOTALL
)


class Verb(StrEnum):
    ROLL = "roll"
    PICK = "pick"
    GOAL = "goal"
    NO_GOAL = "nogoal"
    BONUS = "bonus"
    FORBID = "forbid"
    PERMIT = "permit"
    REQUIRE = "require"
    NOW = "now"
    NEVER = "never"
    WITH = "with"
    AGAINST = "against"
    BEGIN = "begin"
    PAPER = "paper"
    PENCILS_DOWN = "down"
    WRITE = "write"
    LATE = "late"
    STOP = "stop"


ZONE_OF = {Verb.FORBID: Zone.FORBIDDEN, Verb.PERMIT: Zone.PERMITTED, Verb.REQUIRE: Zone.REQUIRED}
_VERB_OF = {zone: verb for verb, zone in ZONE_OF.items()}
_VERBS = frozenset(Verb)
#: These are made by the table as a whole, and name no seat.
TABLE_VERBS = frozenset({Verb.ROLL, Verb.PAPER, Verb.PENCILS_DOWN, Verb.LATE, Verb.STOP})


class Malformed(Refusal):
    """Text that is not a move at all."""


class NotAllowed(Refusal):
    """A move that the rules do not allow now."""

    kind = "illegal-move"


class Move(NamedTuple):
    verb: Verb
    seat: int = 0
    detail: str = ""
    #: None means at the same time as the move before.
    at: int | None = None
    note: str = ""

    def __str__(self) -> str:
        time = "" if self.at is None else f"{self.at}@"
        seat = "" if self.verb in TABLE_VERBS else self.seat
        detail = f" {self.detail}" if self.detail else ""
        note = f":{self.note}" if self.note else ""
        return f"{time}{self.verb}{seat}{note}{detail}"


def read_move(text: str) -> Move:
    if len(text) > _LONGEST_MOVE:
        raise Malformed(TOO_LONG)
    form = _FORM.fullmatch(text)
    if not form or form[2] not in _VERBS or (form[3] is None) != (form[2] in TABLE_VERBS):
        raise Malformed(_("“{text}” is not a move in Equations.", text=text[:30]))
    at, verb, seat, note, detail = form.groups()
    return Move(Verb(verb), int(seat or 0), detail or "", int(at) if at else None, note or "")


def read_cube(detail: str) -> int:
    if not re.fullmatch("[0-9]{1,2}", detail):
        raise Malformed(_("“{text}” is not the number of a cube.", text=detail[:30]))
    return int(detail)


def read_goal(detail: str) -> tuple[str, list[int]]:
    """The Goal's text, and the cubes to take first where several have the same face."""
    cubes, bar, text = detail.partition("|")
    if not bar:
        return detail, []
    return text, [read_cube(cube) for cube in cubes.split(",") if cube]


def stamped(move: str, seconds: int) -> str:
    return str(read_move(move)._replace(at=seconds))


def roll(faces: str) -> str:
    """Start the next shake. `faces` has one face for each cube, in the order of the rules' dice."""
    return str(Move(Verb.ROLL, detail=faces, note=str(EDITION)))


def pick(seat: int, choice: str) -> str:
    return str(Move(Verb.PICK, seat, choice))


def goal(seat: int, text: str, cubes: Iterable[int] = ()) -> str:
    preferred = ",".join(map(str, cubes))
    return str(Move(Verb.GOAL, seat, f"{preferred}|{text}" if preferred or "|" in text else text))


def no_goal(seat: int) -> str:
    return str(Move(Verb.NO_GOAL, seat))


def bonus(seat: int, cube: int) -> str:
    return str(Move(Verb.BONUS, seat, str(cube)))


def place(seat: int, cube: int, zone: Zone) -> str:
    return str(Move(_VERB_OF[zone], seat, str(cube)))


def challenge(seat: int, kind: Challenge) -> str:
    return str(Move(Verb(kind.value), seat))


def side(seat: int, agree: bool) -> str:
    """Agree or not with the challenger, or with the setter who declared No Goal."""
    return str(Move(Verb.WITH if agree else Verb.AGAINST, seat))


def begin(seat: int) -> str:
    """Lift the cover screen, which starts this writer's clock."""
    return str(Move(Verb.BEGIN, seat))


def write(seat: int, solution: str = "") -> str:
    """Hand in a Solution; none means "I have no Solution". After No Goal it needs "=Goal" too."""
    return str(Move(Verb.WRITE, seat, solution))


PAPER = str(Move(Verb.PAPER))
PENCILS_DOWN = str(Move(Verb.PENCILS_DOWN))
LATE = str(Move(Verb.LATE))
STOP = str(Move(Verb.STOP))
