"""What a player has chosen to drill, and its form in a link."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from swapsolve.core.messages import Message, _, alternatives
from swapsolve.core.refusal import Refusal
from swapsolve.equations.match.picks import on_the_list
from swapsolve.equations.puzzles.puzzle import PuzzleKind
from swapsolve.equations.rules.choices import added_variations, variation_named, with_variations
from swapsolve.equations.rules.rulesets import DIVISION_NAMES, READY_MADE, Division, RuleSet
from swapsolve.equations.rules.variations import Variation

KINDS = (PuzzleKind.WRITE, PuzzleKind.CALL)


class Plan(NamedTuple):
    division: Division = Division.ELEMENTARY
    #: Such as "sideways" and "base=8". They may clash, as no drill plays them all.
    choices: tuple[str, ...] = ()
    #: None mixes the kinds.
    kind: PuzzleKind | None = None

    @property
    def rules(self) -> RuleSet:
        return READY_MADE[self.division]

    @property
    def on_offer(self) -> list[str]:
        return [one for one in on_the_list(self.rules) if one not in self.rules.variations]

    def toggled(self, choice: str) -> "Plan":
        return self._replace(choices=tuple(sorted(set(self.choices) ^ {choice})))

    def in_division(self, division: Division) -> "Plan":
        offered = Plan(division).on_offer
        return Plan(division, tuple(one for one in self.choices if one in offered), self.kind)

    def to_link(self) -> dict[str, str]:
        fields = {"rules": self.division, "variation": ",".join(self.choices), "kind": self.kind}
        return {name: str(text) for name, text in fields.items() if text}

    @classmethod
    def from_link(cls, fields: Mapping[str, str]) -> "Plan":
        """A bare name such as "base" stands for every base that the division offers."""
        division, typed, kind = (
            "".join(fields.get(name, "").lower().split()).replace("×", "x")
            for name in ("rules", "variation", "kind")
        )
        names = list(filter(None, typed.split(",")))
        if division and division not in list(Division):
            raise Refusal(_no_such(division, DIVISION_NAMES))
        if kind and kind not in KINDS:
            raise Refusal(_no_such(kind, KINDS))
        plan = cls(Division(division) if division else _first_playing(names))
        choices: set[str] = set()
        for name in names:
            ways = [one for one in plan.on_offer if one.startswith(f"{name}=")]
            for way in ways or [name]:
                choices.update(added_variations(with_variations(plan.rules, [way])))
        return cls(plan.division, tuple(sorted(choices)), PuzzleKind(kind) if kind else None)

    @classmethod
    def of_variation(cls, variation: Variation) -> "Plan":
        return cls.from_link({"variation": variation.name})


def _first_playing(names: list[str]) -> Division:
    """The youngest division that plays the most of these variations."""
    variations = list(map(variation_named, names))
    leagues = (division for division in Division if division is not Division.BASIC)
    return max(leagues, key=lambda one: sum(one in each.divisions for each in variations))


def _no_such(text: str, names: Iterable[str]) -> Message:
    return _(
        "There are no drills for “{text}”. Use {names}.", text=text[:30], names=alternatives(names)
    )
