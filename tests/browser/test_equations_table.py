"""Whole shakes of Equations in the real page."""

import pytest
from playwright.sync_api import expect

from swapsolve.equations.match.setup import Seat
from swapsolve.equations.rules.rulesets import MIDDLE
from tests.support.browser import STEP_MS, reload, run_python, wait_until
from tests.support.match_table import cube_button, table_with
from tests.support.matches import CLASSIC_ROLL, fixed_deal, people
from tests.support.staging import set_language, stage, viewport

SMALLEST_TARGET = 44
IS_SOLVED = "from swapsolve.web.browser.main import shell; shell.screen._history.record.over"


def open_table(visitor, deal, **options):
    """The match comes from storage, so the roll is known. Long clocks allow for a busy machine."""
    driver = table_with(deal)
    driver.app.set_preference("clock_scale", 4)
    return visitor.open("#/equations", storage=driver.device.storage.items, **options)


def roll_the_same_every_shake(page):
    run_python(
        page,
        "import itertools; from swapsolve.web.browser.main import shell; app = shell.app; "
        f"faces = itertools.cycle({CLASSIC_ROLL!r}); app.random.choice = lambda _: next(faces)",
    )


def tap(page, *labels):
    for label in labels:
        page.get_by_role("button", name=label).first.click()


def tap_cubes(page, faces):
    for face in faces:
        page.locator(cube_button(face)).first.click()


def move(page, faces, zone):
    for face in faces:
        tap_cubes(page, face)
        page.click(f"#to-{zone}")


def call(page, kind, seat):
    page.click(f"#call-{kind}")
    page.click(f"#caller-{seat}")


def set_goal(page, faces):
    tap_cubes(page, faces)
    page.click("#hand-in")


def write(page, name, faces):
    tap(page, f"I am {name}")
    tap_cubes(page, faces)
    page.click("#hand-in")


def expect_totals(page, *totals):
    expect(page.locator("#seats .seat-total")).to_have_text([str(total) for total in totals])


def assert_table_fits(page):
    assert page.evaluate("main.scrollHeight <= main.clientHeight")
    sides = page.eval_on_selector_all(
        "#zone-resources button, #challenges button, .zone-target",
        "buttons => buttons.flatMap(button => [button.offsetWidth, button.offsetHeight])",
    )
    assert min(sides) >= SMALLEST_TARGET


@pytest.mark.parametrize(
    ("size", "offline"), [("phone", False), ("laptop", False), ("phone", True)]
)
def test_shakes_end_in_now_never_and_forceout(visitor, size, offline):
    page = open_table(visitor, fixed_deal(), size=size, offline=offline, reduced_motion="reduce")
    roll_the_same_every_shake(page)

    set_goal(page, "5")
    assert_table_fits(page)
    move(page, "2+", "required")
    tap(page, "Now: Ben")
    write(page, "Ben", "2+3")
    expect_totals(page, 6, 10)

    tap(page, "Next shake")
    set_goal(page, "23")
    move(page, "7", "required")
    tap(page, "Never: Ben", "I am Ada")
    page.fill("#draft", "4×6−1")
    page.press("#draft", "Enter")
    expect(page.locator("#verdict")).to_contain_text("7 in Required is not used")
    expect_totals(page, 12, 20)

    tap(page, "Next shake")
    set_goal(page, "6+7+8")
    while page.locator("#zone-resources button").count():
        page.locator("#zone-resources button").first.click()
        page.click("#to-permitted")
    tap(page, "I am Ada")
    tap_cubes(page, "3x")
    reload(page)
    tap_cubes(page, "7")
    tap(page, "Hand in", "I am Ben", "I have no Solution")
    expect_totals(page, 20, 26)
    expect(page.locator("#to-do")).to_have_text("Ben won the match!")


_BOXES = """() => [...document.querySelectorAll("#mat [data-zone]")].map((zone) => {
  const box = zone.getBoundingClientRect();
  return [box.x, box.y, box.width, box.height].map(Math.round);
})"""


def test_the_mat_stays_in_place_and_fits_from_the_goal_to_the_verdict(visitor):
    page = open_table(visitor, fixed_deal(), reduced_motion="reduce")
    sizes, first = [(360, 560), (375, 553), (1366, 625), (820, 1180)], {}

    def check():
        for size in sizes:
            page.set_viewport_size({"width": size[0], "height": size[1]})
            assert page.evaluate("main.scrollHeight <= main.clientHeight"), size
            boxes = page.evaluate(_BOXES)
            assert first.setdefault(size, boxes) == boxes, size

    check()
    set_goal(page, "5")
    check()
    move(page, "123+-0123x/4", "required")
    check()
    page.set_viewport_size({"width": 375, "height": 553})
    assert page.locator("#zone-required .piece").first.bounding_box()["width"] >= 24
    tap(page, "Never: Ben", "I am Ada")
    tap_cubes(page, "1+2")
    check()
    page.set_viewport_size({"width": 360, "height": 560})
    keys = page.locator(".stand-in")
    expect(keys).to_have_count(12)
    assert round(keys.first.bounding_box()["width"]) >= 44
    keys.filter(has_text="×").click()
    expect(page.locator("#draft")).to_have_value("1+2×")
    page.click("#erase")
    page.click("#hand-in")
    for size in sizes:
        page.set_viewport_size({"width": size[0], "height": size[1]})
        assert page.evaluate("main.scrollHeight <= main.clientHeight"), size
        *others, (x, y, width, height) = page.evaluate(_BOXES)
        # A phone lends the verdict the foot of Resources.
        assert (others, [x, y, width]) == (first[size][:-1], first[size][-1][:3]), size
        verdict = page.locator("#verdict").bounding_box()
        assert verdict["y"] >= y + height or verdict["x"] >= x + width, size


def test_the_mat_stays_in_place_however_long_the_prompt_or_many_the_players(visitor):
    page = visitor.open(reduced_motion="reduce")
    for scenes in (
        ("match-picking", "match-variations", "match-illegal-goal", "match-exponent"),
        ("match-first", "match-first-step", "match-sides", "tutorial-question"),
    ):
        seen = {}
        for scene in scenes:
            stage(page, scene)
            for language in ("en", "fr"):
                set_language(page, language)
                for size in [(360, 560), (390, 844), (820, 1180)]:
                    page.set_viewport_size({"width": size[0], "height": size[1]})
                    boxes = page.evaluate(_BOXES)
                    assert seen.setdefault(size, boxes) == boxes, (scene, language, size)


def test_a_shake_by_keyboard_alone(visitor):
    page = open_table(visitor, fixed_deal(shakes=1))
    keys = page.keyboard

    def tab_to(selector):
        for _ in range(60):
            if page.evaluate("css => document.activeElement.matches(css)", selector):
                return
            keys.press("Tab")
        pytest.fail(f"Tab never reaches {selector}")

    keys.type("5\n")
    tab_to(cube_button("1"))
    keys.press("ArrowRight")
    keys.press("ArrowRight")
    keys.press("Enter")
    expect(page.locator(":focus.selected [data-face='2']")).to_be_visible()
    tab_to("#to-permitted")
    keys.press("Enter")
    expect(page.locator("#to-permitted")).to_be_focused()
    keys.type("+rn")
    expect(page.get_by_role("button", name="I am Ben")).to_be_focused()
    keys.type("\n2+3\n")
    expect_totals(page, 6, 10)
    expect(page.locator("#announcer")).to_contain_text("Ben wrote 2 plus 3. Right.")


@pytest.mark.parametrize(
    ("puzzle", "typed"),
    [
        ("goal=20&permitted=234x+", "[2 + 3] x 4"),
        ("goal=3&permitted=62/", "6:2"),
        ("goal=3&permitted=74/&rules=elementary&variation=remainder", "7 rem 4"),
        ("goal=25&permitted=red:52x&rules=middle&variation=exponent=red", "5exp2"),
    ],
)
def test_typing_and_enter_hand_in_though_a_cube_has_the_focus(visitor, puzzle, typed):
    page = visitor.open(f"#/equations?{puzzle}")
    page.locator("#mat button").first.focus()
    page.keyboard.type(typed)
    expect(page.locator("#draft")).to_have_value(typed)
    page.keyboard.press("Enter")
    wait_until(page, f"swapsolve.python.runPython({IS_SOLVED!r})", STEP_MS)


def test_enter_hands_in_after_clicks_but_presses_a_cube_that_keys_reached(visitor):
    page = visitor.open("#/equations?goal=20&permitted=145x")
    page.locator(cube_button("5")).focus()
    page.keyboard.press("Enter")
    expect(page.locator("#draft")).to_have_value("5")
    page.click("#hint")
    first_hint = page.inner_text("#hint-text")
    page.keyboard.press("Enter")
    expect(page.locator("#hint-text")).not_to_have_text(first_hint, use_inner_text=True)
    for face in "x41":
        page.click(cube_button(face))
    page.keyboard.press("Backspace")
    page.keyboard.press("Enter")
    wait_until(page, f"swapsolve.python.runPython({IS_SOLVED!r})", STEP_MS)


def test_cubes_and_keys_write_at_the_caret_until_the_box_is_left(visitor):
    page = visitor.open("#/equations?goal=20&permitted=2345x%2B")
    box = page.locator("#draft")
    box.fill("25×4")
    box.press("Home")
    page.get_by_role("button", name="Open bracket").click()
    page.keyboard.press("ArrowRight")
    page.click(cube_button("+"))
    page.keyboard.press("ArrowRight")
    page.click("#erase")
    page.click(cube_button("3"))
    page.get_by_role("button", name="Close bracket").click()
    expect(box).to_have_value("(2+3)×4")
    page.click("#hint")
    page.click(cube_button("5"))
    expect(box).to_have_value("(2+3)×45")
    expect(box).not_to_be_focused()
    page.get_by_role("button", name="Open bracket").focus()
    for key in ("Shift+Tab", "Tab", "Tab", "Tab", "Enter"):  # through the box, to Rub out
        page.keyboard.press(key)
    expect(box).to_have_value("(2+3)×4")
    expect(page.locator("#erase")).to_be_focused()


def test_a_first_step_shake_against_the_computer_by_hints(visitor):
    page = visitor.open("#/", size="phone", reduced_motion="reduce")
    page.click('[href="#/equations"]')
    tap(page, "Easier game")
    expect(page.locator("[data-zone=resources] [data-face]")).to_have_count(12)
    expect(page.locator(".ten-frame").first).to_be_attached()
    ready = "#verdict, #hint-way-on, #match:not([data-task=watch]):not(:has(#hint-text))"
    while True:
        page.wait_for_selector(ready)
        if page.locator("#verdict").count():
            break
        page.click("#hint-way-on" if page.locator("#hint-way-on").count() else "#hint")
        page.wait_for_selector("#hint[aria-busy]", state="detached")
    expect(page.locator("#seats .seat-total").first).not_to_have_text("0")
    totals = page.locator("#seats .seat-total").all_inner_texts()
    assert sorted(map(int, totals)) in ([6, 10], [6, 8], [8, 8], [6, 6])


def test_six_names_stay_whole_while_sides_are_taken(visitor):
    page = visitor.open()
    stage(page, "match-sides")
    for size in ("tiny", "phone", "sideways", "tablet"):
        page.set_viewport_size(viewport(size))
        cut = page.locator(".seat-name").evaluate_all(
            "names => names.map((name) => name.scrollWidth - name.clientWidth)"
        )
        assert cut == [0] * 6, size


def test_a_team_match_with_dragging_and_sides(visitor):
    seats = (Seat("Owls", shared=True), Seat("Ben", team="Foxes"), Seat("Cy", team="Foxes"))
    page = open_table(visitor, fixed_deal(seats=seats, shakes=1))
    set_goal(page, "5")
    page.locator(cube_button("2")).first.drag_to(page.locator("#zone-required"))
    expect(page.locator("[data-zone=required] [data-face='2']")).to_be_visible()
    page.wait_for_timeout(200)
    call(page, "never", 0)
    tap(page, "I disagree", "Write on paper", "Pencils down")
    write(page, "Ben", "2+3")
    expect_totals(page, 6, 10, 10)
    expect(page.locator("#team-totals")).to_have_text("Foxes Ben and Cy 20")


def test_a_tournament_shake_with_three_variations(visitor):
    page = open_table(visitor, fixed_deal(MIDDLE, people(3), shakes=0), size="phone")
    tap(page, "Sideways cube", "Factorial", "Colour exponent: red")
    tap_cubes(page, "9")
    page.get_by_role("button", name="sideways", exact=True).click()
    page.click("#hand-in")
    expect(page.locator("[data-zone=goal] .cube-face")).to_have_css("rotate", "90deg")
    assert_table_fits(page)
    tap(page, "Bonus")
    tap_cubes(page, "*")
    move(page, "3", "required")
    call(page, "never", 0)
    tap(page, "I am Ben")
    page.fill("#draft", "3s exp 2")
    tap(page, "Hand in", "I am Cy")
    page.fill("#draft", "1/(3!+3)")
    tap(page, "Hand in")
    expect_totals(page, 2, 6, 6)
