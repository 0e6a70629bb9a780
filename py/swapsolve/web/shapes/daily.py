"""The daily puzzle, which is the same for everyone on a date."""

from htpy import Node, p

from swapsolve.core.route import link_to
from swapsolve.play.days import day_in, streak
from swapsolve.shapes.puzzles.daily import daily_puzzle
from swapsolve.web.shapes.places import ENDLESS
from swapsolve.web.shapes.puzzle_table import PuzzleTable, opening_of
from swapsolve.web.shapes.table.sitting import Opening, Seat
from swapsolve.web.ui.controls import link_button

STARS = "shapes.daily"


class DailyTable(PuzzleTable):
    title = "Daily puzzle"

    def open(self) -> None:
        self.day = day_in(self.route, self.app.device.today())
        super().open()

    def seat(self) -> Seat:
        day = self.day.isoformat()
        return Seat(f"shapes-daily/{day}", link_to("shapes/daily", day=day), f"Daily puzzle, {day}")

    def opening(self) -> Opening:
        return opening_of(daily_puzzle(self.day))

    def went_to_another_position(self, what_happened: str) -> None:
        # From here on a reload keeps this day's puzzle, even after midnight.
        if self.app.link != self.seat().link:
            self.app.set_link(self.seat().link)
        super().went_to_another_position(what_happened)

    def finished(self) -> None:
        self.profile.award(STARS, self.day.isoformat(), int(self.sitting.stars))

    def next_actions(self) -> Node:
        days = streak(self.profile.stars(STARS), self.day)
        return [
            p(".good")[f"{days} days in a row"] if days > 1 else None,
            link_button("More puzzles", ENDLESS, id="next", kind="primary", picture="endless"),
            self.try_again_button(),
        ]
