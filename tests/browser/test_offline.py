"""The installed game: saved whole, played with the server gone, and updated whole."""

import pytest
from playwright.sync_api import expect

from swapsolve.site.build import build_site
from tests.support.browser import (
    ask_new_worker,
    reload,
    run_python,
    serving,
    wait_ready,
    wait_until,
)
from tests.support.flows import (
    DEAL,
    ROW_AFTER_FIRST_MOVE,
    ChromiumTab,
    make_first_move,
    play_a_shake,
    win_by_hints,
)

IS_NEWER = "__import__('importlib.util').util.find_spec('newer') is not None"
LOOK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    if (worker) await new Promise((resolve) => worker.addEventListener("statechange", resolve));
}"""


@pytest.fixture(scope="module")
def versions():
    """Two builds, which differ in the game's Python."""
    return build_site(), build_site({"newer.py": b""})


@pytest.fixture
def server(versions, visitor):
    with serving(versions[0]) as server:
        visitor.url = server.url
        yield server


@pytest.fixture
def page(server, visitor):
    page = visitor.open(service_workers="allow")
    expect(page.locator("#app")).to_contain_text("Ready to play with no network", timeout=120_000)
    return page


def forget_the_site(server, page):
    """Stronger than the browser's own offline switch: nothing but the saved copy is left."""
    server.site = {}
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.context.set_offline(True)


def test_after_one_visit_both_games_and_printing_work_with_the_network_off(server, page):
    forget_the_site(server, page)
    page.goto("about:blank")
    tab = ChromiumTab(page)
    tab.open(server.url + "index.html?from=home-screen" + DEAL)
    win_by_hints(tab)
    play_a_shake(tab, server.url)
    tab.open(server.url + "#/print/shape-cards")
    expect(page.locator(".sheet").first).to_be_visible()
    assert page.pdf().count(b"/Type /Page\n") >= 2


@pytest.mark.whole_browser
def test_it_can_be_installed_with_its_own_icon(page):
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    obstacles = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}
    width = """async () => {
        const icon = await fetch(document.querySelector("[rel=apple-touch-icon]").href);
        return (await createImageBitmap(await icon.blob())).width;
    }"""
    assert page.evaluate(width) == 192
    offer = "Object.assign(new Event('beforeinstallprompt'), {prompt() { window.asked = true }})"
    page.evaluate(f"dispatchEvent({offer})")
    page.get_by_role("button", name="Install").click()
    wait_until(page, "window.asked")


def test_an_update_is_offered_and_keeps_the_game_in_progress(server, page, versions):
    tab = ChromiumTab(page)
    tab.open(server.url + DEAL)
    make_first_move(tab)
    page.evaluate("caches.open('another site on this origin')")
    server.site = versions[1]
    page.evaluate(LOOK_FOR_UPDATE)
    expect(page.locator("#notice-update")).to_be_visible()

    forget_the_site(server, page)
    reload(page)
    assert not run_python(page, IS_NEWER)
    with page.expect_navigation():
        page.get_by_role("button", name="Update").click()
    wait_ready(page)
    assert run_python(page, IS_NEWER)
    assert tab.row() == ROW_AFTER_FIRST_MOVE
    assert len(page.evaluate("caches.keys()")) == 2  # The new version's, and the other site's.


def test_a_tab_left_on_the_old_version_stays_whole(server, page, versions):
    other = page.context.new_page()
    ChromiumTab(other).open(server.url + DEAL)
    server.site = versions[1]
    page.evaluate(LOOK_FOR_UPDATE)
    with page.expect_navigation():
        page.get_by_role("button", name="Update").click()
    wait_ready(page)
    page.close()

    expect(other.locator("#notice-update")).to_be_visible()
    assert ask_new_worker(other, IS_NEWER) is False


def test_an_interrupted_update_leaves_the_old_version_working(server, page, versions, visitor):
    old, new = versions
    (changed,) = new.keys() - old.keys()
    for broken in (
        {path: body for path, body in new.items() if path != changed},
        new | {changed: new[changed][:1000]},
        new | {"index.html": old["index.html"]},
    ):
        server.site = broken
        page.evaluate(LOOK_FOR_UPDATE)
        wait_until(page, "swapsolve.offline.state === 'ready'")
        assert not page.evaluate("navigator.serviceWorker.ready.then((found) => !!found.waiting)")
    visitor.problems = [
        line for line in visitor.problems if "integrity" not in line and "404" not in line
    ]

    forget_the_site(server, page)
    reload(page)
    assert not run_python(page, IS_NEWER)

    server.site = new
    page.context.set_offline(False)
    page.evaluate(LOOK_FOR_UPDATE)
    expect(page.locator("#notice-update")).to_be_visible()


def test_a_damaged_saved_file_is_fetched_and_saved_again(server, page):
    path = next(path for path in server.site if "app.modules" in path)
    spoil = """async (path) => {
        const [name] = await caches.keys();
        await (await caches.open(name)).put(path, new Response("cut"));
    }"""
    page.evaluate(spoil, path)
    reload(page)
    wait_until(page, "swapsolve.offline.state === 'ready'")
    forget_the_site(server, page)
    reload(page)
