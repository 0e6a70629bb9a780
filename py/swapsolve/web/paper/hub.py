"""The list of things to print."""

from htpy import Node, div, h2, p, section

from swapsolve.core.messages import _
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.controls import tile

#: Each printout's name, note, link and icon.
PRINTOUTS = {
    _("Every game"): (
        (_("Worksheets"), _("With answer keys"), "#/print/worksheet", "list"),
        (_("Rules"), _("One sheet for each game"), "#/print/rules", "book"),
        (_("Ready lessons"), _("Plans, demonstrations and puzzles."), "#/class/lessons", "book"),
    ),
    _("Shape Exchange"): (
        (_("Shape cards"), _("The cards for the row"), "#/print/shape-cards", "cards"),
        (
            _("Equation cards"),
            _("Basic, expansion and your own decks"),
            "#/print/equation-cards",
            "cards",
        ),
        (_("Blank cards"), _("To draw your own"), "#/print/blank-cards", "edit"),
    ),
    _("Equations"): (
        (_("Equations mat"), _("The five areas"), "#/print/mat", "board"),
        (_("Cube labels"), _("To stick on blank cubes"), "#/print/labels", "cube"),
        (_("Score sheet"), _("Classic or Tournament"), "#/print/scores", "trophy"),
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
                    div(".tiles")[[tile(*item) for item in items]],
                ]
                for heading, items in PRINTOUTS.items()
            ],
        ]
