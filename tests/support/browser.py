"""Opens the built site in Chromium, for tests, benchmarks and scratch scripts.

with visiting() as visitor:
    page = visitor.open("#/shapes", size="phone", theme="dark")
    page.screenshot(path="table.png")
"""

import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from swapsolve.site.build import build_site
from swapsolve.site.checkout import cached_compress
from swapsolve.site.node import node_modules
from swapsolve.site.server import LOOPBACK, SiteServer

SIZES = {
    "tiny": (320, 568),
    "phone": (390, 844),
    "sideways": (844, 390),
    "tablet": (820, 1180),
    "laptop": (1366, 768),
    "whiteboard": (3840, 2160),
}
TOUCH_SIZES = ("tiny", "phone", "sideways", "tablet")
SUB_PATH = "/school/games/"
#: A name for this computer that is no secure context, like a teacher's laptop on the LAN.
LAN_NAME = "teacher-laptop.test"
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
#: Generous, as tests share their machine.
START_MS = 120_000
STEP_MS = 30_000

_ASK_NEW_WORKER = """
import js, pyodide.ffi
from swapsolve.web.shell import jobs
from swapsolve.web.browser.worker_link import WorkerLink
js.heard = pyodide.ffi.jsnull
WorkerLink(
    lambda reply: setattr(js, "heard", jobs.result_of(reply)),
    lambda reason: setattr(js, "heard", reason),
).send(jobs.request_for(eval, ({expression!r},)))
"""

expect.set_options(timeout=STEP_MS)


@contextmanager
def serving(site, server_class=SiteServer):
    """Serve a site under a sub-path on loopback. The server's `url` is its address."""
    with server_class(site, base=SUB_PATH, compress=cached_compress) as server:
        server.url = f"http://{LOOPBACK}:{server.port}{SUB_PATH}"
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def launch_options(playwright, *, light=False):
    """For the Chromium on PATH, or else Playwright's own, which is installed if need be.

    A light browser opens the game for about half the work, but is no use for timing it.
    """
    names = ["chromium-headless-shell"] * light + ["chromium", "chromium-browser", "google-chrome"]
    path = next(filter(None, map(shutil.which, names)), playwright.chromium.executable_path)
    if not Path(path).exists():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    # No other name resolves, so that not even the browser itself can ask another host.
    hosts = f"MAP {LAN_NAME} {LOOPBACK}, MAP * ~NOTFOUND, EXCLUDE {LOOPBACK}"
    flags = [f"--host-resolver-rules={hosts}", "--no-proxy-server", "--disable-quic"]
    if light:
        # Most pages are closed before optimising the interpreter would have paid for itself.
        flags.append("--js-flags=--wasm-tiering-budget=2000000000")
    return {"executable_path": path, "args": flags}


@contextmanager
def chromium(*, light=False):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options(playwright, light=light))
        try:
            yield browser
        finally:
            browser.close()


def wait_ready(page):
    """Wait until the game takes input, and fail at once if the loader gives up."""
    ended = "html[data-ready]:not(:has(#loading)), html[data-trouble]:not([data-trouble=slow])"
    root = page.wait_for_selector(ended, state="attached", timeout=START_MS)
    assert root.get_attribute("data-ready") is not None, page.inner_text("#loader")


def reload(page):
    page.reload()
    wait_ready(page)


def wait_until(page, expression, timeout=START_MS):
    page.wait_for_function(f"() => {expression}", timeout=timeout, polling=50)


def run_python(target, code):
    """Run Python in a page or in one of its `workers`, and give its last expression's value."""
    return target.evaluate("code => swapsolve.python.runPython(code)", code)


def ask_new_worker(page, expression):
    """Start one more worker and give its value for a Python expression. `window.heard` keeps the
    last word from it, which is the reason if it later fails."""
    run_python(page, _ASK_NEW_WORKER.format(expression=expression))
    wait_until(page, "window.heard !== null")
    return page.evaluate("heard")


@cache
def _axe_source():
    return (node_modules() / "axe-core" / "axe.min.js").read_text("utf-8")


def axe_violations(page):
    """One line for each breach of WCAG 2.2 AA that axe-core finds."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe_source())
    # Describing all that passed would take as long again.
    options = {"runOnly": WCAG_22_AA, "preload": False, "resultTypes": ["violations"]}
    violations = page.evaluate("async options => (await axe.run(options)).violations", options)
    return [
        f"{rule['id']} at {node['target']}: {node['failureSummary']}"
        for rule in violations
        for node in rule["nodes"]
    ]


class Visitor:
    """Opens pages, and notes each console error and each request to another host in `problems`."""

    def __init__(self, browser, url):
        self.browser = browser
        self.url = url
        self.problems = []
        self._contexts = []

    def new_page(self, size="laptop", theme="light", storage=None, **options):
        """A blank page on a new device. `options` are those of Playwright's `new_context`."""
        width, height = SIZES.get(size, size)
        defaults = {
            "viewport": {"width": width, "height": height},
            "color_scheme": theme,
            "has_touch": size in TOUCH_SIZES,
            "service_workers": "block",
        }
        if storage:
            items = [{"name": name, "value": value} for name, value in storage.items()]
            origin = self.url.removesuffix(SUB_PATH)
            defaults["storage_state"] = {"origins": [{"origin": origin, "localStorage": items}]}
        context = self.browser.new_context(**defaults | options)
        self._contexts.append(context)
        context.set_default_timeout(STEP_MS)
        context.on("console", self._on_console)
        context.on("weberror", lambda event: self.problems.append(f"error: {event.error}"))
        context.on("request", self._on_request)
        return context.new_page()

    def open(self, route="#/", *, offline=False, **options):
        """The game at a route, ready for input. `offline` visits once, then cuts the network."""
        if offline:
            options["service_workers"] = "allow"
        page = self.new_page(**options)
        if offline:
            page.goto(self.url)
            wait_ready(page)
            wait_until(page, "swapsolve.offline.state === 'ready'")
            page.goto("about:blank")
            page.context.new_cdp_session(page).send("Network.clearBrowserCache")
            page.context.set_offline(True)
        page.goto(self.url + route)
        wait_ready(page)
        return page

    def _on_console(self, message):
        if message.type == "error":
            self.problems.append(f"console: {message.text}")

    def _on_request(self, request):
        if not request.url.startswith((self.url, "blob:", "data:")):
            self.problems.append(f"request outside the site: {request.url}")

    def close(self):
        while self._contexts:
            self._contexts.pop().close()


@contextmanager
def visiting(site=None, *, light=False):
    """Build, serve and browse in one step, for scripts. It prints any problems at the end."""
    with serving(site or build_site()) as server, chromium(light=light) as browser:
        visitor = Visitor(browser, server.url)
        try:
            yield visitor
        finally:
            for problem in visitor.problems:
                print(problem, file=sys.stderr)
