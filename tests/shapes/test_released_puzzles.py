"""Class codes and dates open the puzzles that they did in the first release."""

import hashlib
from contextlib import suppress
from datetime import date, timedelta

import pytest

from swapsolve.classroom.assignments.assignment import task_at
from swapsolve.classroom.assignments.short_code import Pick, read_code
from swapsolve.shapes.puzzles.banks import daily_puzzle
from swapsolve.shapes.rules.deal import write_deal
from swapsolve.storage.versions import Newer


def checksum(puzzles):
    """The expected values were made by running this on that release."""
    written = [puzzle and (puzzle.id, write_deal(puzzle.deal), puzzle.par) for puzzle in puzzles]
    return hashlib.sha256(repr(written).encode()).hexdigest()[:16]


@pytest.mark.slow
def test_every_place_that_a_code_could_name():
    def puzzle_at(pick):
        with suppress(Newer):
            return task_at(pick).puzzle

    picks = (Pick(bank, place) for bank in range(41) for place in range(100))
    assert checksum(map(puzzle_at, picks)) == "dd65e624e7d1a1c6"


def test_daily_puzzles():
    days = (date(2026, 12, 1) + timedelta(days) for days in range(400))
    assert checksum(map(daily_puzzle, days)) == "fb984b8154e930cc"


def test_an_old_plan_ahead_code_keeps_its_bank():
    assert {task_at(pick).puzzle.id.rpartition("-")[0] for pick in read_code("C0XJ-5TP")} == {
        "forward-1"
    }
