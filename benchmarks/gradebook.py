"""A teacher's year: the room it takes, the cost of one more hand-in, and opening the gradebook.

    python -m benchmarks.gradebook [--weeks 40] [--runs 5] [--no-browser]

Five classes of 30 each hand in ten puzzles a week, from all three games. The work is made up, by
tests/support/school_year.py. Marking is timed in CPython by CPU time. The gradebook is timed in
Chromium, from the tap on the teachers' page to the frame after its grid is drawn.
"""

import argparse
import statistics
import time
from random import Random

from swapsolve.classroom.assignments.jobs import mark_text
from swapsolve.classroom.assignments.markbook import Markbook
from swapsolve.classroom.assignments.short_code import Pick, write_code
from tests.support.browser import reload, visiting
from tests.support.fake_device import QUOTA
from tests.support.saving import open_profiles
from tests.support.school_year import (
    CLASSES,
    PUPILS,
    PUZZLES,
    WEEKS,
    RoomyStorage,
    class_hand_ins,
    made_up_class,
    take_in_work,
)
from tests.support.staging import settle

BANKS = {"Shape Exchange": 2, "Equations": 61, "Balance, on cards": 110, "Balance, written": 116}
_TIME_TAP = """([tap, wanted]) => new Promise((resolve) => {
  const start = performance.now(), before = document.querySelector(wanted);
  const look = () => {
    const found = document.querySelector(wanted);
    if (found && found !== before) setTimeout(() => resolve(performance.now() - start));
    else requestAnimationFrame(look);
  };
  document.querySelector(tap).click();
  requestAnimationFrame(look);
})"""


def hand_ins(runs: int) -> None:
    print("| ten puzzles of | hand-in: median, longest | in already | marking one | storing it |")
    print("|---|---|---|---|---|")
    for name, bank in BANKS.items():
        code, random = write_code([Pick(bank, place) for place in range(PUZZLES)]), Random(1)
        found = list(class_hand_ins(code, made_up_class(random, 10 * PUPILS + runs), random))
        lengths = [len(one.hand_in.text) for one in found]
        for size in (PUPILS, 10 * PUPILS):
            markbook = Markbook(open_profiles(RoomyStorage()).current, "2030-01-31")
            markbook.take_in(found[:size])
            marking, storing = [], []
            for new in found[-runs:]:
                start = time.process_time()
                [marked] = mark_text(new.hand_in.text)
                marking.append(time.process_time() - start)
                assert not isinstance(marked, Exception)
                assert markbook.take_in([marked]) == [None]
                markbook.report(markbook.entry(code))
                storing.append(time.process_time() - start - marking[-1])
            times = " | ".join(f"{1000 * statistics.median(t):.1f} ms" for t in (marking, storing))
            size_words = f"{statistics.median(lengths):.0f}, {max(lengths)} characters"
            print(f"| {name} | {size_words} | {size} | {times} |")


def opening(storage: dict[str, str], runs: int) -> None:
    #: For each step, its milliseconds by the clock and of the page's thread, in each run.
    times: dict[str, list[tuple[float, float]]] = {}
    with visiting() as visitor:
        page = visitor.open("#/teachers", storage=storage)
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable")

        def thread_ms() -> float:
            metrics = session.send("Performance.getMetrics")["metrics"]
            return 1000 * float(
                next(one["value"] for one in metrics if one["name"] == "ThreadTime")
            )

        def tap(step: str, control: str, wanted: str) -> None:
            start, waited = thread_ms(), page.evaluate(_TIME_TAP, [control, wanted])
            times.setdefault(step, []).append((waited, thread_ms() - start))

        for _run in range(runs):
            page.goto(f"{visitor.url}#/teachers")
            reload(page)
            settle(page)
            # The worker starts soon after the page, and a teacher's tap would come later than that.
            page.wait_for_timeout(3000)
            tap("the gradebook, first after a start", '[href="#/class/gradebook"]', "#grid")
            assert page.locator("#grid tbody tr").count() == 1 + PUPILS
            tap("another class", '.class-tabs [aria-pressed="false"]', "#grid")
            page.click("#back")
            page.wait_for_selector(".hub")
            tap("the list of assignments", '[href="#/class/assignments"]', "#inbox")
        assert not visitor.problems, visitor.problems
    print(
        "\n| in the browser | median | slowest | the page's CPU time, median |\n|---|---|---|---|"
    )
    for step, pairs in times.items():
        waited, worked = zip(*pairs, strict=True)
        figures = (statistics.median(waited), max(waited), statistics.median(worked))
        print(f"| {step} | {' | '.join(f'{figure:.0f} ms' for figure in figures)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--weeks", type=int, default=WEEKS)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--no-browser", action="store_true")
    size = parser.parse_args()
    hand_ins(size.runs)
    storage = RoomyStorage()
    take_in_work(open_profiles(storage).current, size.weeks * CLASSES)
    print(f"\n{size.weeks} weeks take {storage.size:,} characters of the {QUOTA:,} in storage.")
    if not size.no_browser:
        opening(storage.items, size.runs)


if __name__ == "__main__":
    main()
