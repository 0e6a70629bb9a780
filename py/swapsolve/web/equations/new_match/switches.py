"""The rules that the new-match screen can switch on and off. The rest need house rules."""

from collections.abc import Mapping

from swapsolve.core.messages import Message, _
from swapsolve.equations.rules.house_rules import SETTINGS, setting_value, with_setting
from swapsolve.equations.rules.rulesets import CLASSIC, MIDDLE, READY_MADE, Division, RuleSet

#: The switches that stand for times. Any other is a path of SETTINGS.
_TIMES = {
    "clocks": ("clocks.goal", "clocks.first_turn", "clocks.turn", "clocks.write"),
    "late_never": ("clocks.forceout_challenge",),
}
#: The points on which leagues differ.
_LEAGUE = (
    "pick_variations",
    "order_of_operations",
    "bonus",
    "no_goal",
    "illegal_goal_stands",
    "side_by_writing",
    "late_never",
)
YEARS = ("odd_year", "even_year")


def switches_of(rules: RuleSet) -> list[str]:
    names = ["clocks", "open_now", *(_LEAGUE if rules.division else ())]
    if rules.division is Division.BASIC:
        names.remove("pick_variations")
    return [*names, *YEARS] if rules.division in (Division.ELEMENTARY, Division.MIDDLE) else names


def label_of(name: str) -> Message:
    own = {
        "clocks": _("Clocks"),
        "open_now": _("Open Now"),
        "late_never": _("Impossible in a forceout’s first minute"),
    }
    return own.get(name) or SETTINGS[name].label


def is_on(rules: RuleSet, name: str) -> bool:
    return any(setting_value(rules, path) for path in _TIMES.get(name, [name]))


def with_switches(rules: RuleSet, switches: Mapping[str, bool]) -> RuleSet:
    """Switches that these rules do not have are passed over."""
    for name in switches_of(rules):
        wanted = switches.get(name)
        if wanted is None or wanted == is_on(rules, name):
            continue
        if name not in _TIMES:
            rules = with_setting(rules, name, wanted)
            continue
        usual = (READY_MADE[rules.name], MIDDLE if rules.division else CLASSIC)
        timed = next(one for one in usual if is_on(one, name))
        for path in _TIMES[name]:
            rules = with_setting(rules, path, setting_value(timed, path) if wanted else 0)
    return rules


def switched_from(original: RuleSet, rules: RuleSet) -> dict[str, bool]:
    differing = (one for one in switches_of(rules) if is_on(rules, one) != is_on(original, one))
    return {name: is_on(rules, name) for name in differing}
