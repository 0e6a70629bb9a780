"""A teacher's and a pupil's paths through the real page."""

import csv
from pathlib import Path

from playwright.sync_api import expect

from swapsolve.classroom.assignments.assignment import task_at
from swapsolve.classroom.assignments.short_code import GameId, Own, Pick, write_code
from swapsolve.shapes.rules.game import read_move
from swapsolve.site.store import SINGLE_FILE
from tests.support.browser import START_MS, reload, run_python
from tests.support.cases import CASES
from tests.support.pupils import winning_moves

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


def swap(page, text):
    """Tap an equation, then the cards where it fits."""
    move = read_move(text)
    page.click(f"#equation-{move.cards[0]}")
    for place in range(move.swap.at, move.swap.at + len(move.swap.old)):
        page.locator("[data-zone=row] [data-shape]").nth(place).click()


def test_from_teacher_to_pupil_and_back(visitor):
    teacher = visitor.open("#/teachers")
    teacher.get_by_role("link", name="Set an assignment").click()
    teacher.get_by_role("switch", name="Pick them myself").click()
    teacher.locator("button.puzzle-card").first.click()
    tap(teacher, "Equations")
    expect(teacher.locator("button.puzzle-card").first).to_contain_text("Write the Solution")
    teacher.locator("button.puzzle-card").first.click()
    tap(teacher, "Get the code")
    code = teacher.inner_text("#class-code")

    pupil = visitor.open(size="phone", reduced_motion="reduce")
    tap(pupil, "Class code")
    for name, text in (("code", code.lower().replace("0", "o")), ("pupil", "=1+1")):
        expect(pupil.locator(f"#field-{name}")).to_be_focused()
        pupil.keyboard.type(text + "\n")
    first, *rest = winning_moves(task_at(Pick(1, 0)))
    swap(pupil, first)
    tap(pupil, "Undo")
    swap(pupil, first)
    reload(pupil)
    for move in rest:
        swap(pupil, move)
    tap(pupil, "Next puzzle")
    pupil.fill("#draft", task_at(Pick(60, 0)).puzzle.solution)
    for label in ("Check", "Finish", "Hand in"):
        tap(pupil, label)
    expect(pupil.locator(".work-score")).to_have_text("2 of 2")
    hand_in, file = pupil.input_value("#hand-in"), downloaded(pupil, "Save file")

    tap(teacher, "Results")
    teacher.set_input_files("input[type=file]", [file, FIXTURES / "class.csv"])
    expect(teacher.locator(".notes")).to_contain_text("class.csv: There is no hand-in code")
    expect(teacher.locator(".results .is-solved")).to_have_count(2)
    teacher.fill("#field-codes", hand_in)
    tap(teacher, "Add codes")
    expect(teacher.locator(".notes")).to_contain_text("is in already")
    [row] = rows_of(downloaded(teacher, "CSV"))
    assert (row["Name"], row["Solved"], row["Puzzle 1 steps"]) == ("'=1+1", "2", str(1 + len(rest)))
    assert row["Undos"] == "1"

    heading = teacher.locator("h2", has_text="-".join(code.split()))
    expect(heading).to_be_hidden()
    teacher.emulate_media(media="print")
    expect(heading).to_be_visible()
    expect(teacher.get_by_role("button", name="CSV")).to_be_hidden()


def test_balance_is_fetched_only_when_a_code_or_a_hand_in_needs_it(visitor):
    def has_balance(page):
        app = "from swapsolve.web.browser.main import shell; shell.app"
        return run_python(page, f"{app}.device.has_pack('balance')")

    code = write_code([Own(GameId.BALANCE, "2x+3=11&written")])
    pupil = visitor.open("#/join?code=C04J-52C", size="phone", reduced_motion="reduce")
    assert not has_balance(pupil)
    pupil.goto(f"{visitor.url}#/join?code={code}")
    expect(pupil.locator("h1")).to_have_text("Teacher’s own puzzles", timeout=START_MS)
    pupil.fill("#field-pupil", "Ada")
    tap(pupil, "Start")
    for line in ("2x = 14", "2x = 8", "x = 4"):
        pupil.fill("#entry", line)
        pupil.press("#entry", "Enter")
    for label in ("Finish", "Hand in"):
        tap(pupil, label)

    teacher = visitor.open("#/class/assignments")
    assert not has_balance(teacher)
    teacher.fill("#field-codes", pupil.input_value("#hand-in"))
    tap(teacher, "Add codes")
    expect(teacher.locator("#mistakes")).to_contain_text("A sign not changed", timeout=START_MS)
    tap(teacher, "Watch")
    tap(teacher, "Next")
    expect(teacher.locator(".balance-working li").last).to_contain_text("2x = 8")


def test_the_single_file_reads_a_workbook(visitor, site, tmp_path):
    (tmp_path / SINGLE_FILE).write_bytes(site[SINGLE_FILE])
    visitor.url = (tmp_path / SINGLE_FILE).as_uri()
    page = visitor.open("#/class/list")
    page.set_input_files("input[type=file]", CASES / "rosters" / "date.xlsx")
    expect(page.locator("[data-pupil]").first).to_have_text("Mira Holt2-Jul", timeout=START_MS)


def test_a_tournament_round_from_a_workbook_with_no_network(visitor):
    page = visitor.open("#/class/tournaments", offline=True)
    tap(page, "Add your class")
    first_pupil = page.locator("[data-pupil]").first
    for encoding, name in (("utf-16-le", "Zoë"), ("cp850", "Renée"), ("cp932", "山田")):
        content = f"Name\n{name}\nAda".encode(encoding)
        file = {"name": "class.csv", "mimeType": "text/csv", "buffer": content}
        page.set_input_files("input[type=file]", file)
        if encoding != "utf-16-le":
            tap(page, name)
        expect(first_pupil).to_have_attribute("data-pupil", name)
    page.set_input_files("input[type=file]", FIXTURES / "class.xlsx")
    expect(first_pupil).to_have_attribute("data-pupil", "Ada Lovelace", timeout=START_MS)
    for label in ("Save list", "Start", "Draw round 1"):
        tap(page, label)

    winner = page.locator(".chair input").first.get_attribute("aria-label").partition(":")[0]
    page.locator(".chair input").first.focus()
    for score in (28, 12, 12, 16, 10, 8):
        page.keyboard.type(str(score))
        page.keyboard.press("Enter")
    expect(page.locator("#draw")).to_be_focused()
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
