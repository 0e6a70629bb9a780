"""Tap to paint with the CPU slowed, and the page's memory over a long sitting.

usage: python -m benchmarks.responsiveness [--taps N] [--moves N] [--seed N] [--cpu]
"""

import argparse
import json
import random
import statistics
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import count, islice
from typing import Any

from swapsolve.shapes.rules.decks import BASIC
from swapsolve.shapes.rules.notation import write_equations
from tests.support.browser import run_python, visiting
from tests.support.school_year import school_year
from tests.support.staging import settle

Page = Any
Tap = Callable[[str], None]

SLOWDOWN = 4
CONDITIONS = (
    ("new device", 1),
    ("new device", SLOWDOWN),
    ("solver running", SLOWDOWN),
    ("a year of history", SLOWDOWN),
)
TAP_MS = 100
#: A quick player: a finger is down this long, and then up this long.
PRESS_MS, PAUSE_MS = 60, 400
GROWTH = 0.10
FIRST_MOVES = 100
_APP = "from swapsolve.web.browser.main import shell\napp = shell.app\n"

#: From the lifting of the finger to the end of the frame that shows its effect.
_STOPWATCH = """() => {
  window.tapTimes = [];
  addEventListener("pointerup", () => console.timeStamp("lifted"), true);
  addEventListener("click", (event) => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => {
      tapTimes.push(performance.now() - event.timeStamp);
      console.timeStamp("painted");
    };
    channel.port2.postMessage(0);
  }), true);
}"""
#: Keeps the worker at work on a late position that it cannot settle soon.
_KEEP_SOLVING = """
from swapsolve.core.budget import Budget
from swapsolve.equations.rules.position import Challenge, position_from_link
from swapsolve.equations.solver.solve import solve
hard = position_from_link({"goal": "987653", "required": "2345678923+-x/**√", "permitted": "67+x"})
def again(_=None):
    app.ask(solve, (hard, Challenge.NEVER, Budget(work=2e6)), again)
again()
"""


def shape_moves(page: Page, tap: Tap, rng: random.Random) -> Iterator[None]:
    """Whole games of 15 cards. With all nine equations, any two neighbours can be swapped."""
    card = "[data-zone=row] [data-shape] >> nth={}".format
    for _ in count():
        row = "".join(rng.choices("TSC", k=15))
        _open(page, f"#/shapes?row={row}&equations={write_equations(BASIC)}")
        while len(row) > 1:
            at = rng.randrange(len(row) - 1)
            equation = next(one for one in BASIC if one.left == row[at : at + 2])
            for target in (card(at), card(at + 1), f"#equation-{BASIC.index(equation)}"):
                tap(target)
            row = row[:at] + equation.right + row[at + 2 :]
            yield


def cube_moves(page: Page, tap: Tap, rng: random.Random) -> Iterator[None]:
    """Shakes of 24 cubes between two people, played until two cubes are left."""
    cubes = "[data-zone=resources] button"
    for _ in count():
        run_python(page, _APP + _NEW_MATCH)
        _open(page, "#/equations")
        tap(f"{cubes} >> nth=0")
        tap("#hand-in")
        for left in range(23, 2, -1):
            tap(f"{cubes} >> nth={rng.randrange(left)}")
            tap(rng.choice(["#to-forbidden", "#to-permitted", "#to-required"]))
            yield


_NEW_MATCH = """
from swapsolve.equations.match.game import deal_with_roll
from swapsolve.equations.match.setup import Seat, Setup
from swapsolve.equations.rules.rulesets import CLASSIC
from swapsolve.play.equations.matches import MATCH, SLOT
shell.open("#/")
app.device.set_link("#/", replace=True)
deal = deal_with_roll(Setup(CLASSIC, (Seat("Ada"), Seat("Ben"))), "123+-01233x/4567x*6789+√")
shell.screen.begin(MATCH, SLOT, deal, link="#/equations")
None
"""
GAMES = {"Shape Exchange": shape_moves, "Equations": cube_moves}


def _open(page: Page, link: str) -> None:
    page.evaluate("link => { location.hash = link }", link)
    page.wait_for_function(
        "code => swapsolve.python.runPython(code) === location.hash", arg=_APP + "app.link"
    )


def tap_times(
    page: Page, moves: Callable[..., Iterator[None]], taps: int, seed: int
) -> list[float]:
    session = page.context.new_cdp_session(page)

    def tap(selector: str) -> None:
        box = page.locator(selector).bounding_box()
        finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
        page.wait_for_timeout(PRESS_MS)
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        page.wait_for_timeout(PAUSE_MS)

    page.evaluate("tapTimes.length = 0")
    for _ in moves(page, tap, random.Random(seed)):
        if page.evaluate("tapTimes.length") >= taps:
            break
    return page.evaluate("tapTimes")


def idle_taps(page: Page, tap: Tap, rng: random.Random) -> Iterator[None]:
    """Taps on the title, which change nothing: what the browser itself takes."""
    while True:
        tap("#bar h1")
        yield


def print_tap_table(visitor: Any, taps: int, seed: int) -> None:
    print(f"| tap to paint | CPU slowed | taps | median | 95th (target: {TAP_MS} ms, slowed) |")
    print("|---|---|---|---|---|")
    for condition, slowdown in CONDITIONS:
        storage = school_year().items if condition == "a year of history" else None
        page = visitor.open(size="phone", storage=storage)
        page.evaluate(_STOPWATCH)
        run_python(page, _APP + "shell.screen.ask(abs, 0, then=abs)")
        settle(page)
        if condition == "solver running":
            run_python(page, _APP + _KEEP_SOLVING + "None")
        session = page.context.new_cdp_session(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        is_plain = (condition, slowdown) == ("new device", SLOWDOWN)
        for game, moves in (GAMES | ({"No change": idle_taps} if is_plain else {})).items():
            times = tap_times(page, moves, taps, seed)
            print(f"| {game}, {condition} | {slowdown}× | {_figures(times)} |", flush=True)
        visitor.close()


def print_cpu_table(visitor: Any, taps: int, seed: int) -> None:
    """For a machine that others share, where the clock says little."""
    print("| the page’s CPU time, not slowed | taps | median | 95th |\n|---|---|---|---|")
    page = visitor.open(size="phone")
    page.evaluate(_STOPWATCH)
    settle(page)
    for game, moves in GAMES.items():
        visitor.browser.start_tracing(page=page, categories=["devtools.timeline"])
        tap_times(page, moves, taps, seed)
        marks = defaultdict(list)
        for event in json.loads(visitor.browser.stop_tracing())["traceEvents"]:
            if event["name"] == "TimeStamp":
                marks[event["args"]["data"]["message"]].append(event["tts"] / 1000)
        spans = zip(sorted(marks["lifted"]), sorted(marks["painted"]), strict=True)
        print(f"| {game} | {_figures([end - start for start, end in spans])} |")


def _figures(times: list[float]) -> str:
    late = statistics.quantiles(times, n=20, method="inclusive")[-1]
    return f"{len(times)} | {statistics.median(times):.0f} ms | {late:.0f} ms"


def memory_of(page: Page) -> dict[str, float]:
    _open(page, "#/settings")
    settle(page)
    objects = run_python(page, "import gc; gc.collect(); len(gc.get_objects())")
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    heap = session.send("Runtime.getHeapUsage")["usedSize"]
    python = page.evaluate("swapsolve.python._module.HEAP8.length")
    return {
        "page memory, MB": (heap + python) / 1e6,
        "of which JavaScript heap, MB": heap / 1e6,
        "DOM nodes": session.send("Memory.getDOMCounters")["nodes"],
        "Python objects": objects,
    }


def print_memory_table(visitor: Any, moves: int, seed: int) -> None:
    page = visitor.open(size="phone")
    rng = random.Random(seed)

    def play(number: int) -> dict[str, float]:
        for game in GAMES.values():
            list(
                islice(game(page, lambda css: page.dispatch_event(css, "click"), rng), number // 2)
            )
        return memory_of(page)

    before, after = play(FIRST_MOVES), play(moves - FIRST_MOVES)
    print(f"\n| after | {FIRST_MOVES} moves | {moves:,} moves | change (target: {GROWTH:.0%}) |")
    print("|---|---|---|---|")
    for name, first in before.items():
        print(f"| {name} | {first:,.6g} | {after[name]:,.6g} | {after[name] / first - 1:+.1%} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--taps", type=int, default=60, help="for each row; 0 leaves the table out")
    parser.add_argument("--moves", type=int, default=2000, help="0 leaves the table out")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    parser.add_argument("--cpu", action="store_true", help="time taps in CPU time instead")
    options = parser.parse_args()
    print(f"Seed {options.seed}\n")
    with visiting() as visitor:
        if options.taps:
            (print_cpu_table if options.cpu else print_tap_table)(
                visitor, options.taps, options.seed
            )
        if options.moves:
            print_memory_table(visitor, options.moves, options.seed)


if __name__ == "__main__":
    main()
