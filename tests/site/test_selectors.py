"""Selectors that would slow every tap at a table. The manual's "Drawing" says why."""

import re

import pytest

from swapsolve.site.checkout import ROOT

#: A child picked by its number alone, with no tag or class before it.
_BY_NUMBER = re.compile(r"(?:^|[\s>+~,]):nth-")


def picks_by_number(css):
    return [line.strip() for line in css.splitlines() if _BY_NUMBER.search(line)]


def test_no_selector_picks_an_element_by_its_number_alone():
    sheets = [path.read_text("utf-8") for path in (ROOT / "css").rglob("*.css")]
    assert sheets
    assert picks_by_number("\n".join(sheets)) == []


@pytest.mark.parametrize(
    ("css", "is_slow"),
    [(".row > :nth-child(2) {", True), (".row > i:nth-child(2) {", False)],
)
def test_the_check_tells_them_apart(css, is_slow):
    assert bool(picks_by_number(css)) == is_slow
