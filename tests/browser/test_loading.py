"""The page before Python is up, and each way in which Python can fail to come up."""

import re

import pytest
from babel.messages import Catalog
from babel.messages.pofile import write_po
from playwright.sync_api import expect

from swapsolve.site import loader
from swapsolve.site.build import build_site
from swapsolve.site.store import SINGLE_FILE
from tests.support.browser import START_MS, axe_violations, serving, wait_ready
from tests.support.flows import DEAL, ChromiumTab


def hold_back(page):
    """Keep the interpreter from arriving. Gives the list of requests that wait."""
    waiting = []
    page.route("**/pyodide.asm.wasm", lambda route: waiting.append(route))
    return waiting


def expect_trouble(page, words):
    expect(page.get_by_role("heading", name=words)).to_be_visible(timeout=START_MS)
    assert page.locator("#loader h2:visible").count() == 1
    assert page.locator("html[data-ready]").count() == 0


def test_home_is_usable_before_python_and_the_bar_is_real(visitor):
    page = visitor.new_page("phone", storage={"swapsolve:theme": "dark"})
    waiting = hold_back(page)
    page.goto(visitor.url)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    # The interpreter is three quarters of the download, so the bar cannot be far along.
    expect(page.locator("progress")).to_have_attribute("value", re.compile(r"^0\.[12]"))
    assert axe_violations(page) == []

    page.locator("a[href='#/shapes']").first.click()
    expect(page.locator("#app")).to_be_hidden()
    assert axe_violations(page) == []
    waiting[0].continue_()
    wait_ready(page)
    expect(page.locator("#loader")).to_be_hidden()
    expect(page.locator("[data-zone=row] [data-shape]").first).to_be_visible()


@pytest.mark.parametrize("name", ["pyodide.asm.wasm", "python_stdlib.zip", "pyscript.js"])
@pytest.mark.parametrize("fault", ["missing", "cut off"])
def test_a_bad_runtime_file_is_named(visitor, site, name, fault):
    (path,) = [path for path in site if name in path]
    broken = {other: body for other, body in site.items() if other != path}
    if fault == "cut off":
        broken[path] = site[path][: len(site[path]) // 2]
    with serving(broken) as server:
        visitor.url = server.url
        page = visitor.new_page()
        page.goto(server.url + DEAL)
        expect_trouble(page, fault)
        expect(page.locator("#loader pre")).to_contain_text(name)
    visitor.problems = [line for line in visitor.problems if "404" not in line]


def test_trying_again_gets_past_a_bad_copy_in_the_browsers_cache(visitor, site):
    (path,) = [path for path in site if "app.modules" in path]
    with serving(site | {path: site[path][:-9] + bytes(9)}) as server:
        visitor.url = server.url
        page = visitor.new_page("tiny", "dark")
        page.goto(server.url + DEAL)
        expect_trouble(page, "damaged")
        assert axe_violations(page) == []
        server.site = site
        with page.expect_navigation():
            page.get_by_role("button", name="Try again").click()
        wait_ready(page)
        assert ChromiumTab(page).row() == "SCTT"


def test_a_pack_that_does_not_come_can_be_tried_again(visitor):
    page = visitor.new_page()
    page.route("**/paper.modules*", lambda route: route.fulfill(body="cut off"))
    page.goto(visitor.url + "#/print/shape-cards")
    wait_ready(page)
    assert axe_violations(page) == []
    page.unroute_all()
    page.click("#not-loaded button")
    expect(page.locator(".sheet").first).to_be_visible()


def test_home_and_the_loader_speak_the_players_language_before_python(
    visitor, monkeypatch, tmp_path
):
    phrases = {
        "Setting the table…": "نُعِدّ <الطاولة>",
        "This browser is too old for the game": "قديم",
    }
    catalogue = Catalog("ar", fuzzy=False)
    for phrase, translation in phrases.items():
        catalogue.add(phrase, translation)
    with (tmp_path / "ar.po").open("wb") as file:
        write_po(file, catalogue)
    monkeypatch.setattr(loader, "LOCALES", tmp_path)
    with serving(build_site()) as server:
        visitor.url = server.url
        page = visitor.new_page(locale="ar-EG")
        hold_back(page)
        page.goto(server.url)
        expect(page.locator("html[lang=ar][dir=rtl] .loader-progress")).to_have_text(
            "نُعِدّ <الطاولة>"
        )
        expect(page.locator("#app a[href='#/shapes']").first).to_be_visible()

        page.add_init_script("delete window.DecompressionStream")
        page.reload()
        expect_trouble(page, "قديم")
        page.evaluate("localStorage['swapsolve:language'] = 'en'")
        page.reload()
        expect_trouble(page, "too old")


def test_a_stalled_load_says_so_and_can_still_finish(visitor):
    page = visitor.new_page()
    page.clock.install()
    waiting = hold_back(page)
    page.goto(visitor.url)
    while page.locator("[data-trouble=slow]").count() == 0:
        page.clock.fast_forward(31_000)
    expect_trouble(page, "taking too long")
    waiting[0].continue_()
    wait_ready(page)
    expect(page.locator("#loader")).to_be_hidden()


@pytest.mark.parametrize(
    ("lack", "words"),
    [
        ("delete window.DecompressionStream", "too old"),
        ("delete CSS.registerProperty", "too old"),
        ("delete window.WebAssembly", "cannot run"),
    ],
)
def test_a_browser_that_cannot_play_is_told_at_once(visitor, lack, words):
    page = visitor.new_page()
    page.add_init_script(lack)
    page.goto(visitor.url)
    expect_trouble(page, words)
    assert not page.evaluate("performance.getEntries().some((entry) => /wasm/.test(entry.name))")


def test_a_browser_with_no_javascript_is_told(visitor):
    page = visitor.new_page(java_script_enabled=False)
    page.goto(visitor.url)
    expect(page.locator("noscript p[lang=en]")).to_be_visible()


def test_a_python_error_at_the_start_is_shown(visitor):
    broken = build_site({"swapsolve/web/browser/main.py": b"raise KeyError('no table')"})
    with serving(broken) as server:
        visitor.url = server.url
        page = visitor.new_page()
        page.goto(server.url)
        expect_trouble(page, "could not start")
        expect(page.locator("#loader pre")).to_contain_text("no table")
    visitor.problems = [line for line in visitor.problems if "no table" not in line]


def test_a_cut_off_single_file_says_so(visitor, site, tmp_path):
    (tmp_path / "game.html").write_bytes(site[SINGLE_FILE][:1_000_000])
    visitor.url = (tmp_path / "game.html").as_uri()
    page = visitor.new_page()
    page.goto(visitor.url)
    expect_trouble(page, "cut off")


def test_the_game_starts_where_every_kind_of_storage_is_blocked(visitor):
    page = visitor.new_page()
    page.add_init_script("""
        const get = () => { throw new DOMException("Blocked", "SecurityError") };
        for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
            Object.defineProperty(window, name, { get });
        }
        Object.defineProperty(navigator, "serviceWorker", { get });
    """)
    tab = ChromiumTab(page)
    tab.open(visitor.url + DEAL)
    assert tab.row() == "SCTT"
