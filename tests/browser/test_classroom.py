"""A teacher's and a pupil's paths through the real page."""

import csv
from pathlib import Path

from playwright.sync_api import expect

from tests.support.browser import reload

FIXTURES = Path(__file__).parents[1] / "classroom" / "fixtures"


def tap(page, label):
    named = {"name": label, "exact": True}
    page.get_by_role("button", **named).or_(page.get_by_role("link", **named)).first.click()


def downloaded(page, label):
    with page.expect_download() as download:
        tap(page, label)
    return download.value.path()


def rows_of(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def test_a_tournament_round_from_a_workbook(visitor):
    page = visitor.open("#/class/tournaments")
    tap(page, "Add your class")
    text = (FIXTURES / "class.csv").read_text("utf-8")
    for encoding in ("cp1252", "utf-16-le"):
        content = text.replace("Ada", encoding).encode(encoding)
        file = {"name": "class.csv", "mimeType": "text/csv", "buffer": content}
        page.set_input_files("input[type=file]", file)
        expect(page.locator("tbody")).to_contain_text(f"{encoding} LovelaceRedRenée O’Brien")
    page.set_input_files("input[type=file]", FIXTURES / "class.xlsx")
    expect(page.locator("tbody")).to_contain_text("Ada Lovelace")
    for label in ("Save list", "Start", "Draw round 1"):
        tap(page, label)

    winner = page.locator(".chair input").first.get_attribute("aria-label").partition(":")[0]
    page.locator(".chair input").first.focus()
    for score in (28, 12, 12, 16, 10, 8):
        page.keyboard.type(str(score))
        page.keyboard.press("Tab")
    expect(page.locator(".chair-points")).to_have_text([f"{each} pts" for each in "633642"])

    tap(page, "Projector")
    tap(page, "Start")
    expect(page.locator("#clock")).not_to_have_text("30:00")
    reload(page)
    expect(page.locator("#run")).to_have_text("Pause")
    expect(page.locator("#clock")).to_contain_text("29:")

    for label in ("Back", "Draw round 2", "Standings"):
        tap(page, label)
    leader = rows_of(downloaded(page, "Pupils as CSV"))[0]
    assert (leader["Name"], leader["Match points"], leader["Round 2 table"]) == (winner, "6", "1")
