"""The daily puzzle of any game, which is the same for everyone on a date."""

from collections.abc import Callable, Container
from datetime import date, timedelta

from swapsolve.core.messages import Words, _, ngettext
from swapsolve.core.refusal import Refusal
from swapsolve.core.route import link_to
from swapsolve.play.host import Host
from swapsolve.play.mode import Dealt, Mode, Opening, Purpose, WayOn


class Daily(Mode):
    purpose = Purpose.TEST

    def __init__(
        self, host: Host, game: str, opening_on: Callable[[date], Opening], more_link: str
    ) -> None:
        today = host.app.today()
        try:
            self.day = day = date.fromisoformat(host.route.get("day", today).strip())
        except ValueError:
            raise Refusal(_("The day in this link is not a date like {day}.", day=today)) from None
        title = _("Daily puzzle") if str(day) == today else _("Daily puzzle, {day}", day=day)
        link, more = link_to(f"{game}/daily", day=day), WayOn(_("More puzzles"), more_link)
        super().__init__(host, title, f"{game}-daily/{day}", link, more)
        # A puzzle that was begun stays open, even if the device's clock has been set back.
        if str(day) > today and not host.profile.games.latest(self.slot):
            raise Refusal(_("That day’s puzzle is not out yet."))
        self._stars = f"{game}.daily"
        self._opening_on = opening_on
        self.stars_at = self._stars, str(day)

    def deal(self, then: Dealt) -> None:
        then(self._opening_on(self.day))

    def praise(self) -> Words:
        days = streak(self.host.profile.stars(self._stars), self.day)
        return ngettext("{count} day in a row", "{count} days in a row", days) if days > 1 else ""


def streak(solved: Container[str], day: date) -> int:
    """How many days in a row, up to this one, are among the ISO dates solved."""
    days = 0
    while days < day.toordinal() and str(day - timedelta(days)) in solved:
        days += 1
    return days
