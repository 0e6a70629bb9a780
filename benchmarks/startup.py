"""Start-up time and download size in Chromium, beside an empty stock PyScript page.

usage: python -m benchmarks.startup [--seed N] [--rounds N] [--route ROUTE] [--cpu] [--published]
"""

import argparse
import gzip
import json
import random
import re
import statistics
import tempfile
from collections import defaultdict
from contextlib import ExitStack
from typing import Any

from playwright.sync_api import sync_playwright

from swapsolve.site.build import build_site
from swapsolve.site.checkout import ROOT, read_tree
from swapsolve.site.node import node_modules
from swapsolve.site.store import Site
from tests.support.browser import START_MS, launch_options, serving, wait_until

TIME_SHARE = 0.45
HOME_BYTES = 60_000
PLAYABLE_BYTES = 5_700_000
VISITS = {"first": "first visit, until a card can be moved", "later": "later visit"}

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

#: In place of the loader: what the game's Python expects of it, then PyScript as published.
_PUBLISHED_SCRIPTS = b"""
<script type="importmap">{"imports": {"idiomorph": "./assets/idiomorph.js"}}</script>
<script type="module">
import * as morphing from "./assets/morph.js";
globalThis.swapsolve = { ...morphing, offline: { state: "ready", originKind: "web" } };
</script>
<script type="module" src="assets/pyscript/core.js"></script>
"""

#: Notes the time of the first paint after data-ready, on all pages alike. Stack switching is off
#: in the stock page as it is in ours, because it now and then crashes the tab.
_STOPWATCH = """
delete WebAssembly.Suspending;
console.timeStamp("begun");
new MutationObserver(() => requestAnimationFrame(() => setTimeout(() => {
    globalThis.readyAt ??= performance.now();
    console.timeStamp("ready");
}))).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
"""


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


def published_site(site: Site) -> Site:
    """The game on PyScript and Pyodide as npm ships them, with its own precompiled Python."""
    page = site["index.html"]
    files = {
        name: gzip.decompress(site[file["url"]]) if file["gzipped"] else site[file["url"]]
        for name, file in _start_files(site).items()
    }
    page = re.sub(rb'<meta http-equiv="Content-Security-Policy".*?>', b"", page)
    page = page[: page.rindex(b"<script>")] + _PUBLISHED_SCRIPTS
    page = page.replace(b"./pyodide.js", b"./assets/pyodide/pyodide.mjs")
    page = page.replace(b"{&#34;./app.modules", b"{&#34;./assets/app.modules")
    return stock_site() | {
        "index.html": page + b'<link rel="stylesheet" href="assets/game.css">',
        "assets/pyodide/python_stdlib.zip": files["python_stdlib.zip"],
        "assets/app.modules": files["app.modules"],
        "assets/game.css": files["game.css"],
        "assets/morph.js": (ROOT / "js/runtime/morph.js").read_bytes(),
        "assets/idiomorph.js": (node_modules() / "idiomorph/dist/idiomorph.esm.js").read_bytes(),
    }


def _start_files(site: Site) -> dict[str, Any]:
    return json.loads(re.search(rb'id="files">(.*?)</script>', site["index.html"])[1])["start"]


def visit(playwright: Any, profile: str, url: str, is_game: bool, cpu: bool) -> float:
    """Start a browser on a profile, and give the seconds until ready."""
    browser = playwright.chromium.launch_persistent_context(profile, **launch_options(playwright))
    try:
        browser.add_init_script(_STOPWATCH)
        page = browser.pages[0]
        page.wait_for_timeout(1000)  # The browser's own start is not the page's.
        if cpu:
            browser.browser.start_tracing(page=page, categories=["devtools.timeline"])
        page.goto(url, wait_until="commit", timeout=START_MS)
        wait_until(page, "globalThis.readyAt")
        seconds = page.evaluate("readyAt") / 1000
        if cpu:
            seconds = _thread_seconds(json.loads(browser.browser.stop_tracing()))
        if is_game:
            assert page.locator(_CARD).count(), "The page was ready, but showed no card."
            wait_until(page, "swapsolve.offline.state === 'ready'")
        page.wait_for_timeout(1500)  # Time to store compiled code, as in any real visit.
        return seconds
    finally:
        browser.close()


def _thread_seconds(trace: dict[str, Any]) -> float:
    """The CPU time of the page's main thread, between the stopwatch's two marks."""
    marks = {
        event["args"]["data"]["message"]: event["tts"]
        for event in trace["traceEvents"]
        if event["name"] == "TimeStamp"
    }
    return (marks["ready"] - marks["begun"]) / 1e6


def measure(
    sites: dict[str, Site], route: str, rounds: int, order: random.Random, cpu: bool
) -> dict[tuple[str, str], float]:
    """The median seconds by site and visit."""
    times = defaultdict(list)
    with ExitStack() as stack:
        servers = {name: stack.enter_context(serving(site)) for name, site in sites.items()}
        playwright = stack.enter_context(sync_playwright())
        for server in servers.values():
            server.compress_all()
        for _ in range(rounds):
            for name in order.sample(list(sites), len(sites)):
                url = servers[name].url + route
                with tempfile.TemporaryDirectory() as profile:
                    for which in VISITS:
                        seconds = visit(playwright, profile, url, name != "stock", cpu)
                        times[name, which].append(seconds)
    return {key: statistics.median(values) for key, values in times.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seed", type=int, help="fixes which page goes first in each round")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--route", default=ROUTE, help="a route that shows a row of cards")
    parser.add_argument("--cpu", action="store_true", help="the main thread's CPU time instead")
    parser.add_argument("--published", action="store_true", help="also on unchanged PyScript")
    options = parser.parse_args()
    site = build_site()
    sites = {"game": site, "stock": stock_site()}
    if options.published:
        sites["published"] = published_site(site)
    order = random.Random(options.seed)
    seconds = measure(sites, options.route, options.rounds, order, options.cpu)

    print("| measure | game | stock page | target | met |\n|---|---|---|---|---|")
    for name in [name for name in sites if name != "stock"]:
        for which, title in VISITS.items():
            game, stock = seconds[name, which], seconds["stock", which]
            cells = f"{game:.2f} s, {game / stock:.2f} of stock | {stock:.2f} s"
            if name == "game":
                print(f"| {title} | {cells} | {TIME_SHARE} | {_met(game / stock <= TIME_SHARE)} |")
            else:
                print(f"| {which} visit, on PyScript as published | {cells} | | |")
    home = len(site["index.html"])
    cells = f"{home / 1e3:.0f} KB, {_gzipped(site['index.html']) / 1e3:.0f} KB gzipped | | 60 KB"
    print(f"| home, before Python | {cells} | {_met(home < HOME_BYTES)} |")
    fetched = ["index.html", *(file["url"] for file in _start_files(site).values())]
    total = sum(_gzipped(site[path]) for path in fetched)
    cells = f"{total / 1e6:.2f} MB gzipped | | {PLAYABLE_BYTES / 1e6} MB"
    print(f"| download until playable | {cells} | {_met(total <= PLAYABLE_BYTES)} |")
    clock = "CPU time of the main thread" if options.cpu else "Time by the clock"
    print(f"\n{clock}: medians of {options.rounds} rounds. Each visit starts a new browser.")


def _gzipped(content: bytes) -> int:
    return len(gzip.compress(content, compresslevel=6))  # The usual level of a web host.


def _met(holds: bool) -> str:
    return "yes" if holds else "**no**"


if __name__ == "__main__":
    main()
