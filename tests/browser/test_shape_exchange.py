"""Shape Exchange in the real page."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import reload
from tests.support.shape_tables import FIVE

CARDS = "[data-zone=row] [data-shape]"
#: Covers the start of the worker on a busy machine.
PATIENCE_MS = 60_000


def link(row, equations=FIVE):
    return f"#/shapes?row={row}&equations={equations}"


def row_on(page):
    return "".join(page.locator(CARDS).evaluate_all("cards => cards.map(c => c.dataset.shape)"))


def swap(page, places, equation):
    for place in places:
        page.locator(CARDS).nth(place).click()
    page.click(f"#equation-{equation}")


def go(page, row, equations=FIVE):
    page.evaluate("link => { location.hash = link }", link(row, equations))
    expect(page.locator(CARDS)).to_have_count(len(row))


def expect_win(page, words="You won!"):
    expect(page.locator("#ending")).to_contain_text(words, timeout=PATIENCE_MS)
    assert len(row_on(page)) == 1


def win_by_hints(page):
    while len(row_on(page)) > 1:
        page.click("#tool-hint")
        expect(page.locator("#prompt")).to_contain_text("Look at", timeout=PATIENCE_MS)
        page.click("#tool-hint")
        expect(page.locator(".equation-card.is-hinted")).to_have_count(1)
        page.click("#tool-hint")
    expect_win(page)


@pytest.mark.parametrize(
    ("size", "offline"), [("phone", False), ("laptop", False), ("phone", True)]
)
def test_the_worked_example_a_backward_move_and_a_game_by_hints(visitor, size, offline):
    page = visitor.open(link("SCTTCSS"), size=size, offline=offline)
    for places, equation, row in [
        ((2, 3), 2, "SCTCSS"),
        ((0, 1), 0, "STCSS"),
        ((1, 2), 3, "SCSS"),
        ((1, 2), 1, "SCS"),
        ((1, 2), 1, "SC"),
        ((0, 1), 0, "S"),
    ]:
        swap(page, places, equation)
        assert row_on(page) == row
    expect_win(page, "6 steps. That’s par")

    go(page, "SS")
    swap(page, [0], 0)
    reload(page)
    assert row_on(page) == "SCS"
    swap(page, [1, 2], 1)
    swap(page, [0, 1], 0)
    expect_win(page)

    go(page, "TSSCTTTC", "TS=C,CT=S,TC=C,CC=C,SS=T")
    win_by_hints(page)


def test_a_game_by_keyboard_alone_with_focus_that_stays_put(visitor):
    page = visitor.open(link("TSCC", "SC=S,TS=C"), size="laptop")

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)
        return page.evaluate("document.activeElement.getAttribute('aria-label')")

    assert press("c") == "triangle, card 1"
    assert press("ArrowRight", "Enter") == "square, card 2"
    press("ArrowRight", "Space", "Tab", "Tab")
    assert press("Enter") == "square circle equals square"
    assert row_on(page) == "TSC"
    assert press("1", "c", "End", "Enter", "ArrowLeft", "Enter") == "square, card 2"
    press("Home", "Enter", "ArrowRight", "Enter", "2")
    expect_win(page)
    expect(page.locator("#next")).to_be_focused()


def test_the_focus_comes_back_from_a_choice_a_proof_and_the_start_of_a_replay(visitor):
    page = visitor.open(link("SS/", "SC=S"))
    for leave in ("Escape", "Enter"):
        for key in ("c", "Enter", "1", leave):
            page.keyboard.press(key)
        expect(page.locator(CARDS).first).to_be_focused()

    page.press("#tool-claim", "Enter")
    page.locator("#dialog").press("Escape", timeout=PATIENCE_MS)
    expect(page.locator("#next")).to_be_focused()

    go(page, "SC")
    swap(page, [0, 1], 0)
    for button in ("#show-replay", "#replay-on", "#replay-back"):
        page.press(button, "Enter")
    expect(page.locator("#replay-on")).to_be_focused()


def test_forty_cards_fit_the_smallest_phone_and_fifteen_lie_in_one_line_on_a_laptop(visitor):
    page = visitor.open(link("SCTT" * 10), size="tiny")
    boxes = "cards => cards.map(card => card.getBoundingClientRect().toJSON())"
    hand_top = page.locator("#hand").bounding_box()["y"]
    for box in page.locator(CARDS).evaluate_all(boxes):
        assert min(box["width"], box["height"]) >= 44
        assert 0 <= box["left"] < box["right"] <= 320
        assert box["bottom"] <= hand_top

    page.set_viewport_size({"width": 1366, "height": 768})
    page.emulate_media(reduced_motion="reduce")
    go(page, "SCT" * 5)
    assert len({box["top"] for box in page.locator(CARDS).evaluate_all(boxes)}) == 1


def test_the_steps_and_score_end_up_right_after_changes_within_one_frame(visitor):
    page = visitor.open(link("SCTT"))
    click_all = "ids => ids.forEach((id) => document.querySelector(id).click())"
    move = [f"{CARDS}:nth-child(1)", f"{CARDS}:nth-child(2)", "#equation-0"]
    for taps, steps in [
        (move, 1),
        (["#tool-undo", "#tool-redo", "#tool-undo"], 0),
        (["#tool-redo", "#menu", "#scrim", "#tool-undo", "#menu", "#scrim"], 0),
        (["#tool-redo"], 1),
    ]:
        page.evaluate(click_all, taps)
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done, 0)))")
        assert page.locator("#steps li").count() == steps + 1
        assert page.locator("#score strong").first.inner_text() == str(steps)
