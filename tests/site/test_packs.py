"""How the app waits for a pack, and what it does when one does not come."""

import pytest

from tests.support.driver import Driver
from tests.support.fake_device import FakeDevice


def cut_off(link="#/"):
    device = FakeDevice()
    device.packs_fail = True
    return Driver(link, device=device)


def test_a_route_fetches_its_pack_and_no_other():
    driver = Driver("#/shapes")
    assert "paper" not in driver.device.packs
    driver.open("#/print")
    assert "paper" in driver.device.packs
    assert type(driver.screen).__module__.startswith("swapsolve.web.paper")


def test_a_route_whose_pack_fails_says_so_and_can_be_tried_again():
    driver = cut_off("#/print")
    assert driver.device.announced
    driver.device.packs_fail = False
    driver.tap(driver.select("#not-loaded button")[0])
    assert type(driver.screen).__module__.startswith("swapsolve.web.paper")
    assert driver.device.link == "#/print"


def test_a_pack_that_comes_after_its_route_was_left_opens_nothing():
    driver = Driver()
    driver.shell.open("#/print")
    driver.shell.open("#/settings")
    settings = driver.screen
    driver.wait(0)
    assert driver.screen is settings


def test_a_screen_whose_pack_fails_is_offered_another_try():
    driver, came = cut_off(), []
    driver.screen.load("xlsx", lambda: came.append(True))
    driver.wait(0)
    assert not came
    driver.device.packs_fail = False
    driver.tap("Try again")
    assert came == [True]
    assert not driver.screen.waiting("xlsx")


def test_a_screen_that_was_left_is_not_called():
    driver, came = Driver(), []
    driver.screen.load("xlsx", lambda: came.append(True))
    driver.open("#/settings")
    assert not came


def read_workbook():
    """A job. As in a browser, its library is not there until the pack is."""
    if "xlsx" not in read_workbook.packs:
        raise ModuleNotFoundError(name="openpyxl")
    return "rows"


@pytest.mark.parametrize("is_whole", [True, False])
def test_a_job_is_run_again_once_with_the_pack_that_it_imports(is_whole):
    driver, answers = Driver(expect_errors=not is_whole), []
    read_workbook.packs = driver.device.packs if is_whole else set()
    driver.screen.ask(read_workbook, then=answers.append)
    driver.wait(0)
    assert (answers, len(driver.device.errors)) == ((["rows"], 0) if is_whole else ([], 1))
