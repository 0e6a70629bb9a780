"""Plays the real app through its HTML, with no browser."""

from collections import Counter
from functools import lru_cache
from random import Random

from bs4 import BeautifulSoup

from swapsolve.web.device import Upload
from swapsolve.web.shell.app import App
from swapsolve.web.ui.controls import SEPARATOR
from tests.support.fake_device import FakeDevice

TAPPABLE = "a[href], button:not([disabled])"


def words(element):
    return " ".join(element.get_text(" ").split())


def label_of(element):
    return element.get("aria-label") or words(element)


def _call_of(element):
    args = element.get("data-args")
    return [element.get("data-action"), *(args.split(SEPARATOR) if args is not None else ())]


@lru_cache(maxsize=4)
def _parsed(html):
    page = BeautifulSoup(html, "html.parser")
    elements = page.find_all(True)
    ids = Counter(element["id"] for element in elements if element.has_attr("id"))
    assert not [name for name, times in ids.items() if times > 1], "ids must be unique"
    assert not [element for element in elements if element.has_attr("style")], "the CSP bars style"
    return page


class Driver:
    """One tab. Each step runs the worker's jobs to their end, and fails on an unexpected error."""

    def __init__(self, link="#/", *, seed=1, device=None, expect_errors=False):
        self.random = Random(seed)
        self.expect_errors = expect_errors
        self._start(device or FakeDevice(), link)

    def _start(self, device, link):
        self.device = device
        device.link = link
        self.app = App(device, self.random)
        self.app.start(link)
        self.wait(0)

    @property
    def screen(self):
        return self.app.screen

    @property
    def profile(self):
        return self.app.profiles.current

    @property
    def page(self):
        """The page as BeautifulSoup."""
        return _parsed(self.device.html)

    @property
    def text(self):
        return words(self.page)

    def select(self, css):
        return self.page.select(css)

    def tappable(self, css=TAPPABLE):
        """What a finger could reach now: with a dialog open, only what is in it."""
        return (self.page.find(id="dialog") or self.page).select(css)

    def find(self, label):
        """The button or link with this label or, failing that, the first whose label holds it."""
        options = self.tappable()
        found = [element for element in options if label_of(element) == label]
        found += [element for element in options if label in label_of(element)]
        assert found, f"no “{label}” among {[label_of(element) for element in options]}"
        return found[0]

    def tap(self, target):
        """Tap a label, or an element from `select`."""
        element = self.find(target) if isinstance(target, str) else target
        assert not element.has_attr("disabled"), f"{label_of(element)} is disabled"
        if element.has_attr("data-action"):
            self.app.act(*_call_of(element))
        elif element.get("type") == "submit":
            self.app.act(*_call_of(element.find_parent("form")))
        elif element["href"].startswith("#"):
            self.open(element["href"])
        self.wait(0)

    def type(self, name, text):
        [control] = self.tappable(f'[name="{name}"]')
        self.app.typed(name, text, *_call_of(control))
        self.wait(0)

    def upload(self, name, content, css="input[type=file]"):
        content = content.encode() if isinstance(content, str) else content
        self.app.act(*_call_of(self.tappable(css)[0]), [Upload(name, content)])
        self.wait(0)

    def drag(self, piece, place):
        self.app.act("drop", piece["data-drag"], place["data-drop"])
        self.wait(0)

    def press(self, key):
        self.app.press(key)
        self.wait(0)

    def open(self, link):
        self.device.link = link
        self.app.open(link)
        self.wait(0)

    def wait(self, seconds):
        self.device.advance(seconds)
        assert self.expect_errors or not self.device.errors, self.device.errors[0]

    def reload(self):
        """Start again with only the storage and the address, as after a crash."""
        old = self.device
        self._start(FakeDevice(old.storage, old.time, old.tab_storage), old.link)

    def second_tab(self, link=None):
        device = FakeDevice(self.device.storage, self.device.time)
        return Driver(link or self.device.link, seed=self.random.random(), device=device)
