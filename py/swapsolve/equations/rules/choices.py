"""Choices of variation, such as "sideways" or "base=8": their names, and putting them in force."""

from collections.abc import Iterable
from dataclasses import replace

from swapsolve.core.keyboards import ordinary
from swapsolve.core.messages import Message, Words, _, alternatives, listed, ngettext, series
from swapsolve.core.refusal import Refusal
from swapsolve.equations.rules.cubes import COLOUR_NAMES, Colour
from swapsolve.equations.rules.meanings import Effect
from swapsolve.equations.rules.rulesets import DIVISION_NAMES, READY_MADE, Division, RuleSet
from swapsolve.equations.rules.variations import VARIATIONS, Variation


def variation_named(choice: str) -> Variation:
    """The variation of a choice such as "sideways" or "base=8"."""
    name = choice.partition("=")[0]
    for variation in VARIATIONS:
        if variation.name == name:
            return variation
    names = series(variation.name for variation in VARIATIONS)
    raise Refusal(
        _("There is no variation called “{name}”. There are: {names}.", name=name[:30], names=names)
    )


def effect_of(choice: str, division: Division | None = None) -> Effect:
    variation = variation_named(choice)
    if choice not in variation.choices:
        raise Refusal(
            _("Write that variation as {choices}.", choices=alternatives(variation.choices))
        )
    effect, offer = variation.choices[choice], variation.offer_in(division)
    return effect.merged(offer.effect) if offer else effect


def argument_title(choice: str) -> Words:
    """Such as "8" for "base=8", and "" for a choice with no argument."""
    argument = choice.partition("=")[2]
    return COLOUR_NAMES[Colour(argument)] if argument in list(Colour) else argument


def choice_title(choice: str) -> Message:
    """A choice as it is shown, such as "Another base: 8"."""
    title, argument = variation_named(choice).title, argument_title(choice)
    return _("{variation}: {choice}", variation=title, choice=argument) if argument else title


def allowed_in(rules: RuleSet) -> list[Variation]:
    """The variations that may be in force under these rules. match/picks.py offers them."""
    return [one for one in VARIATIONS if rules.division is None or rules.division in one.divisions]


def allowed_choices(rules: RuleSet) -> list[str]:
    return [choice for variation in allowed_in(rules) for choice in variation.choices]


def by_variation(choices: Iterable[str]) -> dict[str, list[str]]:
    """The choices under each variation's name, in the order given."""
    groups: dict[str, list[str]] = {}
    for choice in choices:
        groups.setdefault(variation_named(choice).name, []).append(choice)
    return groups


def clash(one: str, other: str) -> bool:
    """Whether one cannot be added to the other: they are of one variation, or are both wild."""
    both_wild = effect_of(one).wild_face and effect_of(other).wild_face
    return bool(both_wild) or variation_named(one) is variation_named(other)


def with_variations(rules: RuleSet, choices: Iterable[str]) -> RuleSet:
    """The rules with more variations in force. Refuses one that is unknown or does not fit."""
    chosen: set[str] = set()
    for typed in (*READY_MADE[rules.name].variations, *rules.variations, *choices):
        choice = "".join(ordinary(typed).lower().split()).replace("×", "x")
        effect_of(choice)
        variation = variation_named(choice)
        if rules.division and rules.division not in variation.divisions:
            raise Refusal(
                ngettext(
                    "“{title}” is played only in the {divisions} division.",
                    "“{title}” is played only in the {divisions} divisions.",
                    len(variation.divisions),
                    title=variation.title,
                    divisions=listed(DIVISION_NAMES[one] for one in variation.divisions),
                )
            )
        for other in chosen - {choice}:
            if clash(choice, other):
                raise Refusal(
                    _("{one} and {other} cannot be played together.", one=other, other=choice)
                )
        chosen.add(choice)
    return replace(rules, variations=tuple(sorted(chosen)))


def added_variations(rules: RuleSet) -> tuple[str, ...]:
    """Those in force, without the ones that the division always plays."""
    return tuple(one for one in rules.variations if one not in READY_MADE[rules.name].variations)


def without(rules: RuleSet, choice: str) -> RuleSet:
    return replace(rules, variations=tuple(one for one in rules.variations if one != choice))


def toggled(rules: RuleSet, choice: str) -> RuleSet:
    """The rules with a choice switched off, or on in place of any that it clashes with."""
    others = tuple(one for one in rules.variations if not clash(one, choice))
    added = () if choice in rules.variations else (choice,)
    return with_variations(replace(rules, variations=others), added)


def carried_over(old: RuleSet, new: RuleSet) -> RuleSet:
    """The new rules, with those of the old ones' variations that they allow."""
    for choice in added_variations(old):
        if variation_named(choice) in allowed_in(new) and choice not in new.variations:
            new = toggled(new, choice)
    return new
