"""The teachers' front page."""

from htpy import Node, button, div, h2, section, small, span, strong

from swapsolve.core.messages import Message, _
from swapsolve.web.players.keeping import KeepingBanner
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import tile
from swapsolve.web.ui.icons import icon

#: Each tile's label, note, link and picture.
_TO_BEGIN = (
    (_("Teacher’s guide"), _("Your first lesson, in five minutes"), "#/class/guide", "help"),
    (_("Ready lessons"), _("Plans, demonstrations and puzzles."), "#/class/lessons", "book"),
)
_WITH_A_CLASS = (
    (_("Set an assignment"), _("One code for the board."), "#/class/new", "board"),
    (_("Results"), _("Who solved what, and how."), "#/class/assignments", "check"),
    (_("Gradebook"), _("Each pupil’s skills, and what to teach."), "#/class/gradebook", "grid"),
    (_("Tournament"), _("Tables, scores and a clock."), "#/class/tournaments", "trophy"),
    (_("Class lists"), _("Paste from a spreadsheet."), "#/class/lists", "people"),
)
_WITH_REAL_PIECES = (
    (_("Print"), _("Cards, mats and worksheets."), "#/print", "print"),
    (_("Referee’s desk"), _("Check a Solution."), "#/equations/desk", "scales"),
    (_("House rules"), _("Equations, your way."), "#/equations/house", "settings"),
)
_BACKUP = (_("Backup"), _("Lists and results are on this device only."), "#/backup", "copy")


class Hub(Screen):
    title = _("Teachers")

    def open(self) -> None:
        self._keeping = KeepingBanner(self.app)

    def view(self) -> Node:
        return div(".stack.hub")[
            self._keeping.view(),
            _group(_("Start here"), [tile(*each) for each in _TO_BEGIN]),
            _group(_("With a class"), [tile(*each) for each in _WITH_A_CLASS]),
            _group(_("With real cards and cubes"), [tile(*each) for each in _WITH_REAL_PIECES]),
            _group(_("Take it with you"), [self._one_file(), tile(*_BACKUP)]),
        ]

    def _one_file(self) -> Node:
        if self.app.device.offline.origin_kind == "file":
            return None
        label, note = _("The game in one file"), _("For a USB stick. Needs no network.")
        return button(".tile", act(self.app.save_single_file), type="button")[
            icon("download"), span[strong[label], " ", small[note]]
        ]


def _group(heading: Message, tiles: Node) -> Node:
    return section(".stack")[h2[heading], div(".tiles")[tiles]]
