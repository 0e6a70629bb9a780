"""Rule sets in saves and links: a ready-made set's name, and what differs from it."""

import base64
import json
from collections.abc import Callable
from dataclasses import replace

from swapsolve.core.messages import _, series
from swapsolve.core.refusal import Refusal
from swapsolve.core.saved import Damaged, JsonObject, checked, compact, read, read_list
from swapsolve.equations.rules.choices import added_variations, with_variations
from swapsolve.equations.rules.cubes import Colour, Dice
from swapsolve.equations.rules.house_rules import (
    SETTINGS,
    changed_settings,
    check_playable,
    setting_value,
    stored_value,
    with_setting,
)
from swapsolve.equations.rules.rulesets import CLASSIC, READY_MADE, RuleSet

Check = Callable[[RuleSet], None]
_LONGEST_LINK = 4000


def ready_made(name: str) -> RuleSet:
    rules = READY_MADE.get(name.strip().lower())
    if rules is None:
        raise Refusal(
            _(
                "There are no rules called “{name}”. Use {names}.",
                name=name[:30],
                names=series(READY_MADE),
            )
        )
    return rules


def rules_to_json(rules: RuleSet) -> JsonObject:
    """For example {"name": "classic", "open_now": true, "clocks.write": 60}."""
    data: JsonObject = {"name": rules.name}
    if rules.own_title:
        data["title"] = rules.own_title
    data |= {path: stored_value(rules, path) for path in changed_settings(rules)}
    if rules.dice != READY_MADE[rules.name].dice:
        data["dice"] = [[dice.colour.value, dice.faces, dice.number] for dice in rules.dice]
    if added := added_variations(rules):
        data["variations"] = list(added)
    return data


def rules_from_json(data: object, check: Check = check_playable) -> RuleSet:
    """Refuses data that is damaged, from a newer version, or not playable."""
    rules = ready_made(read(data, "name", str))
    for path, value in checked(data, dict, "rules").items():
        if path == "title":
            rules = replace(rules, own_title=checked(value, str, path))
        elif path in SETTINGS:
            kind = type(setting_value(rules, path))
            rules = with_setting(rules, path, checked(value, kind, path))
        elif path == "dice":
            rules = replace(rules, dice=tuple(map(_read_dice, read_list(data, path, list))))
        elif path not in ("name", "variations"):
            raise Refusal(
                _("These rules set “{name}”, which needs a newer version.", name=str(path)[:30])
            )
    rules = with_variations(rules, read_list(data, "variations", str))
    check(rules)
    return rules


def _read_dice(item: list[object]) -> Dice:
    if len(item) != len(Dice._fields) or item[0] not in list(Colour):
        raise Damaged(_("The saved “dice” is missing or damaged."))
    colour, faces, number = item
    return Dice(Colour(str(colour)), checked(faces, str, "dice"), checked(number, int, "dice"))


def rules_to_link(rules: RuleSet) -> str:
    """A ready-made set's name; for house rules, then a dot and the changes as base64url JSON."""
    changes = rules_to_json(rules)
    del changes["name"]
    if not changes:
        return rules.name
    packed = base64.urlsafe_b64encode(compact(changes).encode())
    return f"{rules.name}.{packed.decode().rstrip('=')}"


def rules_from_link(text: str, check: Check = check_playable) -> RuleSet:
    if len(text) > _LONGEST_LINK:
        raise Refusal(
            _("These rules are too long: the most is {most:,} characters.", most=_LONGEST_LINK)
        )
    name, dot, packed = text.strip().partition(".")
    if not dot:
        return ready_made(name) if name else CLASSIC
    try:
        changes = json.loads(base64.urlsafe_b64decode(packed + "=="))
    except (ValueError, RecursionError):
        raise Damaged(_("The house rules in this link are cut off or damaged.")) from None
    return rules_from_json({**checked(changes, dict, "rules"), "name": name}, check)
