"""Plays the real app through its HTML, with no browser."""

from collections import Counter
from functools import lru_cache
from random import Random

from bs4 import BeautifulSoup

from swapsolve.web.device import Upload
from swapsolve.web.shell.shell import Shell
from tests.support.fake_device import FakeDevice

TAPPABLE = "a[href], button:not([disabled])"


def words(element):
    return " ".join(element.get_text(" ").split())


def label_of(element):
    return element.get("aria-label") or words(element)


def _address_of(element):
    return element.get("data-action"), element.get("data-args", "")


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
        self.shell = Shell(device, self.random)
        self.app = self.shell.app
        self.shell.start(link)
        self.wait(0)

    @property
    def screen(self):
        return self.shell.screen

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
            self.shell.act(_address_of(element))
        elif element.get("type") == "submit":
            self.shell.act(_address_of(element.find_parent("form")))
        elif element["href"].startswith("#"):
            self.open(element["href"])
        self.wait(0)

    def type(self, name, text):
        [control] = self.tappable(f'[name="{name}"]')
        self.shell.typed(name, text, _address_of(control) if control.get("data-action") else None)
        self.wait(0)

    def upload(self, name, content, css="input[type=file]"):
        content = content.encode() if isinstance(content, str) else content
        self.shell.act(_address_of(self.tappable(css)[0]), [Upload(name, content)])
        self.wait(0)

    def drag(self, piece, place):
        self.shell.drop(piece["data-drag"], place["data-drop"])
        self.wait(0)

    def press(self, key):
        self.shell.press(key)
        self.wait(0)

    def open(self, link):
        self.device.link = link
        self.shell.open(link)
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
