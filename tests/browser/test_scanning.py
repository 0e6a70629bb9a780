"""Collecting work with Chromium's fake camera, which plays a film of pupils' real screens."""

from playwright.sync_api import expect

from swapsolve.site.server import LOOPBACK
from swapsolve.site.store import SINGLE_FILE
from tests.support import collecting
from tests.support.browser import LAN_NAME, START_MS, reload, wait_ready, wait_until
from tests.support.collecting import NAMES, TEN_PUZZLES

SCAN = f"#/class/scan?code={TEN_PUZZLES}"
_LISTEN = """
window.streams = [];
window.said = [];
const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
navigator.mediaDevices.getUserMedia = async (wish) => {
  streams.push(await open(wish));
  return streams.at(-1);
};
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes)
    if (target.id === "announcer") said.push(...[...addedNodes].map((node) => node.textContent));
}).observe(document, { childList: true, subtree: true });
"""
_SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def wait_for_cameras(page, count):
    wait_until(page, f"streams.filter((one) => one.active).length === {count}")


def test_a_whole_class_is_taken_in_once_each_with_no_network(visitor, playwright, site, tmp_path):
    works, video = collecting.class_works(), tmp_path / "class.y4m"
    works[9] = collecting.long_winded(works[9])
    screens = collecting.screens_of(visitor, works)
    assert [len(frames) > 1 for frames in screens] == [at == 9 for at in range(28)]
    collecting.film(video, screens, seconds_each=0.6)

    with collecting.with_camera(playwright, visitor.url, video, light=True) as teacher:
        storage = collecting.teachers_storage(TEN_PUZZLES, NAMES)
        page = teacher.open("#/teachers", offline=True, storage=storage)
        assert page.evaluate("'readQrCodes' in swapsolve") is False
        page.evaluate(f"() => {{ {_LISTEN} }}")
        page.evaluate("link => location.hash = link", SCAN)
        expect(page.locator("#handed-in li")).to_have_count(28, timeout=2 * START_MS)
        wait_until(page, "said.some((words) => words.includes('in already'))")
        said = " ".join(page.evaluate("said"))
        assert [said.count(f"Took in the work from {name}.") for name in NAMES] == [1] * 28
        assert page.locator("#still-out").count() == 0

        page.evaluate(_SET_HIDDEN, True)
        wait_for_cameras(page, 0)
        page.evaluate(_SET_HIDDEN, False)
        wait_for_cameras(page, 1)
        page.click(".bar-tools a")
        wait_for_cameras(page, 0)
        reload(page)
        expect(page.locator("#by-pupil tbody tr")).to_have_count(28)
        page.context.close()

        one_file = tmp_path / SINGLE_FILE
        one_file.write_bytes(site[SINGLE_FILE])
        teacher.url = one_file.as_uri()
        page = teacher.open(SCAN)
        expect(page.locator("#handed-in li").first).to_be_visible(timeout=START_MS)
    video.unlink()


def test_the_page_says_why_there_is_no_camera(visitor):
    page = visitor.open("#/teachers")
    for error, cause in [
        ("NotAllowed", "forbidden"),
        ("NotFound", "missing"),
        ("NotReadable", "busy"),
    ]:
        page.evaluate(
            """name => { navigator.mediaDevices.getUserMedia =
                 () => Promise.reject(new DOMException("", name)); }""",
            f"{error}Error",
        )
        if cause == "forbidden":
            page.evaluate("link => location.hash = link", SCAN)
        else:
            page.click("[data-action=start_camera]")
        expect(page.locator("#no-camera")).to_have_attribute("data-cause", cause)

    visitor.url = visitor.url.replace(LOOPBACK, LAN_NAME)
    page.goto(visitor.url + SCAN)
    wait_ready(page)
    expect(page.locator("#no-camera")).to_have_attribute("data-cause", "insecure")
    expect(page.locator("#inbox")).to_be_visible()
