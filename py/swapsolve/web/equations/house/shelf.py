"""The house rules that a player has saved, by name."""

from dataclasses import replace

from swapsolve.equations.rule_forms import rules_from_json
from swapsolve.equations.rulesets import RuleSet
from swapsolve.progress.profile import Profile
from swapsolve.progress.shelf import Shelf

HOUSE = "#/equations/house"


def house_shelf(profile: Profile) -> Shelf:
    return profile.shelf("house-rules")


def own_rules(profile: Profile) -> dict[str, RuleSet]:
    # Merging two devices may have renamed a set, so the shelf's name is the one that counts.
    saved = house_shelf(profile).all(rules_from_json)
    return {name: replace(rules, title=name) for name, rules in saved.items()}
