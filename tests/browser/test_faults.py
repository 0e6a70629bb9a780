"""Faults of storage, fingers and code, in the real page. None may lose progress."""

import json

import pytest
from playwright.sync_api import expect

from swapsolve.storage.versions import VERSION
from tests.support.browser import reload, run_python, wait_ready

DEAL = "#/shapes?row=SCTTCSS&equations=SC=S,CS=C,TT=T,TC=C,CC=C"
CARDS = "[data-zone=row] [data-shape]"
FILL_STORAGE = """() => {
  for (let size = 1 << 20, n = 0; size; ) {
    try { localStorage.setItem(`filler${n++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied.", "SecurityError"); }})"""


def row(page):
    return "".join(page.locator(CARDS).evaluate_all("all => all.map(one => one.dataset.shape)"))


def swap(page, at, equation):
    page.locator(CARDS).nth(at).click()
    page.locator(CARDS).nth(at + 1).click()
    page.click(f"#equation-{equation}")


def stored(page):
    return page.evaluate("({...localStorage})")


def test_blocked_storage_gives_a_notice_and_the_game_plays(visitor):
    page = visitor.new_page()
    page.add_init_script(BLOCK_STORAGE)
    page.goto(visitor.url + DEAL)
    wait_ready(page)
    swap(page, 2, 2)
    assert row(page) == "SCTCSS"
    expect(page.get_by_role("alert").filter(has_text="blocking storage")).to_be_visible()


def test_full_storage_gives_a_notice_and_saves_once_there_is_room(visitor):
    page = visitor.open(DEAL)
    page.evaluate(FILL_STORAGE)
    swap(page, 2, 2)
    expect(page.locator("#notice-full")).to_be_visible()
    page.evaluate("localStorage.removeItem('filler0')")
    swap(page, 2, 3)
    expect(page.locator("#notice-full")).to_be_hidden()
    reload(page)
    assert row(page) == "SCCSS"


@pytest.mark.parametrize(
    ("notice", "spoil"),
    [("damaged", lambda text: text[:-7]), ("newer", lambda text: text.replace('"v":', '"v":9'))],
)
def test_a_save_that_cannot_be_read_is_kept_as_it_was(visitor, notice, spoil):
    page = visitor.open(DEAL)
    swap(page, 2, 2)
    [(key, text)] = [item for item in stored(page).items() if ":game:" in item[0]]
    page.goto(visitor.url + "#/settings")
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, spoil(text)])
    reload(page)
    page.goto(visitor.url + DEAL)
    expect(page.locator(f"#notice-{notice}")).to_be_visible()
    swap(page, 0, 0)
    assert row(page) == "STTCSS"
    assert spoil(text) in stored(page).values()


def test_a_double_tap_acts_once_except_on_undo(visitor):
    page = visitor.open(DEAL, reduced_motion="reduce")
    page.locator(CARDS).nth(2).dblclick()
    page.locator(CARDS).nth(3).dblclick()
    page.dblclick("#equation-2")
    assert row(page) == "SCTCSS"
    swap(page, 2, 3)
    page.get_by_role("button", name="Undo").dblclick()
    assert row(page) == "SCTTCSS"


def test_back_and_forward_keep_the_game(visitor):
    page = visitor.open()
    page.evaluate("link => { location.hash = link }", DEAL)
    swap(page, 2, 2)
    page.click("#menu")
    page.go_back()
    expect(page.get_by_role("link", name="Carry on")).to_be_visible()
    page.go_forward()
    expect(page.locator(CARDS)).to_have_count(6)


def test_a_python_error_gives_a_report_and_a_way_on(visitor):
    page = visitor.open(DEAL, permissions=["clipboard-read", "clipboard-write"])
    swap(page, 2, 2)
    run_python(page, "from swapsolve.web.browser.main import shell; shell.screen.game.picks = None")
    page.locator(CARDS).first.click()
    page.get_by_role("button", name="Copy the report").click()
    assert "AttributeError" in page.evaluate("navigator.clipboard.readText()")
    page.get_by_role("button", name="Carry on").click()
    assert row(page) == "SCTCSS"
    assert "AttributeError" in visitor.problems.pop()


def test_a_second_tab_catches_up_and_overwrites_nothing(visitor):
    first = visitor.open(DEAL)
    second = first.context.new_page()
    second.goto(first.url)
    wait_ready(second)
    swap(first, 2, 2)
    second.locator(CARDS).first.click()
    assert row(second) == "SCTCSS"


def test_a_backup_moves_a_game_to_another_device(visitor):
    school = visitor.open(DEAL)
    swap(school, 2, 2)
    school.goto(visitor.url + "#/backup")
    with school.expect_download() as saving:
        school.get_by_role("button", name="Save Player’s progress").click()
    assert json.loads(saving.value.path().read_text())["v"] == VERSION
    home = visitor.open("#/backup", size="phone")
    too_large = {"name": "a.json", "mimeType": "text/plain", "buffer": b" " * 8_000_001}
    home.set_input_files("input[type=file]", too_large)
    expect(home.locator("#message")).to_contain_text("The most is 8 MB")
    home.set_input_files("input[type=file]", saving.value.path())
    # Nobody has played on this device, so there is no one to ask about.
    expect(home.locator("#message")).to_contain_text("Added the progress of Player.")
    home.goto(visitor.url + "#/")
    home.get_by_role("link", name="Carry on").click()
    expect(home.locator(CARDS)).to_have_count(6)


def test_a_dialog_takes_the_focus_and_gives_it_back(visitor):
    page = visitor.open(DEAL)
    card = page.locator(CARDS).nth(1)
    page.locator(CARDS).first.focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Keys")).to_be_focused()
    page.keyboard.press("Escape")
    expect(card).to_be_focused()


@pytest.mark.parametrize(("motion", "slides"), [("no-preference", True), ("reduce", False)])
def test_cards_slide_unless_motion_is_reduced(visitor, motion, slides):
    page = visitor.open(DEAL, reduced_motion=motion)
    page.locator(CARDS).nth(2).click()
    page.locator(CARDS).nth(3).click()
    moving = page.evaluate(
        """() => { document.querySelector("#equation-2").click();
          return document.getAnimations()
            .filter((one) => one.effect.target.matches("[data-slide]")).length }"""
    )
    assert bool(moving) == slides


def test_sounds_and_the_theme_are_settings(visitor):
    page = visitor.open("#/settings")
    page.evaluate(
        """() => { const start = OscillatorNode.prototype.start; window.notes = 0;
          OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); }; }"""
    )
    page.get_by_role("switch", name="Sounds").click()
    assert page.evaluate("notes") == 2
    page.get_by_role("button", name="Dark").click()
    reload(page)
    assert page.evaluate("getComputedStyle(document.documentElement).colorScheme") == "dark"


def test_reading_aloud_never_uses_a_voice_on_the_network(visitor):
    page = visitor.open("#/settings")
    page.evaluate(
        """() => { window.voices = [
            {name: "far", voiceURI: "far", lang: "en", localService: false, default: true}];
          window.said = [];
          window.SpeechSynthesisUtterance = class {};
          speechSynthesis.getVoices = () => voices;
          speechSynthesis.speak = (words) => said.push(words.voice.name); }"""
    )
    switch = page.get_by_role("switch", name="Read aloud")
    switch.click()
    switch.click()
    page.evaluate(
        """() => { voices.push(
            {name: "near", voiceURI: "near", lang: "en-US", localService: true, default: false});
          speechSynthesis.dispatchEvent(new Event("voiceschanged")); }"""
    )
    switch.click()
    assert page.evaluate("said") == ["near"]
