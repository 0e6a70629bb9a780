"""What a table needs for Equations with real cubes: the mat, cube labels and score sheets."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from swapsolve.equations.rules.cubes import Dice, face_label
from swapsolve.equations.rules.rulesets import CLASSIC, MIDDLE, STEPS, RuleSet
from swapsolve.web.paper.printout import Option, Printout, sheet, sheet_heading
from swapsolve.web.rules.texts import scoring_in_words

AREAS = {
    "Resources": "Roll all the cubes here.",
    "Forbidden": "Use none of these.",
    "Permitted": "Use any of these.",
    "Required": "Use all of these.",
    "Goal": "A Solution must equal this.",
}
CUBE_SETS = {"classic": CLASSIC, "tournament": MIDDLE} | {
    step.name: step for step in STEPS if step.dice != CLASSIC.dice
}
SHAKES_ON_A_SHEET = 12


class Mat(Printout):
    title = "Equations mat"

    def advice(self) -> str:
        return "It suits cubes of about 16 mm. For larger ones, enlarge it to A3."

    def sheets(self) -> list[Node]:
        areas = [
            h.div(f".area-{name.lower()}")[h.strong[name], h.small[use]]
            for name, use in AREAS.items()
        ]
        return [sheet("paper-mat", self.title, areas)]


class Labels(Printout):
    title = "Cube labels"
    cubes = Option(
        "cubes",
        "Cubes",
        {key: str(rules.title) for key, rules in CUBE_SETS.items()} | {"tournament": "Tournament"},
    )

    def options(self) -> Sequence[Option]:
        return (self.cubes,)

    def advice(self) -> str:
        return (
            "Print on sticky paper at actual size. Each label is 14 mm, for cubes of 16 mm or more."
        )

    def sheets(self) -> list[Node]:
        key = self.choice(self.cubes)
        rules = CUBE_SETS[key]
        heading = h.h2[f"{self.cubes.values[key]}: {rules.cube_count} cubes, one strip for each"]
        return [sheet("labels", self.title, heading, [_strips(dice, rules) for dice in rules.dice])]


def _strips(dice: Dice, rules: RuleSet) -> Node:
    # A line tells a 6 from a 9 when the cube is turned.
    labels = [
        h.span(class_={"underlined": face in "69"})[face_label(face, rules.power_label)]
        for face in dice.faces
    ]
    return h.div(f".label-set.label-{dice.colour}")[
        h.strong[f"{dice.colour.capitalize()} cubes"], [h.div(".label-strip")[labels]] * dice.number
    ]


class ScoreSheet(Printout):
    title = "Score sheet"
    kinds = Option("rules", "Rules", {"classic": "Classic", "tournament": "Tournament"})

    def options(self) -> Sequence[Option]:
        return (self.kinds,)

    def sheets(self) -> list[Node]:
        key = self.choice(self.kinds)
        rules = CUBE_SETS[key]
        seats = range(rules.most_players)
        notes = ["Goal", "Variations"] if rules.pick_variations else ["Goal"]
        sums = ["Penalties", "Total", "Match points"] if rules.points.first else ["Total"]
        table = h.table[
            h.thead[
                h.tr[
                    [h.th(scope="col")[name] for name in ("Shake", *notes)],
                    [h.th(".name-box", scope="col")["Name"] for _ in seats],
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
        heading = sheet_heading(f"Equations: {self.kinds.values[key]}", "Table", "Date")
        return [sheet("score-page", self.title, heading, table, h.p[scoring_in_words(rules)])]
