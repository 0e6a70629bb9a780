"""Checked reading of JSON."""

from typing import NamedTuple

import pytest

from swapsolve.core.saved import Damaged, checked, read_record

SCORES = dict[str, list[tuple[int | None, tuple[float, ...]]]]


def test_lists_become_the_tuples_and_floats_that_the_form_asks_for():
    found = checked({"a": [[1, [2, 2.5]], [None, []]]}, SCORES, "scores")
    assert repr(found) == "{'a': [(1, (2.0, 2.5)), (None, ())]}"


@pytest.mark.parametrize("row", [[1], [1, [], 2], [True, []], [1, ["2"]], [1, None], {}, "ab"])
def test_a_wrong_part_at_any_depth_is_damage(row):
    with pytest.raises(Damaged, match="scores"):
        checked({"a": [row]}, SCORES, "scores")


def test_a_record_checks_the_fields_that_it_knows_and_fills_in_the_rest():
    class Seat(NamedTuple):
        name: str
        level: int = 0
        team: str = ""

    assert read_record(Seat, {"name": 7, "level": 2, "new": 1}, name="Ada") == ("Ada", 2, "")
    with pytest.raises(Damaged, match="level"):
        read_record(Seat, {"level": "2"}, name="Ada")
