"""Puzzles, the tutorial and the review, in the real page and its worker."""

from playwright.sync_api import expect

from tests.support.scenes import SCENES

SLOW = 60_000


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_linked_puzzle_is_hinted_by_the_worker_and_solved(visitor):
    page = visitor.open(
        "#/equations?goal=23&required=25&permitted=33x&resources=*-&challenge=never", size="phone"
    )
    expect(page.locator("[data-zone=required] [data-face]")).to_have_count(2)
    tap(page, "Hint")
    expect(page.locator(".piece.lit")).to_have_count(1, timeout=SLOW)
    page.get_by_role("textbox", name="Solution").fill("(2*5)-(3x3)")
    page.keyboard.press("Enter")
    expect(page.locator("#remark")).to_contain_text("Right!")

    page.get_by_role("link", name="More puzzles").click()
    page.get_by_role("link", name="Play", exact=True).click()
    expect(page.locator("#news")).to_contain_text("Level 1")


def test_the_tutorial_is_played_by_keyboard(visitor):
    page = visitor.open("#/equations/tutorial", size="laptop")
    for prompt, keys in (
        ("Tap the 5", ["5", "Enter"]),
        ("Pip’s turn", ["Enter"]),
        ("Pip put 2", ["Enter"]),
        ("Tap the 6", ["6", "f"]),
        ("Pip’s turn", ["Enter"]),
        ("Can you still", ["Enter"]),
        ("Tap the 1", ["1", "p"]),
        ("Pip’s turn", ["Enter"]),
        ("Call Now", ["n"]),
        ("Tap cubes", ["2", "+", "3", "Enter"]),
    ):
        expect(page.locator("#to-do")).to_contain_text(prompt, timeout=SLOW)
        for key in keys:
            page.keyboard.press(key)
    expect(page.locator("#to-do")).to_have_text("You won!")


def test_a_shake_is_reviewed_with_the_arrow_keys(visitor):
    page = visitor.open("#/equations/new", size="laptop")
    page.locator("#player-1 .choice").first.click()
    tap(page, "Start")
    page.locator("#zone-resources button").first.click()
    tap(page, "Set Goal")
    page.click("#call-never")
    page.click("[data-action=begin]")
    tap(page, "I have no Solution")
    page.get_by_role("link", name="Review").click()
    expect(page.locator("#remark")).to_contain_text("Safe.", timeout=SLOW)
    page.keyboard.press("ArrowRight")
    expect(page.locator("#remark")).to_contain_text("There was a Solution")


def test_next_stays_in_sight_on_a_small_phone(visitor):
    page = visitor.open(SCENES["review-league"][0], viewport={"width": 360, "height": 560})
    for _turn in range(3):
        expect(page.locator("#next")).to_be_in_viewport(ratio=1)
        page.click("#next")
    expect(page.locator("#done")).to_be_in_viewport(ratio=1)
