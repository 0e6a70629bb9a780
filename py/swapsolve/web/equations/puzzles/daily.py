"""The daily puzzle, which is the same for everyone on a date."""

from htpy import Node, p

from swapsolve.core.route import link_to
from swapsolve.equations.puzzles.bank import daily_deal
from swapsolve.play.days import day_in, streak
from swapsolve.play.equations.draft import Draft
from swapsolve.web.equations.puzzles.screen import PuzzleScreen

DAILY_STARS = "equations.daily"


class DailyPuzzle(PuzzleScreen):
    title = "Daily puzzle"
    parent = "#/"

    def open(self) -> None:
        self.day = day = day_in(self.route, self.app.device.today())
        link = link_to("equations/daily", day=day)
        self.take_up(f"equations-daily/{day}", daily_deal(day), link)

    def set_draft(self, draft: Draft) -> None:
        self._keep_day()
        super().set_draft(draft)

    def answer(self, move: str) -> None:
        self._keep_day()
        super().answer(move)

    def _keep_day(self) -> None:
        """Once play begins, a reload keeps this day's puzzle, even after midnight."""
        if self.app.link != self.history.record.link:
            self.app.set_link(self.history.record.link)

    def finished(self) -> None:
        if self.solving.solved:
            self.profile.award(DAILY_STARS, self.day.isoformat(), 1)

    def next_actions(self) -> Node:
        days = streak(self.profile.stars(DAILY_STARS), self.day)
        return [p(".streak")[f"{days} days in a row"] if days > 1 else None, super().next_actions()]
