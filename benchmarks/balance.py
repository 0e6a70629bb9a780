"""Balance against its targets: right answers, named mistakes, hints that end, and their speed.

usage: python -m benchmarks.balance [--size FRACTION] [--seed N] [ROW …]
"""

import argparse
import gzip
import json
import statistics
import time
from collections import Counter
from random import Random

from swapsolve.balance.rules.deal import read_deal
from swapsolve.core.refusal import Refusal
from tests.support import balance_checks as checks
from tests.support.cases import CASES


def cases(size: float, rng: Random) -> None:
    listed = json.loads((CASES / "balance.json").read_text("utf-8"))
    passed = sum(
        _result(case["equation"]) == (case["verdict"], case.get("value")) for case in listed
    )
    print(f"| reference cases | all pass | {passed} of {len(listed)} |")


def _result(equation: str) -> tuple[str, str | None]:
    try:
        deal = read_deal({"equation": equation})
    except Refusal:
        return "error", None
    return deal.verdict, next(map(str, deal.solutions.values.values()), None)


def sympy(size: float, rng: Random) -> None:
    texts = [checks.random_equation(rng) for _ in range(round(10_000 * size))]
    faults = [fault for text in texts for fault in checks.faults_against_sympy(text)]
    pairs = sum(";" in text for text in texts)
    print(f"| {len(texts)} equations ({pairs} pairs) against sympy | none wrong | {len(faults)} |")
    for fault in faults[:10]:
        print(fault)


def mistakes(size: float, rng: Random) -> None:
    count = round(1000 * size)
    for cause in checks.CAUSES:
        named = Counter(checks.named_cause(*checks.wrong_line(cause, rng)) for _ in range(count))
        print(
            f"| {count} wrong lines: {cause} | none accepted, 95% named "
            f"| {named[None]} accepted, {named[cause] / count:.1%} named |"
        )


def hints(size: float, rng: Random) -> None:
    games = (
        checks.wander(checks.random_start(rng), rng, rng.randint(0, 14))
        for _ in range(round(5000 * size))
    )
    undos, lengths = zip(*map(checks.hints_to_the_end, games), strict=True)
    print(
        f"| hints after {len(lengths)} games of random moves | always end | all ended, within "
        f"{max(lengths)} moves; {sum(map(bool, undos))} began with an undo |"
    )


#: From the tap to the end of the frame that shows the hint.
_TIME_A_HINT = """() => new Promise((resolve) => {
  const began = performance.now();
  document.getElementById("tool-hint").click();
  requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => resolve(performance.now() - began);
    channel.port2.postMessage(0);
  });
})"""


def browser(size: float, rng: Random) -> None:
    """Every tap on Hint, through lessons from every chapter."""
    from swapsolve.balance.puzzles.course import CHAPTERS
    from tests.support.browser import visiting
    from tests.support.staging import settle

    each = max(1, round(3 * size))
    lessons = [lesson for chapter in CHAPTERS for lesson in rng.sample(chapter.lessons, each)]
    times, work = [], []
    with visiting() as visitor:
        page = visitor.open("#/balance/course", size="laptop")
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable", {"timeDomain": "threadTicks"})

        def busy() -> float:
            metrics = session.send("Performance.getMetrics")["metrics"]
            return 1000 * next(one["value"] for one in metrics if one["name"] == "TaskDuration")

        for lesson in lessons:
            page.evaluate("id => { location.hash = `#/balance/course/${id}` }", lesson.id)
            settle(page)
            while not page.query_selector("#ending"):
                before = busy()
                times.append(page.evaluate(_TIME_A_HINT))
                work.append(busy() - before)
    for name, taken in (("tap to paint", times), ("the page’s CPU time", work)):
        slow = statistics.quantiles(taken, n=20)[-1]
        print(
            f"| {len(taken)} hints in Chromium: {name} | 100 ms at the 95th percentile "
            f"| {slow:.0f} ms (median {statistics.median(taken):.0f}) |"
        )


def download(size: float, rng: Random) -> None:
    """What a new device has fetched, gzipped, when each game takes input."""
    from tests.support.browser import run_python, visiting, wait_ready

    with visiting(light=True) as visitor:
        for route in ("#/shapes", "#/equations", "#/balance"):
            page, responses = visitor.new_page(), []
            page.on("response", responses.append)
            page.goto(visitor.url + route)
            wait_ready(page)
            bodies = {one.url: one for one in responses if one.url.startswith(visitor.url)}
            total = sum(len(gzip.compress(one.body(), 6)) for one in bodies.values())
            print(
                f"| download until {route} is playable | Balance only for Balance "
                f"| {total / 1e6:.2f} MB; with Balance: {run_python(page, _HAS_BALANCE)} |"
            )
            visitor.close()


_HAS_BALANCE = "import importlib.util; importlib.util.find_spec('swapsolve.balance') is not None"
ROWS = {row.__name__: row for row in (cases, sympy, mistakes, hints, browser, download)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=", ".join(ROWS))
    parser.add_argument("--size", type=float, default=1.0, help="a fraction of the full size")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    print(f"Seed {options.seed}.\n\n| measure | target | result |\n|---|---|---|")
    began = time.process_time()
    for name in options.rows or ROWS:
        ROWS[name](options.size, Random(options.seed))
    print(f"\n{time.process_time() - began:.0f} s of CPU time.")


if __name__ == "__main__":
    main()
