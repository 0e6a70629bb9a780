"""The browser's end of Device: voices, the clipboard, sharing, storage, clocks and the one file."""

from playwright.sync_api import expect

from swapsolve.site.server import LOOPBACK
from swapsolve.site.store import SINGLE_FILE
from tests.support.browser import LAN_NAME, run_python, wait_ready, wait_until
from tests.support.page import control

IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3"
#: What an iPad has and this Chromium has not, with voices that come late, as Chrome's do.
PRETENCE = """
const has = (name, value) => Object.defineProperty(navigator, name, { value });
has("vendor", "Apple Computer, Inc.");
has("maxTouchPoints", 5);
has("canShare", () => true);
has("share", async (parcel) => {
    if (parcel.text === "no") throw new DOMException("", "AbortError");
    window.shared = parcel.text ?? `${parcel.files[0].name} ${await parcel.files[0].text()}`;
});
navigator.storage.persist = async () => true;
window.voices = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
speechSynthesis.getVoices = () => voices;
speechSynthesis.speak = (utterance) => { window.spoken = utterance.text };
"""
DEVICE = "from swapsolve.web.browser.main import browser as device; import js; "


def ask(page, call):
    """The value that a method of the device gives to `then`."""
    page.evaluate("delete window.told")
    run_python(page, f"{DEVICE}then = lambda value: setattr(js, 'told', value); device.{call}")
    wait_until(page, "'told' in window")
    return page.evaluate("told")


def test_what_a_safari_player_needs(visitor):
    page = visitor.new_page(user_agent=IPAD, permissions=["clipboard-read", "clipboard-write"])
    page.add_init_script(PRETENCE)
    page.goto(visitor.url + "#/settings")
    wait_ready(page)
    assert run_python(page, DEVICE + "[*device.platform] == [True, True, False, True, True]")

    page.evaluate("document.execCommand = () => false")
    assert ask(page, "copy('Zoë', then)") is True
    assert ask(page, "paste(then)") == "Zoë"
    assert ask(page, "share_text('no', then)") == "cancelled"

    page.evaluate("void (navigator.storage.persist = async () => (window.asked = true))")
    run_python(page, "device.ask_for_lasting_storage()")
    wait_until(page, "window.asked")

    silent = page.inner_text("#main")
    run_python(page, "device.speak('Hello')")
    page.evaluate("""() => {
        voices.push({ voiceURI: "a", lang: "en-GB", localService: true, default: true });
        speechSynthesis.dispatchEvent(new Event("voiceschanged"));
    }""")
    assert page.evaluate("spoken") == "Hello"
    assert page.inner_text("#main") != silent

    before = run_python(page, "device.steady_now()")
    page.evaluate("void (Date.now = () => 0)")
    assert before <= run_python(page, "device.steady_now()") < before + 600


def test_copying_works_over_plain_http(visitor):
    visitor.url = visitor.url.replace(LOOPBACK, LAN_NAME)
    page = visitor.open()
    page.evaluate("addEventListener('copy', (event) => { window.copied = event.target.value })")
    assert not run_python(page, DEVICE + "any(device.platform)")
    assert ask(page, "copy('Zoë', then)") is True
    assert page.evaluate("copied") == "Zoë"


def test_the_one_file_downloads_or_says_that_it_cannot(visitor, site):
    page = visitor.open("#/teachers")
    page.context.set_offline(True)
    page.click(control("save_single_file"))
    expect(page.locator(".toast-problem")).to_be_visible()
    page.context.set_offline(False)
    with page.expect_download() as download:
        page.click(control("take_offer"))
    assert download.value.suggested_filename == SINGLE_FILE
    assert download.value.path().read_bytes() == site[SINGLE_FILE]
    visitor.problems = [line for line in visitor.problems if "DISCONNECTED" not in line]
