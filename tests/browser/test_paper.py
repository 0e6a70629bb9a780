"""Prints each printout to PDF, on both papers, and reads the pages back."""

import io

import pytest
from pypdf import PdfReader

from swapsolve.classroom.assignments.links import worksheet_link
from swapsolve.classroom.assignments.short_code import GameId, write_code
from tests.support.browser import run_python
from tests.support.staging import settle
from tests.support.worksheets import MIXTURE, every_set, worksheet

PAGES = {
    "shape-cards": 3,
    "shape-cards?set=colours&sides=both&ink=black": 8,
    "equation-cards?sides=both": 2,
    "equation-cards?deck=expansion&sides=both&ink=black": 4,
    "blank-cards": 1,
    "mat": 1,
    "labels": 1,
    "labels?cubes=tournament&ink=black": 1,
    "scores": 1,
    "scores?rules=tournament": 1,
    "rules?game=shapes": 1,
    "rules?game=equations": 1,
    "rules?game=tournament": 2,
    "rules?game=balance": 1,
}
POINTS_PER_MM = 72 / 25.4
SPILLS = """() => [...document.querySelectorAll(".sheet-body, .cut-card, .question, .key-step")]
  .filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
  .map((box) => box.className)"""


def printed(page, link, paper):
    page.evaluate("link => { location.hash = link }", f"#/print/{link}")
    settle(page)
    return PdfReader(io.BytesIO(page.pdf(format=paper))).pages


def set_here(page, picks):
    code = f"""
from swapsolve.classroom.assignments.markbook import Markbook
from swapsolve.web.browser.main import shell
Markbook(shell.app.profiles.current, shell.app.today()).set_assignment({write_code(picks)!r})
"""
    printed(page, "worksheet?key=no", "A4")
    run_python(page, code)


def positions(sheet, word):
    """Where each run of text that holds the word begins, in mm from the middle and the foot."""
    found = []

    def note(text, page_matrix, text_matrix, *_):
        if word in text:
            x = text_matrix[4] * page_matrix[0] + page_matrix[4] - sheet.mediabox.width / 2
            y = text_matrix[5] * page_matrix[3] + page_matrix[5]
            found.append((x / POINTS_PER_MM, y / POINTS_PER_MM))

    sheet.extract_text(visitor_text=note)
    return sorted(found, key=lambda place: (-round(place[1]), place[0]))


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_every_printout_fills_its_pages_and_no_more(visitor, paper):
    page = visitor.open(theme="dark")
    page.emulate_media(media="print")
    for link, count in PAGES.items():
        sheets = printed(page, link, paper)
        assert len(sheets) == count, link
        assert all("Swap & Solve" in sheet.extract_text() for sheet in sheets), link
        assert "Print" not in sheets[0].extract_text(), link
        assert page.evaluate(SPILLS) == [], link


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_each_back_lies_behind_its_card(visitor, paper):
    page = visitor.open()
    page.emulate_media(media="print")
    fronts, backs = printed(page, "equation-cards?sides=both", paper)
    # Nine cards in two columns: the last is alone on the left, so its back is alone on the right.
    assert len(positions(backs, "Basic")) >= 5
    assert positions(fronts, "=")[-1][0] < 0 < positions(backs, "Basic")[-1][0]
    boxes = page.evaluate(
        """() => [".cut-card", ".card-back"].map((kind) => [...document.querySelectorAll(kind)]
          .map((card) => {
            const box = card.getBoundingClientRect();
            const leaf = card.closest(".leaf").getBoundingClientRect();
            const fromEdge = kind === ".cut-card" ? box.left - leaf.left : leaf.right - box.right;
            return [box.top - leaf.top, fromEdge, box.width, box.height].map(Math.round);
          }).sort())"""
    )
    assert len(boxes[0]) == 9
    assert boxes[0] == boxes[1]


@pytest.mark.parametrize(("paper", "ink"), [("A4", "colour"), ("Letter", "black")])
def test_a_worksheet_prints_its_questions_and_then_its_key(visitor, paper, ink):
    page = visitor.open(theme="dark")
    page.emulate_media(media="print")
    set_here(page, MIXTURE)
    link = f"worksheet?code={write_code(MIXTURE)}&ink={ink}"
    questions = [sheet.extract_text() for sheet in printed(page, link + "&key=no", paper)]
    everything = [sheet.extract_text() for sheet in printed(page, link, paper)]
    assert page.evaluate(SPILLS) == []
    assert len(everything) == page.locator(".sheet").count()
    assert everything[: len(questions)] == questions
    assert all("Name" in text and "Date" in text and "Answer" not in text for text in questions)
    key = everything[len(questions) :]
    assert all("Answer key" in text for text in key)
    assert "".join(key).count("That is par") == 5
    assert "".join(key).count("be won") == 1


def test_no_worksheet_spills_off_its_pages(visitor):
    # A Balance worksheet brings every pack whose styles a worksheet needs.
    [first, *_], *_ = every_set(GameId.BALANCE).values()
    page = visitor.open(worksheet_link(write_code([first])))
    page.wait_for_selector(".paper-equation")
    page.emulate_media(media="print")
    # The headless app makes the same HTML, and is much quicker over so many sets.
    # The lowest level packs a page tightest, and the highest has the longest rows.
    sets = {name: picks for name, picks in every_set().items() if not name.endswith(("2", "3"))}
    spills = {}
    for name, picks in sets.items():
        sheets = worksheet(*picks[-6:]).select(".sheets")[0]
        page.locator("#main").evaluate("(main, html) => { main.innerHTML = html }", str(sheets))
        assert page.locator(".question").count() == 2 * len(picks[-6:]), name
        spills[name] = page.evaluate(SPILLS)
    assert {name: boxes for name, boxes in spills.items() if boxes} == {}


def test_printing_works_with_the_network_off(visitor):
    [mat] = printed(visitor.open(offline=True), "mat", "A4")
    assert "Forbidden" in mat.extract_text()
