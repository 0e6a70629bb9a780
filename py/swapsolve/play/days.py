"""The days of the daily puzzles."""

from collections.abc import Container
from datetime import date, timedelta

from swapsolve.core.refusal import Refusal
from swapsolve.core.route import Route


def day_in(route: Route, today: str) -> date:
    """The link's `day`, or else today. Refuses a day that has not come."""
    try:
        day = date.fromisoformat(route.get("day", today).strip())
    except ValueError:
        raise Refusal(f"The day in this link is not a date like {today}.") from None
    if day > date.fromisoformat(today):
        raise Refusal("That day’s puzzle is not out yet.")
    return day


def streak(solved: Container[str], day: date) -> int:
    """How many days in a row, up to this one, are among the ISO dates solved."""
    days = 0
    while days < day.toordinal() and str(day - timedelta(days)) in solved:
        days += 1
    return days
