"""The teachers' front page."""

from htpy import Node, button, div, h2, section, small, span, strong

from swapsolve.web.players.keeping import KeepingBanner
from swapsolve.web.shell.app import App
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import tile
from swapsolve.web.ui.icons import icon


class Hub(Screen):
    title = "Teachers"

    def open(self) -> None:
        self._keeping = KeepingBanner(self.app)

    def view(self) -> Node:
        return div(".stack.hub")[
            _group(
                "With a class",
                tile("Set an assignment", "One code for the board.", "#/class/new", "board"),
                tile("Results", "Who solved what, and how.", "#/class/assignments", "check"),
                tile("Tournament", "Tables, scores and a clock.", "#/class/tournaments", "trophy"),
                tile("Class lists", "Paste from a spreadsheet.", "#/class/lists", "people"),
            ),
            _group(
                "With real cards and cubes",
                tile("Print", "Cards, mats and worksheets.", "#/print", "print"),
                tile("Referee’s desk", "Check a Solution.", "#/equations/desk", "scales"),
                tile("House rules", "Equations, your way.", "#/equations/house", "settings"),
            ),
            _group(
                "Take it with you",
                _one_file(self.app),
                tile("Backup", "Lists and results are on this device only.", "#/backup", "copy"),
            ),
            self._keeping.view(),
        ]


def _group(heading: str, *tiles: Node) -> Node:
    return section(".stack")[h2[heading], div(".tiles")[tiles]]


def _one_file(app: App) -> Node:
    if app.device.offline.origin_kind == "file":
        return None
    return button(".tile", act(app.save_single_file), type="button")[
        icon("download"),
        span[strong["The game in one file"], " ", small["For a USB stick. Needs no network."]],
    ]
