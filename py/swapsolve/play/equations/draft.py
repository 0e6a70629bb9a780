"""A Goal or a Solution while it is being written, and which cubes it has spent so far."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import NamedTuple

from swapsolve.equations.notation.spending import cubes_spent, pick_cubes
from swapsolve.equations.notation.tokens import LONGEST_EXPRESSION
from swapsolve.equations.referee.ruling import solution_side
from swapsolve.equations.rules.cubes import Turn, face_label, plain
from swapsolve.equations.rules.meanings import Use
from swapsolve.equations.rules.position import Challenge, Position, Zone
from swapsolve.equations.rules.vocabulary import vocabulary_of
from swapsolve.play.equations.keypad import PadKey, keys_of, setter_keys, writer_keys
from swapsolve.play.equations.mat import Mat


class Draft(NamedTuple):
    text: str = ""
    #: Of cubes with the same face, those that the writer tapped.
    cubes: tuple[int, ...] = ()
    #: The writer's own reading of the Goal, with wild values and ! signs, if they gave one.
    goal: str = ""

    @property
    def equation(self) -> str:
        """What is handed in. A Goal typed after an = goes before one that was chosen."""
        is_read = self.goal and self.text.strip() and "=" not in plain(self.text)
        return f"{self.text}={self.goal}" if is_read else self.text

    def to_json(self) -> list[object]:
        reading = [self.goal] if self.goal else []
        return [self.text, *self.cubes, *reading] if self.text or reading else []

    @classmethod
    def from_json(cls, data: Sequence[object]) -> "Draft":
        """A draft is not worth a notice: a damaged one is read as far as it goes."""
        if not (data and isinstance(data[0], str)):
            return cls()
        text, *readings = [item[:LONGEST_EXPRESSION] for item in data if isinstance(item, str)]
        cubes = tuple(cube for cube in data if isinstance(cube, int))
        return cls(text, cubes, "".join(readings[:1]))


@dataclass(frozen=True)
class Pad:
    """What a writer has to write with."""

    mat: Mat
    #: What the Solution answers. None while a Goal is being set.
    challenge: Challenge | None = None
    #: The writer gives a Goal too, as "Solution = Goal".
    with_goal: bool = False

    @property
    def zones(self) -> list[Zone]:
        if self.challenge is None:
            return [Zone.RESOURCES]
        zones = [Zone.REQUIRED, Zone.PERMITTED]
        return zones if self.challenge is Challenge.FORCEOUT else [*zones, Zone.RESOURCES]

    @property
    def offered(self) -> list[int]:
        return [cube for zone in self.zones for cube in self.mat.zones[zone]]

    def uses(self, text: str) -> list[Use]:
        """A Goal that is only copied out, as in "2+3=5", spends nothing."""
        rules = self.mat.rules
        if "=" in plain(text) and not self.with_goal:
            side = solution_side(text, Position(self.mat.goal, rules=rules))
            text = plain(side).partition("=")[0]
        return cubes_spent(text, rules)

    def assigned(self, draft: Draft) -> list[tuple[int | None, Use]]:
        """A cube for each use in the text, or None where there is no such cube left."""
        offered, uses = self.offered, self.uses(draft.text)
        order = [cube for cube in dict.fromkeys([*draft.cubes, *offered]) if cube in offered]
        places = pick_cubes(uses, [self.mat.cubes[cube] for cube in order])
        cubes = [None if place is None else order[place] for place in places]
        return list(zip(cubes, uses, strict=True))

    def spent(self, draft: Draft) -> dict[int, Turn]:
        return {cube: use.turn for cube, use in self.assigned(draft) if cube is not None}

    def showing(self, draft: Draft) -> Mat:
        """The mat with the draft's cubes turned and, if it is a Goal, laid in the Goal."""
        mat, spent = self.mat, self.spent(draft)
        mat = replace(mat, turns={**mat.turns, **spent})
        if self.challenge is not None:
            return mat
        left = [cube for cube in mat.zones[Zone.RESOURCES] if cube not in spent]
        zones = {**mat.zones, Zone.RESOURCES: left, Zone.GOAL: list(spent)}
        return replace(mat, zones=zones, goal=draft.text)

    def rewritten(self, draft: Draft, text: str) -> Draft:
        draft = draft._replace(text=text[:LONGEST_EXPRESSION])
        return draft._replace(cubes=tuple(self.spent(draft)))

    def with_key(self, draft: Draft, key: str, tail: str = "") -> Draft:
        """The key goes in before `tail`: the end of the text, from the caret on."""
        head = draft.text.removesuffix(tail) + key
        return self.rewritten(draft, head[: LONGEST_EXPRESSION - len(tail)] + tail)

    def tapped(self, draft: Draft, cube: int, tail: str = "") -> Draft:
        """Write the cube or, if it is already spent and cannot be used again, take it back."""
        rules, face = self.mat.rules, self.mat.cubes[cube].face
        reuses = self.challenge and vocabulary_of(rules).effect.reuse_signs and not face.isdecimal()
        spent = self.spent(draft)
        if cube in spent and not reuses:
            return self._without(draft, cube)
        label = face_label(face, rules.power_label)
        return self.with_key(draft._replace(cubes=(*spent, cube)), label, tail)

    def erased(self, draft: Draft, tail: str = "") -> Draft:
        presses = self._presses(draft.text.removesuffix(tail))
        return self.rewritten(draft, "".join(presses[:-1]) + tail)

    def _without(self, draft: Draft, cube: int) -> Draft:
        """Drop the press that spent the cube, with the marks that turned it or its exponent."""
        place = [given for given, _ in self.assigned(draft)].index(cube)
        presses = self._presses(draft.text)
        counts = [0, *(len(self.uses(start)) for start in accumulate(presses))]
        # The last such press, as a Goal in front looks like a Solution until its = is typed.
        at = max(index for index, count in enumerate(counts) if count <= place)
        marks = [mark.spelling for mark in vocabulary_of(self.mat.rules).effect.marks]
        end = at + 1
        while end < len(presses) and counts[end + 1] == counts[end]:
            if not (presses[end] in marks or presses[end].isdecimal()):
                break
            end += 1
        others = tuple(other for other in self.spent(draft) if other != cube)
        return self.rewritten(draft._replace(cubes=others), "".join(presses[:at] + presses[end:]))

    def _presses(self, text: str) -> list[str]:
        """The text cut into what single keys would have typed."""
        spellings = [key.text for key in keys_of(self.mat.rules)]
        presses = []
        while text:
            press = max(filter(text.startswith, spellings), key=len, default=text[0])
            presses.append(press)
            text = text.removeprefix(press)
        return presses

    def meanings(self, draft: Draft) -> dict[str | None, list[PadKey]]:
        """The keys that a plain tap on a cube does not give, by the face that they spend."""
        rules = self.mat.rules
        faces = {self.mat.cubes[cube].face for cube in self.offered}
        found: dict[str | None, list[PadKey]] = {}
        written = f"{draft.text}={draft.goal}"
        for key in writer_keys(rules, written) if self.challenge else setter_keys(rules):
            is_plain = key.face and key.text == face_label(key.face, rules.power_label)
            if not is_plain and (key.face is None or key.face in faces):
                found.setdefault(key.face, []).append(key)
        return found
