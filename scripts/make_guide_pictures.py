"""Takes the pictures for docs/teachers.md from the real app: python -m scripts.make_guide_pictures.

The pupils and their work are made up.
"""

import io
from typing import Any

from PIL import Image

from swapsolve.classroom.assignments.jobs import marked
from swapsolve.classroom.assignments.markbook import Markbook
from swapsolve.classroom.lessons.algebra import ALGEBRA
from swapsolve.site.checkout import ROOT
from tests.support import collecting
from tests.support.driver import Driver
from tests.support.pupils import add_list
from tests.support.staging import settle

FOLDER = ROOT / "docs/pictures"
WINDOW, WIDTH, COLOURS = (1100, 560), 640, 96
NAMES = ("Ada Ng", "Ben Okafor", "Chloé Silva", "Dev Patel", "Emil Novak", "Farah Aziz", "Gus Li")
FIRST = ALGEBRA.lessons[0]


def save(name: str, screenshot: bytes) -> None:
    picture = Image.open(io.BytesIO(screenshot)).convert("RGB")
    picture.thumbnail((WIDTH, WIDTH), Image.Resampling.LANCZOS)
    picture.quantize(COLOURS, Image.Quantize.FASTOCTREE).save(FOLDER / f"{name}.png", optimize=True)


def after_the_unit() -> dict[str, str]:
    """A teacher's storage, with the class's work on all six lessons."""
    driver = Driver()
    list_id, markbook = add_list(driver, "7A", *NAMES), Markbook(driver.profile, "2030-01-31")
    for lesson in ALGEBRA.lessons:
        markbook.set_assignment(lesson.code, list_id)
        markbook.take_in(list(map(marked, collecting.class_works(lesson.code, NAMES))))
    return dict(driver.device.storage.items)


def visit(page: Any, link: str) -> bytes:
    page.evaluate("link => location.hash = link", link)
    settle(page)
    return bytes(page.screenshot())


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    works = collecting.class_works(FIRST.code, NAMES)[:3]
    with collecting.filmed_class(works, seconds_each=3, light=True) as (teacher, screens):
        save("pupil", screens[2][0])
        storage = collecting.teachers_storage(FIRST.code, NAMES)
        page = teacher.open(f"#/class/scan?code={FIRST.code}", size=WINDOW, storage=storage)
        page.wait_for_selector("#handed-in li:nth-child(3)")
        save("scan", page.screenshot())
        page = teacher.open("#/teachers", size=WINDOW, storage=after_the_unit())
        save("whiteboard", visit(page, f"#/class/demonstration/{FIRST.id}?step=2"))
        save("gradebook", visit(page, "#/class/gradebook"))


if __name__ == "__main__":
    main()
