"""The daily puzzle: the same for everyone on a date, easy on Monday and hardest on Sunday."""

from datetime import date

from swapsolve.shapes.puzzles.puzzle import Puzzle, bank_sections, read_puzzle


def daily_puzzle(day: date) -> Puzzle:
    # The first day of the calendar was a Monday.
    week, weekday = divmod(day.toordinal() - 1, 7)
    lines = bank_sections("daily")[weekday]
    return read_puzzle(day.isoformat(), lines[week % len(lines)])
