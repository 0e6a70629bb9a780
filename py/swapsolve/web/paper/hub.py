"""The list of things to print."""

from htpy import Node, div, h2, p, section

from swapsolve.core.messages import _
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.controls import tile

#: Each printout's name, note, route and icon.
PRINTOUTS = {
    _("Every game"): (
        (_("Worksheets"), _("With answer keys"), "worksheet", "list"),
        (_("Rules"), _("One sheet for each game"), "rules", "book"),
    ),
    _("Shape Exchange"): (
        (_("Shape cards"), _("The cards for the row"), "shape-cards", "cards"),
        (_("Equation cards"), _("Basic, expansion and your own decks"), "equation-cards", "cards"),
        (_("Blank cards"), _("To draw your own"), "blank-cards", "edit"),
    ),
    _("Equations"): (
        (_("Equations mat"), _("The five areas"), "mat", "board"),
        (_("Cube labels"), _("To stick on blank cubes"), "labels", "cube"),
        (_("Score sheet"), _("Classic or Tournament"), "scores", "trophy"),
    ),
}


class PrintHub(Screen):
    title = _("Print")
    parent = "#/teachers"

    def view(self) -> Node:
        return div(".stack")[
            p(".soft")[_("Every page fits A4 and Letter, in colour or in black and white.")],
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
