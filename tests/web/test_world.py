"""The map, the friends and the home screen all follow from the stars."""

import pytest

from swapsolve.play.balance.modes import COURSE as BALANCE
from swapsolve.play.equations.course.modes import COURSE as EQUATIONS
from swapsolve.play.progress import OUTLINES
from swapsolve.play.shapes.modes import COURSE as SHAPES
from swapsolve.web.home import first_paint
from swapsolve.web.world.drawing import drawn
from swapsolve.web.world.lands import LANDS
from tests.support.driver import Driver, label_of, words
from tests.support.fake_device import FakeDevice
from tests.support.page import parse
from tests.support.shape_tables import follow_hints

DAY = 24 * 60 * 60


def player_with(lessons, bits=0b111):
    driver = Driver()
    for lesson in lessons:
        driver.profile.award("shapes.course", lesson.id, bits)
    driver.wait(1)
    return driver


@pytest.mark.parametrize("course", [SHAPES, EQUATIONS, BALANCE], ids=lambda course: course.game)
def test_the_outline_of_a_course_is_true_and_each_chapter_has_a_land(course):
    outlined = [
        [f"{chapter}-{number + 1}" for number in range(count)]
        for chapter, count in OUTLINES[course.game].items()
    ]
    assert outlined == [[lesson.id for lesson in one.lessons] for one in course.chapters]
    assert len(LANDS[course.game]) >= len(course.chapters)


def test_every_land_has_a_landmark_and_a_friend_of_its_own():
    lands = [land for course in LANDS.values() for land in course]
    pictures = {drawn(sketch) for land in lands for sketch in (land.landmark, land.friend.sketch)}
    assert len(pictures) == 2 * len(lands)


@pytest.mark.parametrize("last", [5, 2])
def test_the_puzzle_that_completes_a_chapter_leads_to_its_friend_and_on_along_the_map(last):
    lessons = list(SHAPES.chapters[0].lessons)
    driver = player_with(lessons[:last] + lessons[last + 1 :])
    driver.open(SHAPES.link_to(lessons[last]))
    follow_hints(driver)
    driver.tap("#next")
    assert driver.select(".meeting.is-met")
    assert not driver.select(".crown")
    driver.tap("[data-guide]")
    here = driver.one(".course-stop:has(.avatar)")
    assert (here["href"], here.has_attr("data-in-view")) == ("#/shapes/course/order-1", True)


def test_a_chapter_with_a_puzzle_missing_gives_no_friend_and_points_to_it():
    lessons = SHAPES.chapters[0].lessons
    driver = player_with([lessons[0], *lessons[2:5]])
    driver.open(SHAPES.link_to(lessons[5]))
    follow_hints(driver)
    assert driver.one("#next")["href"] == "#/shapes/course/order-1"
    driver.open("#/friends/shapes?chapter=swap")
    assert not driver.select(".is-met")
    assert driver.one("#next")["href"] == "#/shapes/course/swap-2"


def test_the_collection_has_those_met_and_crowns_a_chapter_with_every_star():
    driver = player_with(SHAPES.lessons[:14], bits=0b001)
    for lesson in SHAPES.chapters[1].lessons:
        driver.profile.award("shapes.course", lesson.id, 0b110)
    driver.tap("#to-friends")
    met = driver.select(".friend-card.is-met")
    assert list(map(label_of, met)) == ["Bee", "Hedgehog, with a crown"]


@pytest.mark.parametrize("link", ["#/friends/chess?chapter=swap", "#/friends/shapes?chapter=x"])
def test_a_link_to_no_friend_says_so(link):
    assert "There is no page at this link" in Driver(link).text


def test_play_opens_the_map_once_the_course_is_solved():
    driver = player_with(SHAPES.lessons)
    driver.tap("#play-shapes")
    assert driver.app.link == SHAPES.link
    assert not driver.select(".is-waiting")


def test_home_shows_the_place_todays_puzzle_and_days_that_a_gap_does_not_undo():
    driver = player_with(SHAPES.lessons[:8])
    driver.tap("#daily-shapes")
    follow_hints(driver)
    driver.open("#/")
    assert label_of(driver.one("#trail-shapes .trail")) == "Chapter 2: 2 of 6 solved"
    assert driver.one(".home-solved").parent["id"] == "daily-shapes"
    driver.device.time += 9 * DAY
    driver.tap("#play-shapes")
    follow_hints(driver)
    driver.open("#/")
    assert (words(driver.one("#days")), driver.select(".home-solved")) == ("2 days played", [])


def test_the_links_drawn_before_python_are_the_first_that_python_draws():
    driver = player_with(SHAPES.lessons[:8])
    driver.open("#/")
    before = [link["href"] for link in parse(first_paint()).select("#main a")]
    assert [link["href"] for link in driver.select("#main a")][: len(before)] == before


def test_a_lesson_is_played_without_complaint_when_the_scenery_cannot_be_fetched():
    device = FakeDevice()
    device.packs_fail = True
    driver = Driver("#/shapes/play", device=device)
    driver.wait(1)
    follow_hints(driver)
    assert driver.select("#ending")
    assert not driver.select("#message, .scenery")
