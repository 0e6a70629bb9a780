"""The banner that leads a player to keep their progress, for the home and teachers' screens."""

from htpy import Node, div, p

from swapsolve.core.messages import _, pgettext
from swapsolve.storage.reminder import SOME_WORK
from swapsolve.web.shell.app import App
from swapsolve.web.ui.actions import act
from swapsolve.web.ui.controls import button, link_button


class KeepingBanner:
    def __init__(self, app: App) -> None:
        self._app = app

    def view(self) -> Node:
        platform, reminder = self._app.device.platform, self._app.reminder
        is_untold = platform.is_safari and not reminder.knows_about_safari
        close = _("Later")
        if is_untold and platform.is_installed:
            text = _("Have you played in Safari before? Bring your progress into this app.")
            way_on, close = _("Bring it in"), pgettext("nothing to bring", "Start afresh")
        elif (
            platform.is_safari
            and not platform.is_installed
            and (reminder.is_due or (is_untold and reminder.work >= SOME_WORK))
        ):
            text = _("Safari forgets your progress if you stay away for seven days.")
            way_on = _("Keep it safe")
        elif reminder.is_due:
            text, way_on = _("There is work here that is in no backup."), _("Save a backup")
        else:
            return None
        return div("#backup-offer.banner")[
            p[text],
            link_button(way_on, "#/backup"),
            button(close, act(self.postpone_backup), kind="quiet"),
        ]

    def postpone_backup(self) -> None:
        reminder = self._app.reminder
        reminder.note_knows_about_safari()
        if reminder.is_due:
            reminder.reset()
