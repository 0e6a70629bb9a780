"""A class whose real screens are filmed, and a teacher's browser whose camera plays the film."""

import json
import tempfile
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from swapsolve.classroom.assignments.assignment import read_assignment
from swapsolve.classroom.assignments.hand_in import write_hand_in
from swapsolve.classroom.assignments.short_code import Pick, write_code
from swapsolve.classroom.assignments.work import Attempt, Work
from swapsolve.classroom.scan.frames import frames_of
from swapsolve.equations.puzzles.game import WRITE
from swapsolve.site.build import build_site
from swapsolve.site.server import LOOPBACK
from swapsolve.storage.versions import id_from
from tests.support import filming
from tests.support.browser import LAN_NAME, Visitor, launch_options, run_python, serving, wait_ready
from tests.support.driver import Driver
from tests.support.pupils import add_list, made_up_attempt, winning_moves

WINDOW = (1366, 625)
_FIRST_NAMES = ("Ada", "Bo", "Chidi", "Dmitri", "Émile", "Fatima", "Zoë")
NAMES = [
    f"{first} {last}" for last in ("Ng", "Okafor", "Silva", "Wiśniewski") for first in _FIRST_NAMES
]
#: Four of Shape Exchange, three Solutions to write, and three equations to solve line by line.
TEN_PUZZLES = write_code(
    [Pick(bank, at) for bank, count in ((2, 4), (62, 3), (116, 3)) for at in range(count)]
)
_FIRST_SOLUTION = 4

_SHOW_WORK = """
import json
from swapsolve.classroom.assignments.class_work import ClassWork
from swapsolve.classroom.assignments.work import Work
from swapsolve.web.browser.main import shell
ClassWork(shell.app.profiles.current).take_up(Work.from_json(json.loads({work!r})))
shell.open(shell.app.link)
"""


def class_works(code=TEN_PUZZLES, names=NAMES):
    """From flawless to struggling."""
    random, tasks = Random(1), read_assignment(code).tasks
    wins = list(map(winning_moves, tasks))
    return [
        Work(
            f"w{id_from(code)[:4]}{random.getrandbits(32):08x}",
            code,
            name,
            tuple(
                made_up_attempt(*pair, at % 7 / 10, random)
                for pair in zip(tasks, wins, strict=True)
            ),
            1_900_000_000,
        )
        for at, name in enumerate(names)
    ]


def long_winded(work, tries=80):
    """Work on TEN_PUZZLES with so many wrong Solutions that it takes several frames."""
    attempts, random = list(work.attempts), Random(1)
    sums = ("+".join(random.choices("123456789", k=5)) for _try in range(tries))
    attempts[_FIRST_SOLUTION] = Attempt(tuple(f"{WRITE} {each}" for each in sums))
    return replace(work, attempts=tuple(attempts))


def links_of(work, address="https://school.example/games/"):
    return [address + start + rest for start, rest in frames_of(write_hand_in(work))]


def screens_of(visitor, works):
    """For each pupil, a screenshot of their last screen with each of its frames."""
    page, address = visitor.new_page(size=WINDOW), visitor.url
    # At this computer's own address, the codes would hold none, and be easier to read.
    visitor.url = address.replace(LOOPBACK, LAN_NAME)
    page.goto(f"{visitor.url}#/join?code={works[0].code}")
    wait_ready(page)
    page.wait_for_selector("#field-pupil")
    screens = []
    for at, work in enumerate(works):
        page.emulate_media(color_scheme=("light", "dark")[at % 2])
        run_python(page, _SHOW_WORK.format(work=json.dumps(work.to_json())))
        page.wait_for_selector(f'h2:text-is("{work.name}")')
        if len(links_of(work)) == 1:
            screens.append([page.screenshot()])
            continue
        screens.append([])
        for _link in links_of(work):
            page.dispatch_event("[data-action=next_frame]", "click")
            screens[-1].append(page.screenshot())
    page.context.close()
    visitor.url = address
    return screens


def film(path, screens, seconds_each, mark=None):
    """Each pupil is seen from one angle only, so a code that reads badly gets no second chance."""
    random, held = Random(1), round(seconds_each * filming.FRAMES_A_SECOND)

    def pictures():
        for number, frames in enumerate(screens):
            seen = [filming.photographed(frame, random) for frame in frames]
            seen = [mark(picture, number) for picture in seen] if mark else seen
            while_turning = [one for one in seen for _again in range(3)]
            for at in range(max(held, len(while_turning))):
                yield while_turning[at % len(while_turning)]

    filming.write_video(path, pictures())


def teachers_storage(code, names):
    """With the assignment set for a class list."""
    driver = Driver()
    list_id = add_list(driver, "7A", *names)
    driver.open(f"#/class/results?code={code}")
    driver.do("pick_list", list_id)
    return driver.device.storage.items


@contextmanager
def with_camera(playwright, url, video, *, light=False):
    options = launch_options(playwright, light=light)
    options["args"] += filming.camera_flags(video)
    with playwright.chromium.launch(**options) as browser:
        visitor = Visitor(browser, url)
        yield visitor
    assert visitor.problems == []


@contextmanager
def filmed_class(works, seconds_each, mark=None, *, light=False):
    """All of the above, for scripts: a visitor who has the film, and the pupils' screens."""
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(build_site()) as server,
        sync_playwright() as playwright,
    ):
        video = Path(folder) / "class.y4m"
        with playwright.chromium.launch(**launch_options(playwright, light=True)) as browser:
            screens = screens_of(Visitor(browser, server.url), works)
        film(video, screens, seconds_each, mark)
        with with_camera(playwright, server.url, video, light=light) as teacher:
            yield teacher, screens
