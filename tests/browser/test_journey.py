"""A new player's way in, in the real page."""

from playwright.sync_api import expect

from tests.support.browser import wait_ready, wait_until
from tests.support.staging import settle

SMALL_PHONE, SCHOOL_LAPTOP = (360, 560), (1366, 625)
_BOXES = "all => all.map((one) => one.getBoundingClientRect().toJSON())"


def boxes(page, css):
    return page.locator(css).evaluate_all(_BOXES)


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})


def test_the_hand_alone_leads_from_a_new_home_screen_to_the_third_puzzle(visitor):
    page = visitor.open(size=SMALL_PHONE, has_touch=True)
    hand = page.locator("[data-guide]")
    # Play; two cards and an equation; Next; two such swaps; Next.
    for _ in range(1 + 3 + 1 + 6 + 1):
        expect(hand).to_have_count(1)
        settle(page)
        expect(hand).to_be_in_viewport(ratio=1)
        assert "svg" in hand.evaluate("one => getComputedStyle(one, '::after').backgroundImage")
        hand.click()
        settle(page)
    expect(page).to_have_url(visitor.url + "#/shapes/course/swap-3")
    expect(hand).to_have_count(0)

    page.drag_and_drop("#equation-0", "#row > :nth-child(1)")
    expect(page.locator("#row > *")).to_have_count(3)
    settle(page)
    page.drag_and_drop("#row > :nth-child(3)", "#equation-0")
    expect(page.locator("#row > *")).to_have_count(2)


def test_the_map_and_the_friends_by_keyboard_alone(visitor):
    page = visitor.open("#/shapes/course")

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)
            settle(page)
        expect(page.locator(":focus")).to_be_in_viewport()
        return page.locator(":focus").get_attribute("href")

    assert press("Tab") == "#/shapes/course/swap-1"
    assert press("Tab", "ArrowDown") == "#/shapes/course/swap-2"
    assert press("End") == "#/friends/shapes?chapter=swap"
    assert press("Enter", "Tab") == "#/shapes/course/swap-1"
    page.evaluate("location.hash = '#/friends'")
    settle(page)
    assert press("Tab", "ArrowRight") == "#/friends/shapes?chapter=order"


def test_nothing_on_home_moves_when_python_starts(visitor):
    sizes, links = (SMALL_PHONE, (820, 1180), SCHOOL_LAPTOP), "#games a, #today a, #more a"

    def places(page):
        return [resize(page, size) or boxes(page, links) for size in sizes]

    page, held = visitor.new_page(), []
    page.route("**/pyodide.asm.wasm", lambda route: held.append(route))
    page.goto(visitor.url, wait_until="commit")
    page.wait_for_selector("#more")
    # A script adds the font and the styles, so document.fonts.ready may come before them.
    wait_until(page, "document.fonts.size > 0 && document.styleSheets.length > 1")
    before = places(page)
    while not held:
        page.evaluate("new Promise(requestAnimationFrame)")
    held[0].continue_()
    wait_ready(page)
    page.wait_for_selector("#backdrop-shapes")
    assert places(page) == before


def test_lessons_fit_a_small_phone_and_a_school_laptop(visitor):
    page = visitor.open("#/shapes/play")
    for lesson in ("swap-1", "plan-6", "draw-4", "new-cards-6", "colours-5", "rectangle-5"):
        page.evaluate("link => { location.hash = link }", f"#/shapes/course/{lesson}")
        settle(page)
        for size in (SMALL_PHONE, SCHOOL_LAPTOP):
            resize(page, size)
            for group, things in (
                ("#board", "#row > button"),
                ("#hand", "#hand > *"),
                ("#main", ".tool"),
            ):
                [room] = boxes(page, group)
                for box in boxes(page, things):
                    assert room["top"] <= box["top"] < box["bottom"] <= room["bottom"] + 1, lesson
                    assert 0 <= box["left"] < box["right"] <= size[0], lesson
