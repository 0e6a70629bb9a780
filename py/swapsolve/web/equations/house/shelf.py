"""The house rules that a player has saved."""

from dataclasses import replace

from swapsolve.core.route import link_to
from swapsolve.equations.rules.rule_forms import rules_from_json, rules_to_json, rules_to_link
from swapsolve.equations.rules.rulesets import RuleSet
from swapsolve.storage.profile import Profile
from swapsolve.storage.shelf import Kind, Shelf

HOUSE = "#/equations/house"
HOUSE_RULES = Kind("house-rules", rules_from_json, rules_to_json)


def editor_link(rules: RuleSet, saved_as: str = "", owner: Profile | None = None) -> str:
    """With `saved_as`, saving replaces that set of the owner's."""
    by = owner.id if owner and saved_as else ""
    return link_to("equations/house", rules=rules_to_link(rules), saved=saved_as, by=by)


def house_shelf(profile: Profile) -> Shelf[RuleSet]:
    return profile.shelf(HOUSE_RULES)


def own_rules(profile: Profile) -> dict[str, RuleSet]:
    """By title. Namesakes are told apart in their titles."""
    saved = house_shelf(profile).by_name()
    return {name: replace(kept.value, own_title=name) for name, kept in saved.items()}
