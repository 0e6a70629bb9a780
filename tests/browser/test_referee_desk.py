"""The referee in the browser's own Python, which is 32-bit and has a small stack."""

import pytest
from playwright.sync_api import expect

BIG = "(9*(9*3))"
RULINGS = [
    ("0", "0x(1/(9*(9*(9*9))-5))", "It makes 0, the Goal."),
    ("1", "√(3+√8)-√2", "They agree to over 100 digits."),
    ("1", f"(1+1/{BIG})*(√2/{BIG})", "very near the Goal, but not equal to it"),
    ("1", "1/(√3-√2)-√2-√3+1", "It makes 1, the Goal."),
]


@pytest.fixture
def page(visitor):
    return visitor.open("#/equations/desk", size="phone")


def check(page, goal, solution, rules="classic"):
    cubes = solution.replace("(", "").replace(")", "")
    link = f"#/equations/desk?goal={goal}&permitted={cubes}&rules={rules}&step=check"
    page.evaluate("link => { location.hash = link }", link)
    expect(page.locator("#zone-permitted .piece")).to_have_count(len(cubes))
    page.get_by_role("textbox", name="Solution").fill(solution)
    page.keyboard.press("Enter")
    return page.locator("#dialog")


def test_hard_values_are_ruled_on(page):
    for goal, solution, reason in RULINGS:
        expect(check(page, goal, solution)).to_contain_text(reason, timeout=30_000)
    longest = "+".join("1" * 24)
    expect(check(page, "24", longest, "middle")).to_contain_text("It makes 24", timeout=30_000)


def test_a_tapped_mat_is_solved_in_the_worker(page):
    for name in (
        "Put 6",
        "Next",
        "Put 2",
        "Next",
        "Put 3",
        "Next",
        "Put times",
        "Done",
        "Find one",
    ):
        page.get_by_role("button", name=name, exact=True).click()
    expect(page.locator("#dialog")).to_contain_text("= 6", timeout=60_000)
