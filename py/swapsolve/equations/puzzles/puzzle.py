"""A puzzle with its answer key, so that judging an answer needs no solver."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from swapsolve.core.messages import _
from swapsolve.core.saved import Damaged, JsonObject, read, read_dict, read_list
from swapsolve.equations.bots.cube_moves import cube_moves
from swapsolve.equations.referee.goals import check_settable
from swapsolve.equations.referee.ruling import check
from swapsolve.equations.rules.position import (
    Challenge,
    Position,
    position_from_link,
    position_to_link,
    read_challenge,
)

LEVELS = range(1, 6)


class PuzzleKind(StrEnum):
    WRITE = "write"
    CALL = "call"
    SAFE = "safe"


KIND_TITLES = {
    PuzzleKind.WRITE: _("Write the Solution"),
    PuzzleKind.CALL: _("Now, Never or neither"),
    PuzzleKind.SAFE: _("Find the safe move"),
}


class Call(StrEnum):
    NOW = "now"
    NEVER = "never"
    NEITHER = "neither"


@dataclass(frozen=True)
class Puzzle:
    kind: PuzzleKind
    position: Position
    #: What `solution` answers. In a CALL puzzle, Now means that a Now would win.
    challenge: Challenge = Challenge.NEVER
    solution: str = ""
    #: It is proved that there is no Solution.
    impossible: bool = False
    #: Zero where it is not measured.
    level: int = 0
    #: For SAFE: each safe move, such as "7 required", with a Solution that it leaves.
    safe: Mapping[str, str] = field(default_factory=dict)
    #: For SAFE: each move that allows a Now, with the Now.
    nows: Mapping[str, str] = field(default_factory=dict)
    #: For SAFE: the moves that the solver did not settle. Any other move leaves no Solution.
    unsettled: tuple[str, ...] = ()

    @property
    def has_key(self) -> bool:
        """Only a position from a link can lack one."""
        return bool(self.solution) or self.impossible

    @property
    def right_call(self) -> Call:
        if self.impossible:
            return Call.NEVER
        return Call.NOW if self.challenge is Challenge.NOW else Call.NEITHER

    def to_json(self) -> JsonObject:
        data = {
            "kind": self.kind.value,
            "mat": position_to_link(self.position, self.challenge),
            "solution": self.solution,
            "impossible": self.impossible,
            "level": self.level,
            "safe": dict(self.safe),
            "nows": dict(self.nows),
            "unsettled": list(self.unsettled),
        }
        return {name: value for name, value in data.items() if value}

    @classmethod
    def from_json(cls, data: JsonObject) -> "Puzzle":
        kind, mat = read(data, "kind", str), read_dict(data, "mat", str)
        if kind not in list(PuzzleKind):
            raise Damaged(_("This kind of puzzle needs a newer version of the game."))
        puzzle = cls(
            PuzzleKind(kind),
            position_from_link(mat),
            read_challenge(mat.get("challenge", "")),
            read(data, "solution", str, ""),
            read(data, "impossible", bool, False),
            read(data, "level", int, 0),
            read_dict(data, "safe", str),
            read_dict(data, "nows", str),
            tuple(read_list(data, "unsettled", str)),
        )
        check_settable(puzzle.position.goal, puzzle.position.rules)
        return puzzle.checked()

    def checked(self) -> "Puzzle":
        if not self._key_fits():
            raise Damaged(_("The answer saved with this puzzle is damaged."))
        return self

    def _key_fits(self) -> bool:
        if self.solution and not check(self.solution, self.position, self.challenge).correct:
            return False
        if self.kind is PuzzleKind.SAFE:
            moves = {move.name(self.position.rules) for move in cube_moves(self.position)}
            return bool(self.solution and self.safe) and moves >= set(self.safe)
        return self.has_key or self.kind is PuzzleKind.WRITE
