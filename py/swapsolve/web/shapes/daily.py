"""The daily puzzle, which is the same for everyone on a date."""

from datetime import date, timedelta

from htpy import Node, p

from swapsolve.refusal import Refusal
from swapsolve.shapes.puzzles.daily import daily_puzzle
from swapsolve.web.route import link_to
from swapsolve.web.shapes.places import ENDLESS
from swapsolve.web.shapes.puzzle_table import PuzzleTable, opening_of
from swapsolve.web.shapes.table.sitting import Opening, Seat
from swapsolve.web.ui.controls import link_button

STARS = "shapes.daily"


class DailyTable(PuzzleTable):
    title = "Daily puzzle"

    def open(self) -> None:
        today = self.app.device.today()
        try:
            self.day = date.fromisoformat(self.route.get("day", today).strip())
        except ValueError:
            raise Refusal(f"The day in this link is not a date like {today}.") from None
        if self.day > date.fromisoformat(today):
            raise Refusal("That day’s puzzle is not out yet.")
        super().open()

    def seat(self) -> Seat:
        day = self.day.isoformat()
        return Seat(f"shapes-daily/{day}", link_to("shapes/daily", day=day), f"Daily puzzle, {day}")

    def opening(self) -> Opening:
        return opening_of(daily_puzzle(self.day))

    def finished(self) -> None:
        self.profile.award(STARS, self.day.isoformat(), int(self.sitting.stars))

    def next_actions(self) -> Node:
        streak = self._streak()
        return [
            p(".good")[f"{streak} days in a row"] if streak > 1 else None,
            link_button("More puzzles", ENDLESS, id="next", kind="primary", picture="endless"),
            self.try_again_button(),
        ]

    def _streak(self) -> int:
        solved, days = self.profile.stars(STARS), 0
        while days < self.day.toordinal() and str(self.day - timedelta(days)) in solved:
            days += 1
        return days
