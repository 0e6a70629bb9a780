"""Start-up time and download size in Chromium, beside an empty stock PyScript page.

usage: python -m benchmarks.startup [--seed N] [--rounds N] [--route ROUTE]
"""

import argparse
import gzip
import random
import statistics
import tempfile
from collections import defaultdict
from typing import Any

from playwright.sync_api import sync_playwright

from swapsolve.site.build import build_site
from swapsolve.site.checkout import read_tree
from swapsolve.site.node import node_modules
from swapsolve.site.store import Site
from tests.support.browser import START_MS, launch_options, serving, wait_until

TIME_SHARE = 0.6
HOME_BYTES = 60_000
PLAYABLE_BYTES = 6_000_000

#: A first game of Shape Exchange, which has to be dealt and drawn.
ROUTE = "#/shapes"
_CARD = '[data-zone="row"] [data-shape]'

_STOCK_PAGE = b"""<!doctype html>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="assets/pyscript/core.css">
<script type="module" src="assets/pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./assets/pyodide/pyodide.mjs"}'>
from pyscript import document
document.documentElement.setAttribute("data-ready", "")
</script>
"""

#: Notes the time of the first paint after data-ready, on both pages alike. Stack switching is off
#: in the stock page as it is in ours, because it now and then crashes the tab.
_STOPWATCH = """
delete WebAssembly.Suspending;
new MutationObserver(() => requestAnimationFrame(() => setTimeout(() => {
    globalThis.readyAt ??= performance.now();
}))).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
"""
_FETCHED = """() => performance.getEntriesByType("resource")
    .filter((entry) => entry.startTime < readyAt).map((entry) => entry.name)"""


def stock_site() -> Site:
    """PyScript and Pyodide as npm ships them. Under assets/, they are cached as ours are."""
    packages = node_modules()
    folders = {"pyscript": packages / "@pyscript/core/dist", "pyodide": packages / "pyodide"}
    files = {
        f"assets/{name}/{path}": content
        for name, folder in folders.items()
        for path, content in read_tree(folder).items()
    }
    return files | {"index.html": _STOCK_PAGE}


def visit(playwright: Any, profile: str, url: str, is_game: bool) -> tuple[float, list[str]]:
    """Start a browser on a profile, and give the seconds until ready and the URLs fetched."""
    browser = playwright.chromium.launch_persistent_context(profile, **launch_options(playwright))
    try:
        browser.add_init_script(_STOPWATCH)
        page = browser.pages[0]
        page.wait_for_timeout(1000)  # The browser's own start is not the page's.
        page.goto(url, wait_until="commit", timeout=START_MS)
        wait_until(page, "globalThis.readyAt")
        if is_game:
            assert page.locator(_CARD).count(), "The page was ready, but showed no card."
            wait_until(page, "swapsolve.offline.state === 'ready'")
        page.wait_for_timeout(1500)  # Time to store compiled code, as in any real visit.
        return page.evaluate("readyAt") / 1000, page.evaluate(_FETCHED)
    finally:
        browser.close()


def measure(
    site: Site, route: str, rounds: int, order: random.Random
) -> tuple[dict[tuple[str, str], float], set[str]]:
    """The median seconds by page and visit, and the files that the game fetches to start."""
    times = defaultdict(list)
    fetched = set()
    with serving(site) as game, serving(stock_site()) as stock, sync_playwright() as playwright:
        urls = {"game": game.url + route, "stock": stock.url}
        for server in (game, stock):
            server.compress_all()
        for _ in range(rounds):
            for name, url in order.sample(list(urls.items()), len(urls)):
                with tempfile.TemporaryDirectory() as profile:
                    for which in ("first", "later"):
                        seconds, files = visit(playwright, profile, url, name == "game")
                        times[name, which].append(seconds)
                        fetched |= {file.removeprefix(game.url) for file in files}
    medians = {key: statistics.median(values) for key, values in times.items()}
    return medians, fetched & site.keys()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seed", type=int, help="fixes which page goes first in each round")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--route", default=ROUTE, help="a route that shows a row of cards")
    options = parser.parse_args()
    site = build_site()
    seconds, fetched = measure(site, options.route, options.rounds, random.Random(options.seed))

    print("| measure | game | stock page | target | met |\n|---|---|---|---|---|")
    for which, title in (
        ("first", "first visit, until a card can be moved"),
        ("later", "later visit"),
    ):
        game, stock = seconds["game", which], seconds["stock", which]
        cells = f"{game:.2f} s, {game / stock:.2f} of stock | {stock:.2f} s | {TIME_SHARE}"
        print(f"| {title} | {cells} | {_met(game / stock <= TIME_SHARE)} |")
    home = len(site["index.html"])
    cells = f"{home / 1e3:.0f} KB, {_gzipped(site['index.html']) / 1e3:.0f} KB gzipped | | 60 KB"
    print(f"| home, before Python | {cells} | {_met(home < HOME_BYTES)} |")
    total = sum(_gzipped(site[path]) for path in {"index.html", *fetched})
    cells = f"{total / 1e6:.2f} MB gzipped | | 6 MB"
    print(f"| download until playable | {cells} | {_met(total < PLAYABLE_BYTES)} |")
    print(f"\nMedians of {options.rounds} rounds. Each visit starts a new browser.")


def _gzipped(content: bytes) -> int:
    return len(gzip.compress(content, compresslevel=6))  # The usual level of a web host.


def _met(holds: bool) -> str:
    return "yes" if holds else "**no**"


if __name__ == "__main__":
    main()
