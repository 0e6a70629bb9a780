"""A raised hand: a frame round the window that a teacher sees from across the room."""

from htpy import Node, div

from swapsolve.core.messages import _
from swapsolve.web.shell.app import App
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import icon_button

_HELP_ME = _("Help me")


class HelpMe:
    """It stays up from puzzle to puzzle, and over a reload, until it is put down."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.is_up = app.tab.fields("tab").get("help") is True

    def view(self) -> Node:
        pressed = str(self.is_up).lower()
        return [
            icon_button("hand", _HELP_ME, act(self.flip_help), id="help-me", aria_pressed=pressed),
            self.is_up and div("#help-frame.help-frame", aria_hidden="true"),
        ]

    def flip_help(self) -> None:
        self.is_up = not self.is_up
        self._app.tab.save_fields("tab", help=self.is_up)
        if self.is_up:
            self._app.say(_("Your hand is up. Tap it again when help has come."))
