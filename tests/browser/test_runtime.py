"""The trimmed Python in the page, its worker, and the policy that they run under."""

from swapsolve.site.server import LOOPBACK
from tests.support.browser import LAN_NAME, START_MS, ask_new_worker, run_python, wait_until
from tests.support.flows import DEAL, ChromiumTab, win_by_hints

IMPORT_EVERYTHING = """
import importlib, pkgutil, swapsolve
from swapsolve.web.browser.main import browser
from swapsolve.web.packs import PACKS
assert all([await browser.packs.load(name) for name in PACKS])
names = [module.name for module in pkgutil.walk_packages(swapsolve.__path__, "swapsolve.")]
len([importlib.import_module(name) for name in names if not name.endswith("browser.worker")])
"""
#: Each line has the interpreter load a module that no import statement names.
HIDDEN_IMPORTS = """
import segno, traceback, warnings
assert len(str(7 ** 5000)) == 4226 and (10 ** 90_000) // (10 ** 45_000) == 10 ** 45_000
assert ["é".encode(name).decode(name) for name in ("utf-16", "cp1252", "utf-8-sig")] == ["é"] * 3
assert segno.make_qr("é").svg_inline().startswith("<svg")
try:
    segno.make_q
except AttributeError:
    report = traceback.format_exc()
report
"""
DEATHS = {"close()": "died", "throw new RangeError('Out of memory')": "Out of memory"}
#: Gives the errors raised by handling these events. Rejections are told in order, so one ends it.
STRAY_EVENTS = """async () => {
    const errors = [];
    globalThis.reportError = (error) => errors.push(error.message);
    for (const type of ["error", "message", "messageerror"]) {
        dispatchEvent(new MessageEvent(type, { data: {} }));
    }
    addEventListener("unhandledrejection", (event) => event.preventDefault());
    await new Promise((done) => {
        addEventListener("unhandledrejection", (event) => event.reason === "last" && done());
        setTimeout(() => Promise.reject("last"));
    });
    return errors.filter(Boolean);
}"""


def test_every_module_of_the_game_runs_on_the_trimmed_library(visitor):
    page = visitor.open()
    assert page.evaluate("code => swapsolve.python.runPythonAsync(code)", IMPORT_EVERYTHING) > 100
    assert "Did you mean: 'make_qr'" in run_python(page, HIDDEN_IMPORTS)
    assert run_python(page, "import pyscript; pyscript.config['type']") == "py"


def test_a_job_gets_the_library_that_it_imports(visitor):
    page = visitor.open()
    run_python(
        page,
        """
import js
from swapsolve.web.browser.main import shell
count = "len(__import__('openpyxl').Workbook().sheetnames)"
shell.screen.ask(eval, count, then=lambda sheets: setattr(js, "sheets", sheets))
""",
    )
    wait_until(page, "window.sheets === 1")


def test_the_policy_stops_requests_to_another_host_and_inline_scripts(visitor):
    page = visitor.open()
    # Another host to the browser, but the same test server.
    elsewhere = visitor.url.replace(LOOPBACK, LAN_NAME)
    page.evaluate(
        """(url) => {
            window.refused = new Set();
            const note = (event) => refused.add(event.effectiveDirective);
            addEventListener("securitypolicyviolation", note);
            fetch(url, { mode: "no-cors" }).catch(() => {});
            new Image().src = url;
            const script = Object.assign(document.createElement("script"), { text: "ran = 1" });
            document.body.append(script);
        }""",
        elsewhere,
    )
    wait_until(page, "refused.size === 3")
    assert not page.evaluate("'ran' in window")
    visitor.problems.clear()


def test_the_link_reports_each_way_in_which_a_worker_dies(visitor):
    page = visitor.new_page()
    with page.expect_worker(timeout=START_MS):  # The game's own.
        page.goto(visitor.url)
    for death, reason in DEATHS.items():
        with page.expect_worker(timeout=START_MS) as started:
            assert ask_new_worker(page, "'up'") == "up"
        started.value.evaluate(f"void setTimeout(() => {{ {death} }})")
        wait_until(page, "window.heard !== 'up'")
        assert reason in page.evaluate("heard")
    visitor.problems = [line for line in visitor.problems if "Out of memory" not in line]


def test_a_workers_error_or_stray_message_raises_no_further_error(visitor):
    page = visitor.new_page()
    with page.expect_worker(timeout=START_MS):  # The game's own.
        page.goto(visitor.url)
    with page.expect_worker(timeout=START_MS) as started:
        assert ask_new_worker(page, "'up'") == "up"
    assert started.value.evaluate(STRAY_EVENTS) == []


def test_a_game_goes_on_after_its_worker_dies(visitor):
    page = visitor.new_page()
    tab = ChromiumTab(page)
    with page.expect_worker(timeout=START_MS) as first:
        tab.open(visitor.url)
    with page.expect_worker(timeout=START_MS):
        first.value.evaluate("void setTimeout(close)")
        tab.open(visitor.url + DEAL)
        win_by_hints(tab)


def test_hints_still_come_when_no_worker_starts(visitor):
    page = visitor.new_page()
    page.add_init_script(
        "window.Worker = class { constructor() { throw new Error('No workers') } }"
    )
    tab = ChromiumTab(page)
    tab.open(visitor.url + DEAL)
    win_by_hints(tab)
    assert page.workers == []
