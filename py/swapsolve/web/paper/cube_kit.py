"""What a table needs for Equations with real cubes: the mat, cube labels and score sheets."""

import htpy as h
from htpy import Node

from swapsolve.core.messages import Words, _, ngettext, pgettext
from swapsolve.equations.rules.cubes import Dice, face_label
from swapsolve.equations.rules.position import ZONE_NAMES, Zone
from swapsolve.equations.rules.rulesets import CLASSIC, MIDDLE, STEPS, RuleSet
from swapsolve.web.equations.house.words import DICE_NAMES
from swapsolve.web.paper.printout import Option, Printout, sheet, sheet_heading
from swapsolve.web.rules.equations import scoring_in_words

_USES = {
    Zone.RESOURCES: _("Roll all the cubes here."),
    Zone.FORBIDDEN: _("Use none of these."),
    Zone.PERMITTED: _("Use any of these."),
    Zone.REQUIRED: _("Use all of these."),
    Zone.GOAL: _("A Solution must equal this."),
}
_GAMES: dict[str, Words] = {"classic": CLASSIC.title, "tournament": _("Tournament")}
CUBE_SETS = {"classic": CLASSIC, "tournament": MIDDLE} | {
    step.name: step for step in STEPS if step.dice != CLASSIC.dice
}
_CUBE_NAMES = {key: rules.title for key, rules in CUBE_SETS.items()} | _GAMES
SHAKES_ON_A_SHEET = 12


class Mat(Printout):
    title = _("Equations mat")
    advice = _("It suits cubes of about 16 mm. For larger ones, enlarge it to A3.")

    def sheets(self) -> list[Node]:
        areas = [
            h.div(f".area-{zone}")[h.strong[ZONE_NAMES[zone]], h.small[use]]
            for zone, use in _USES.items()
        ]
        return [sheet("paper-mat", self.title, areas)]


class Labels(Printout):
    title = _("Cube labels")
    options = (Option("cubes", _("Cubes"), _CUBE_NAMES),)
    advice = _(
        "Print on sticky paper at actual size. Each label is 14 mm, for cubes of 16 mm or more."
    )

    def sheets(self) -> list[Node]:
        key = self.choice(self.options[0])
        rules = CUBE_SETS[key]
        heading = ngettext(
            "{rules}: {count} cube, one strip for each",
            "{rules}: {count} cubes, one strip for each",
            rules.cube_count,
            rules=_CUBE_NAMES[key],
        )
        strips = [_strips(dice, rules) for dice in rules.dice]
        return [sheet("labels", self.title, h.h2[heading], strips)]


def _strips(dice: Dice, rules: RuleSet) -> Node:
    # A line tells a 6 from a 9 when the cube is turned.
    labels = [
        h.span(class_={"underlined": face in "69"})[face_label(face, rules.power_label)]
        for face in dice.faces
    ]
    return h.div(f".label-set.label-{dice.colour}")[
        h.strong[DICE_NAMES[dice.colour]], [h.div(".label-strip")[labels]] * dice.number
    ]


class ScoreSheet(Printout):
    title = _("Score sheet")
    options = (Option("rules", _("Rules"), _GAMES),)

    def sheets(self) -> list[Node]:
        key = self.choice(self.options[0])
        rules = CUBE_SETS[key]
        seats = range(rules.most_players)
        notes = [ZONE_NAMES[Zone.GOAL], *([_("Variations")] if rules.pick_variations else [])]
        sums = (
            [_("Penalties"), _("Total"), _("Match points")] if rules.points.first else [_("Total")]
        )
        table = h.table[
            h.thead[
                h.tr[
                    [h.th(scope="col")[name] for name in (pgettext("round", "Shake"), *notes)],
                    [h.th(".name-box", scope="col")[_("Name")]] * len(seats),
                ]
            ],
            h.tbody[
                [
                    h.tr[h.th(scope="row")[shake], [h.td] * (len(notes) + len(seats))]
                    for shake in range(1, SHAKES_ON_A_SHEET + 1)
                ]
            ],
            h.tfoot[
                [
                    h.tr[h.th(scope="row", colspan=1 + len(notes))[name], [h.td] * len(seats)]
                    for name in sums
                ]
            ],
        ]
        heading = sheet_heading(
            _("Equations: {rules}", rules=_GAMES[key]), pgettext("seating", "Table"), _("Date")
        )
        return [sheet("score-page", self.title, heading, table, h.p[scoring_in_words(rules)])]
