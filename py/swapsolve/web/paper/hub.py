"""The list of things to print."""

from htpy import Node, div, h2, p, section

from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.controls import tile

#: Each printout's name, note, route and icon.
PRINTOUTS = {
    "Shape Exchange": (
        ("Shape cards", "The cards for the row", "shape-cards", "cards"),
        ("Equation cards", "Basic, expansion and your own decks", "equation-cards", "cards"),
        ("Blank cards", "To draw your own", "blank-cards", "edit"),
    ),
    "Equations": (
        ("Mat", "The five areas", "mat", "board"),
        ("Cube labels", "To stick on blank cubes", "labels", "cube"),
        ("Score sheets", "Classic or Tournament", "scores", "trophy"),
    ),
    "Both games": (
        ("Rules", "One page for each game", "rules", "book"),
        ("Worksheets", "With answer keys", "worksheet", "list"),
    ),
}


class PrintHub(Screen):
    title = "Print"
    parent = "#/teachers"

    def view(self) -> Node:
        return div(".stack")[
            p(".soft")["Every page fits A4 and Letter, in colour or in black and white."],
            [
                section(".stack")[
                    h2[heading],
                    div(".tiles")[
                        [tile(name, note, f"#/print/{to}", icon) for name, note, to, icon in items]
                    ],
                ]
                for heading, items in PRINTOUTS.items()
            ],
        ]
