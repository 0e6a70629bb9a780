"""Showing work as a QR code, and collecting it with a camera or by a link."""

from functools import cache

import pytest

from swapsolve.classroom.assignments.class_work import ClassWork
from swapsolve.classroom.assignments.hand_in import read_hand_ins, write_hand_in
from swapsolve.classroom.assignments.markbook import Markbook
from swapsolve.classroom.scan.frames import frames_of
from swapsolve.web.camera import Lens, NoCamera
from swapsolve.web.classroom.assignments.work_qr import FRAME_SECONDS
from swapsolve.web.classroom.scan.screen import SECONDS_TO_FORGET
from swapsolve.web.device import Platform
from swapsolve.web.shell.sharing import qr_picture
from tests.support.collecting import TEN_PUZZLES, class_works, links_of, long_winded
from tests.support.driver import Driver
from tests.support.fake_device import FakeDevice
from tests.support.page import parse
from tests.support.pupils import add_list, paste, work_of

CODE, OTHER_CODE = "C000-CP4", "C00R-41N"


@cache
def long_work():
    return long_winded(class_works(names=["Ada Ng"])[0])


def scanning(code=CODE, pupils=(), camera=None):
    device = FakeDevice()
    device.camera = camera or Lens()
    driver = Driver(device=device)
    list_id = pupils and add_list(driver, "7A", *pupils)
    driver.open(f"#/class/scan?code={code}")
    if pupils:
        driver.do("pick_list", list_id)
    return driver


def show(driver, *links):
    for link in links:
        driver.device.watcher.saw(link)
        driver.wait(0.1)


def names(driver, css):
    return [each.text for each in driver.select(css)]


def stored(driver, code):
    return Markbook(driver.profile, driver.app.today()).entry(code).hand_ins


def pupil_with(work, device=None):
    driver = Driver(device=device)
    ClassWork(driver.profile).take_up(work)
    driver.open(f"#/join?code={work.code}")
    return driver


def pictures_of(driver, address="https://school.example/games/"):
    frames = frames_of(write_hand_in(driver.screen.work))
    return [
        parse(qr_picture(address + start, rest)).select_one("path")["d"] for start, rest in frames
    ]


def picture_on(driver):
    return driver.one("#work-qr .qr path")["d"]


@pytest.mark.parametrize("solved", [0, 3, 10])
def test_the_summary_shows_finished_or_unfinished_work_with_no_tap(solved):
    driver = pupil_with(work_of("Ada", CODE, solved))
    assert [picture_on(driver)] == pictures_of(driver)


def test_the_code_holds_no_path_on_the_pupils_computer():
    device = FakeDevice()
    device.address, device.offline.origin_kind = "file:///C:/Users/ada/game.html", "file"
    driver = pupil_with(work_of("Ada", CODE, 1), device)
    assert [picture_on(driver)] == pictures_of(driver, address="")


@pytest.mark.slow
def test_long_work_turns_through_its_frames_until_one_is_held_still():
    driver = pupil_with(long_work())
    pictures, seen = pictures_of(driver), []
    for _turn in pictures * 2:
        seen.append(picture_on(driver))
        driver.wait(FRAME_SECONDS)
    assert len(pictures) > 1
    assert seen == pictures * 2
    driver.do("next_frame")
    driver.wait(10)
    assert picture_on(driver) == pictures[1]
    driver.do("pause_frames")
    driver.wait(FRAME_SECONDS)
    assert picture_on(driver) != pictures[1]


def test_each_name_is_ticked_off_once_with_a_sound():
    driver = scanning(pupils=("Ada Ng", "Bo Li", "Cy Young"))
    show(driver, *links_of(work_of("Bo Li", CODE, 4)) * 100)
    assert names(driver, "#still-out li") == ["Ada Ng", "Cy Young"]
    assert driver.device.sounds == ["move"]
    show(driver, *links_of(work_of("ada", CODE, 1)), *links_of(work_of("Cy Young", CODE, 0)))
    assert names(driver, "#handed-in span:not(.soft)") == ["Cy Young", "ada", "Bo Li"]
    assert not driver.select("#still-out")
    assert driver.device.sounds == ["move", "move", "win"]
    assert len(stored(driver, CODE)) == 3


def test_the_sound_can_be_switched_off():
    driver = scanning()
    driver.do("show_menu")
    driver.do("flip_beeps")
    show(driver, *links_of(work_of("Ada", CODE, 2)))
    assert (len(stored(driver, CODE)), driver.device.sounds) == (1, [])


@pytest.mark.parametrize("outcome", ["shared", "cancelled", "failed"])
def test_a_pupil_can_hand_in_by_the_share_sheet(outcome):
    device = FakeDevice()
    device.platform, device.share_outcome = Platform(can_share_text=True), outcome
    driver = pupil_with(work_of("Ada", CODE, 2), device)
    driver.do("show_hand_in")
    driver.do("share_code")
    assert read_hand_ins(*device.shared) == [driver.screen.work]
    assert ("could not be shared" in driver.text) == (outcome == "failed")


def test_more_work_from_a_pupil_replaces_what_they_showed_before():
    driver = scanning()
    show(driver, *links_of(work_of("Ada", CODE, 2)))
    show(driver, *links_of(work_of("Ada", CODE, 9, time=1_900_000_600)))
    assert names(driver, "#handed-in .soft") == ["9/10"]


@pytest.mark.slow
def test_frames_are_taken_in_any_order_and_then_passed_over():
    driver, links = scanning(TEN_PUZZLES), links_of(long_work())
    show(driver, *links[:0:-1])
    assert not stored(driver, TEN_PUZZLES)
    show(driver, *links * 30)
    assert len(stored(driver, TEN_PUZZLES)) == 1
    assert driver.device.sounds == ["move"]
    assert "good" in driver.one("#scan-news")["class"]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda link: link, "in already"),
        (lambda link: link[:-20], "cut off"),
        (lambda link: link[:-20] + "AAAA" + link[-16:], "damaged"),
        (lambda link: link.replace("SWAP2", "SWAP9"), "newer"),
        (lambda link: link + "A" * 8000, "too large"),
        (lambda _link: "https://shop.example/offer", "not a pupil’s work"),
        (lambda _link: f"https://school.example/#/join?code={CODE}", "the class code"),
        (lambda _link: links_of(work_of("Bo", OTHER_CODE, 0))[0], "another assignment"),
    ],
)
def test_a_bad_code_names_the_cause_once_and_changes_nothing(spoil, cause):
    driver, [link] = scanning(), links_of(work_of("Ada", CODE, 2))
    show(driver, link)
    driver.wait(SECONDS_TO_FORGET)
    before = dict(driver.device.storage.items)
    show(driver, *[spoil(link)] * 50)
    assert cause in driver.one("#scan-news").text
    assert len(driver.device.sounds) == 2
    assert driver.device.storage.items == before


def test_with_no_room_a_name_is_not_ticked_and_can_be_scanned_again():
    driver, [link] = scanning(), links_of(work_of("Ada", CODE, 2))
    storage = driver.device.storage
    room, storage.quota = storage.quota, storage.size
    show(driver, link)
    assert "problem" in driver.one("#scan-news")["class"]
    assert not driver.select("#handed-in")
    storage.quota = room
    driver.wait(SECONDS_TO_FORGET)
    show(driver, link)
    assert len(stored(driver, CODE)) == 1


def test_with_no_code_it_follows_the_work_that_it_sees():
    driver = scanning("")
    show(driver, *links_of(work_of("Ada", CODE, 1)), *links_of(work_of("Bo", OTHER_CODE, 0)))
    assert names(driver, "#handed-in span:not(.soft)") == ["Bo"]
    assert len(stored(driver, CODE)) == len(stored(driver, OTHER_CODE)) == 1


def test_the_camera_is_on_only_while_its_screen_is_in_sight():
    driver = scanning()
    driver.shell.set_visible(False)
    assert driver.device.watcher is None
    driver.shell.set_visible(True)
    assert driver.device.watcher
    driver.open("#/teachers")
    assert driver.device.watcher is None


def test_the_camera_goes_off_if_its_screen_crashes():
    driver = scanning()
    driver.shell.run(lambda: 1 / 0)
    assert driver.device.watcher is None


def test_the_camera_does_not_come_on_for_a_screen_hidden_while_the_reader_loaded():
    driver = scanning()
    driver.device.packs.remove("qr-reader")
    driver.shell.set_visible(True)
    driver.shell.set_visible(False)
    driver.wait(1)
    assert driver.device.watcher is None


def test_the_other_camera_takes_the_place_of_the_first():
    driver = scanning(camera=Lens(next_id="front"))
    driver.do("other_camera")
    assert driver.device.requests[-2:] == ["camera", "camera front"]


@pytest.mark.parametrize("cause", NoCamera)
def test_with_no_camera_it_says_why_and_takes_codes_and_files(cause):
    driver = scanning(camera=cause)
    assert driver.one("#no-camera")["data-cause"] == cause.name.lower()
    assert driver.can("start_camera") == (cause is not NoCamera.INSECURE)
    paste(driver, work_of("Ada", CODE, 1))
    driver.upload("bo.txt", write_hand_in(work_of("Bo", CODE, 1)).encode())
    assert len(driver.select("#handed-in li")) == 2


@pytest.mark.slow
def test_a_phones_own_camera_opens_each_frame_in_a_new_tab():
    first, links = Driver(), links_of(long_work(), address="")
    for link in [links[-1], *links[1:]]:
        assert first.second_tab(link).select("#more-frames")
    before = dict(first.device.storage.items)
    assert "damaged" in first.second_tab(links[0][:-1]).text
    assert first.device.storage.items == before
    last = first.second_tab(links[0])
    assert last.select("#receipt")
    assert [one.name for one in stored(last, TEN_PUZZLES)] == ["Ada Ng"]
    assert last.app.documents.fields("device")["frames"] == {}
