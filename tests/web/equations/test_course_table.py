"""The first course, played with no reading."""

import pytest

from swapsolve.classroom.assignments.short_code import Pick, write_code
from swapsolve.play.equations.course.modes import COURSE, MATCH_IDS
from swapsolve.web.voices import for_the_voice
from tests.support.driver import Driver
from tests.support.pupils import join


def at(lesson):
    driver = Driver()
    driver.open(f"#/equations/course/{lesson}")
    return driver


def faces(driver, selector):
    return "".join(sorted(cube["data-face"] for cube in driver.select(f"{selector} .cube")))


def tap_cubes(driver, text):
    for face in text:
        cubes = driver.select(f'button.piece:not(.used) [data-face="{face}"]')
        driver.tap(cubes[0].parent)


def follow_hand(driver):
    """To the end of a puzzle. Where there is no hand, the bulb brings it."""
    for _ in range(30):
        if driver.select("#next"):
            return
        driver.tap(driver.one("[data-guide]") if driver.select("[data-guide]") else "#hint")
    pytest.fail("the hand goes round in circles")


def test_the_hand_alone_plays_the_first_chapter():
    driver = Driver()
    driver.tap("#play-equations")
    led = []
    for lesson in COURSE.chapters[0].lessons:
        assert driver.app.link == COURSE.link_to(lesson)
        led += [lesson.id] if driver.select("[data-guide]") else []
        follow_hand(driver)
        driver.tap("#next")
    assert led == ["make-1", "make-2", "make-6"]
    assert driver.select("#meeting.is-met")
    stars = driver.profile.stars("equations.course")
    assert [lesson for lesson, bits in stars.items() if bits == 0b111] == led
    driver.open("#/")
    assert driver.select('[href="#/equations"]')
    driver.tap("#play-equations")
    assert driver.app.link.endswith("/required-1")


@pytest.mark.slow
def test_the_hand_shows_each_new_kind_of_move_once():
    driver, led = Driver(), []
    for lesson in COURSE.lessons:
        if lesson.id not in MATCH_IDS:
            driver.open(COURSE.link_to(lesson))
            led += [lesson.id] if driver.select("[data-guide]") else []
            follow_hand(driver)
            assert lesson.id in driver.profile.stars("equations.course")
    assert led == [
        *("make-1", "make-2", "make-6", "required-1", "now-1", "now-4", "now-5", "never-1"),
        *("never-5", "times-5", "powers-4"),
    ]


def test_the_hand_goes_along_with_the_other_order_and_back_from_a_wrong_start():
    driver = at("make-1")
    tap_cubes(driver, "3+")
    assert faces(driver, "[data-guide]") == "2"
    driver = at("make-6")
    tap_cubes(driver, "2")
    assert driver.one("[data-guide]")["id"] == "erase"


@pytest.mark.parametrize(("text", "gaps", "extra"), [("2+3", 2, 0), ("6+4", 0, 3)])
def test_a_wrong_try_shows_how_it_misses(text, gaps, extra):
    driver = at("make-5")
    tap_cubes(driver, text)
    driver.tap("#hand-in")
    assert len(driver.select(".is-wrong .counter-gap")) == gaps
    assert len(driver.select(".is-wrong .is-extra")) == extra


@pytest.mark.parametrize(
    ("lesson", "text", "checks", "lit"),
    [
        ("make-4", "12", False, "+"),
        ("make-4", "+", False, "124"),
        ("make-1", "2+", True, "3"),
        ("required-1", "2+3", True, "4"),
        ("forbidden-1", "4", False, "+123"),
        ("now-3", "1+3+3", True, "33"),
    ],
)
def test_a_slip_lights_the_cubes_that_it_is_about_and_a_tap_speaks_it(lesson, text, checks, lit):
    driver = at(lesson)
    tap_cubes(driver, text)
    if checks:
        driver.tap("#hand-in")
    assert faces(driver, ".lit") == lit
    driver.tap("#speak")
    assert for_the_voice(driver.one("#news").text) in driver.device.spoken[-1]


def test_a_wrong_call_leads_back_to_the_same_puzzle():
    driver = at("now-5")
    driver.tap("#call-now")
    follow_hand(driver)
    assert driver.profile.stars("equations.course") == {"now-5": 0b001}


def test_a_draft_outlasts_a_reload():
    driver = at("make-1")
    tap_cubes(driver, "2+")
    driver.reload()
    assert len(driver.select(".counter-blue")) == 2
    assert faces(driver, "[data-guide]") == "3"


def test_a_class_code_brings_the_same_table_and_earns_the_stars():
    driver = Driver()
    join(driver, "Ada", write_code([Pick(104, 8)]))
    assert driver.select("#counters")
    assert driver.select("[data-guide]")
    follow_hand(driver)
    assert "required-1" in driver.profile.stars("equations.course")


@pytest.mark.slow
def test_the_first_match_is_a_stop_on_the_way():
    driver = at(MATCH_IDS[0])
    for _ in range(200):
        driver.wait(5)
        if driver.select("#next"):
            break
        driver.tap("#hint-way-on" if driver.select("#hint-way-on") else "#hint")
    assert MATCH_IDS[0] in driver.profile.stars("equations.course")
    driver.tap("#next")
    assert driver.app.link.endswith("/times-1")
