"""The house rules that a player has saved, and the rule sets that they can choose from."""

from dataclasses import replace

from swapsolve.core.route import link_to
from swapsolve.equations.rules.rule_forms import rules_from_json, rules_to_json, rules_to_link
from swapsolve.equations.rules.rulesets import READY_MADE, RuleSet
from swapsolve.storage.profile import Profile
from swapsolve.storage.shelf import ShelfFormat

HOUSE = "#/equations/house"
HOUSE_RULES = ShelfFormat("house-rules", rules_from_json, rules_to_json)


def editor_link(rules: RuleSet, saved_as: str = "", owner: Profile | None = None) -> str:
    """With `saved_as`, saving replaces that set of the owner's."""
    by = owner.id if owner and saved_as else ""
    return link_to("equations/house", rules=rules_to_link(rules), saved=saved_as, by=by)


def play_link(rules_id: str) -> str:
    return link_to("equations/new", house=rules_id)


def own_rules(profile: Profile) -> dict[str, RuleSet]:
    """By id. Namesakes are told apart in their titles."""
    saved = profile.shelf(HOUSE_RULES).by_name()
    return {kept.id: replace(kept.value, own_title=name) for name, kept in saved.items()}


def rule_sets(profile: Profile) -> dict[str, RuleSet]:
    """The ready-made sets by name, and then the player's own by id."""
    return READY_MADE | own_rules(profile)
