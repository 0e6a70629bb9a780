"""The house rules that a player has saved, by name."""

from dataclasses import replace

from swapsolve.core.route import link_to
from swapsolve.equations.rules.rule_forms import rules_from_json, rules_to_link
from swapsolve.equations.rules.rulesets import RuleSet
from swapsolve.storage.profile import Profile
from swapsolve.storage.shelf import Shelf

HOUSE = "#/equations/house"


def editor_link(rules: RuleSet, saved_as: str = "", owner: Profile | None = None) -> str:
    """With `saved_as`, saving replaces that set of the owner's."""
    by = owner.id if owner and saved_as else ""
    return link_to("equations/house", rules=rules_to_link(rules), saved=saved_as, by=by)


def house_shelf(profile: Profile) -> Shelf:
    return profile.shelf("house-rules")


def own_rules(profile: Profile) -> dict[str, RuleSet]:
    # Merging two devices may have renamed a set, so the shelf's name is the one that counts.
    saved = house_shelf(profile).all(rules_from_json)
    return {name: replace(rules, own_title=name) for name, rules in saved.items()}
