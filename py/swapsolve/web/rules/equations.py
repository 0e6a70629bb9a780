"""The rules of Equations: Classic, and what Tournament play changes."""

import htpy as h
from htpy import Node

from swapsolve.core.messages import Words, _, pgettext, sentences, series
from swapsolve.equations.rules.choices import with_variations
from swapsolve.equations.rules.rulesets import (
    CLASSIC,
    DIVISION_NAMES,
    MIDDLE,
    READY_MADE,
    Division,
    RuleSet,
)
from swapsolve.equations.rules.variations import VARIATIONS, Variation
from swapsolve.web.equations.maths import maths
from swapsolve.web.rules.parts import named, part, points
from swapsolve.web.ui.data_tables import data_table

_DIVISIONS = {
    Division.BASIC: _(
        "For beginners. The usual order of operations holds, with no variation, Bonus or clock."
    ),
    Division.ELEMENTARY: _("Powers and roots keep to whole numbers."),
    Division.MIDDLE: _("Negative and fractional powers and roots are allowed too."),
    Division.JUNIOR: _(
        "As Middle, with sideways and upside-down cubes in every shake. "
        "Under Multiple of, a Goal may be as large as {tower}.",
        tower="5^(7^48)",
    ),
}
_PICKING = (Division.ELEMENTARY, Division.MIDDLE, Division.JUNIOR)


def scoring_in_words(rules: RuleSet) -> Words:
    pays = rules.points
    agreeing = _("Agreeing with a challenger who is right: {points}.", points=pays.for_agreeing)
    ranks = _(
        "The match pays {first}, {second} and {third} by rank; tied players share equally.",
        first=pays.first,
        second=pays.second,
        third=pays.third,
    )
    return sentences(
        _("Right in a challenge: {right}. Wrong: {wrong}.", right=pays.right, wrong=pays.wrong),
        agreeing if pays.for_agreeing != pays.right else None,
        _(
            "Forceout: {right} for a Solution, {wrong} without.",
            right=pays.forceout_right,
            wrong=pays.forceout_wrong,
        ),
        ranks if pays.first else _("The most points wins the match."),
    )


def classic_rules() -> Node:
    aim = _(
        "Keep a Solution possible, but never just one cube away. "
        "When someone else slips, challenge them."
    )
    shake = (
        _(
            "Roll all the cubes into Resources. One player makes the Goal from one to six of them, "
            "such as {numeral} or {product}. A different player sets it each shake.",
            numeral=maths("23"),
            product=maths("4x6"),
        ),
        _("Take turns moving one cube to Forbidden, Permitted or Required."),
        _("Anyone may challenge the last mover, at any time. The others take sides."),
        _(
            "The last cube must go to Permitted or Required. That is a forceout: "
            "everyone has two minutes to write a Solution."
        ),
    )
    now = _(
        "“I can do it with one more cube.” The challenger writes. It needs two or more "
        "cubes in Resources, and one in Required or Permitted."
    )
    never = _("“It can’t be done any more.” The last mover writes.")
    solution = points(
        _("It equals the Goal exactly, with two or more cubes, each used once."),
        _("It uses every Required cube, any Permitted ones and no Forbidden ones."),
        _("From Resources it may take one cube after Now, and any number after Never."),
        _("Its numbers have one digit. Brackets are free."),
        _(
            "The star is a power: 2*5 is {power}. And 3√8 is {root}.",
            power=maths("2*5"),
            root=maths("3√8"),
        ),
        _("Powers and roots come first, then × and ÷, then + and −."),
    )
    return [
        part(_("Aim"), h.p[aim]),
        part(_("A shake"), h.ol[[h.li[step] for step in shake]]),
        part(
            _("Challenges"),
            points(named(pgettext("challenge", "Now"), now), named(CLASSIC.never_label, never)),
            h.p[_("The writer’s side wins if the Solution is right, and loses if it is not.")],
        ),
        part(_("A Solution"), solution),
        part(_("Score"), h.p[scoring_in_words(CLASSIC)]),
    ]


def tournament_rules() -> Node:
    differences = points(
        _("Two or three play. Never is called Impossible, and ^ is the power."),
        _("No order of operations: a Solution must be right however it is bracketed."),
        _(
            "A Goal’s numbers have at most two digits. The setter may say No Goal; "
            "whoever objects writes a Goal and a Solution. Call Impossible on an illegal Goal."
        ),
        _("Bonus: unless you lead alone, you may first move an extra cube to Forbidden."),
        _(
            "Two minutes for the Goal, the first turn and writing; one for other turns. Ten "
            "seconds later you lose a point. No shake starts after 30 minutes, and all stop at 35."
        ),
        _(
            "A third player sides with the writer by handing in a Solution. Impossible may be "
            "called in a forceout’s first minute. A call that is not allowed loses a point."
        ),
    )
    reading = _(
        "Hand in Solution = Goal. On the Goal’s side you add your own brackets, wild values and ! "
        "signs: with 0 wild, a Goal of 10 can be answered by {example}. Impossible is right only "
        "if no way to read the Goal has a Solution.",
        example=maths("2x7=14w", with_variations(MIDDLE, ["0-wild"])),
    )
    divisions = (named(DIVISION_NAMES[division], words) for division, words in _DIVISIONS.items())
    return [
        part(_("What differs from Classic"), differences),
        part(_("Read the Goal your way"), h.p[reading]),
        part(_("Score"), h.p[scoring_in_words(MIDDLE)]),
        part(_("Divisions"), points(*divisions)),
        h.p[_("Leagues differ, and some of this is second-hand. Check your league’s book.")],
    ]


def variation_rules() -> Node:
    picking = _(
        "Before the Goal is set, everyone chooses one that could matter for the roll. With two "
        "players, the setter’s opponent chooses two. Odd and even are school years: 2026–27 is odd."
    )
    headings = [_("Variations"), *(DIVISION_NAMES[division] for division in _PICKING)]
    rows = [
        h.tr[
            h.th(scope="row")[named(one.title, one.explanation), " ", h.em[one.example]],
            [h.td[_offered(one, division)] for division in _PICKING],
        ]
        for one in VARIATIONS
    ]
    return part(
        _("Variations"),
        h.p[picking],
        data_table(_("Variations"), headings, rows, "rules-variations"),
    )


def _offered(variation: Variation, division: Division) -> Words:
    offer = variation.offer_in(division)
    if offer is None:
        return ""
    if variation.name in READY_MADE[division].variations:
        return pgettext("variation in force", "always")
    if offer.odd_year and offer.even_year:
        return series(offer.arguments) or "✓"
    return pgettext("school year", "odd") if offer.odd_year else pgettext("school year", "even")
