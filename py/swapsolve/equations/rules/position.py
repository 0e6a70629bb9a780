"""A mat as the referee and the solver see it, and its form in a link."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from swapsolve.core.messages import Words, _, alternatives, pgettext
from swapsolve.core.refusal import Refusal
from swapsolve.equations.rules.choices import added_variations, with_variations
from swapsolve.equations.rules.cubes import MOST_CUBES, Cubes, read_cubes, write_cubes
from swapsolve.equations.rules.rule_forms import rules_from_link, rules_to_link
from swapsolve.equations.rules.rulesets import CLASSIC, RuleSet


class Zone(StrEnum):
    RESOURCES = "resources"
    FORBIDDEN = "forbidden"
    PERMITTED = "permitted"
    REQUIRED = "required"
    GOAL = "goal"


ZONE_NAMES = {
    Zone.RESOURCES: pgettext("zone", "Resources"),
    Zone.FORBIDDEN: pgettext("zone", "Forbidden"),
    Zone.PERMITTED: pgettext("zone", "Permitted"),
    Zone.REQUIRED: pgettext("zone", "Required"),
    Zone.GOAL: pgettext("zone", "Goal"),
}
#: The zones whose cubes a Position lists. It holds the Goal as text.
ZONES = (Zone.REQUIRED, Zone.PERMITTED, Zone.RESOURCES, Zone.FORBIDDEN)


class Challenge(StrEnum):
    NOW = "now"
    NEVER = "never"
    FORCEOUT = "forceout"


@dataclass(frozen=True)
class Position:
    goal: str
    required: Cubes = ()
    permitted: Cubes = ()
    resources: Cubes = ()
    forbidden: Cubes = ()
    rules: RuleSet = CLASSIC

    def cubes_in(self, zone: Zone) -> Cubes:
        """The cubes in one of ZONES."""
        cubes: Cubes = getattr(self, zone)
        return cubes

    def with_cubes(self, zone: Zone, cubes: Cubes) -> "Position":
        changes: dict[str, Any] = {str(zone): cubes}
        return replace(self, **changes)

    def check_size(self) -> None:
        if sum(len(self.cubes_in(zone)) for zone in ZONES) > MOST_CUBES:
            raise Refusal(_("That is too many cubes: a mat holds at most {most}.", most=MOST_CUBES))

    def resource_allowance(self, challenge: Challenge) -> int:
        """How many cubes a Solution may take from Resources."""
        if challenge is Challenge.FORCEOUT:
            return 0
        if challenge is Challenge.NOW and not self.rules.open_now:
            return min(1, len(self.resources))
        return len(self.resources)

    def why_not_now(self) -> Words:
        """Why nobody may call Now on this mat, or "" if they may."""
        if len(self.resources) < 2:
            return _("Now needs two or more cubes in Resources.")
        if not (self.rules.open_now or self.required or self.permitted):
            return _("Now needs a cube in Required or Permitted.")
        return ""


def read_challenge(text: str) -> Challenge:
    name = text.strip().lower()
    try:
        return Challenge.NEVER if name == "impossible" else Challenge(name)
    except ValueError:
        raise Refusal(
            _(
                "“{text}” is no challenge: use {names}.",
                text=text[:20],
                names=alternatives(Challenge),
            )
        ) from None


def position_from_link(fields: Mapping[str, str]) -> Position:
    """The position in a link's decoded fields. `variation` lists its choices with commas.

    The Goal is taken as it stands: `check_position` says whether it could have been set.
    """
    choices = fields.get("variation", "").split(",")
    rules = with_variations(rules_from_link(fields.get("rules", "")), filter(str.strip, choices))
    required, permitted, resources, forbidden = (read_cubes(fields.get(one, "")) for one in ZONES)
    position = Position(fields.get("goal", ""), required, permitted, resources, forbidden, rules)
    position.check_size()
    return position


def position_to_link(position: Position, challenge: Challenge | None = None) -> dict[str, str]:
    """The fields that `position_from_link` reads, not yet encoded, without the empty ones."""
    plain_rules = replace(position.rules, variations=(), first_edition=False)
    fields = {
        "goal": position.goal,
        **{zone.value: write_cubes(position.cubes_in(zone)) for zone in ZONES},
        "challenge": challenge.value if challenge else "",
        "rules": "" if plain_rules == CLASSIC else rules_to_link(plain_rules),
        "variation": ",".join(added_variations(position.rules)),
    }
    return {name: text for name, text in fields.items() if text}
