"""Plays the real app through its HTML, with no browser."""

from functools import lru_cache
from random import Random

from swapsolve.web.shell.shell import Shell
from swapsolve.web.ui.actions import ADDRESS_PARTS, Upload
from tests.support.fake_device import FakeDevice
from tests.support.page import control, is_selector, parse

TAPPABLE = "a[href], button:not([disabled])"


def words(element):
    return " ".join(element.get_text(" ").split())


def label_of(element):
    return element.get("aria-label") or words(element)


def address_of(element):
    return tuple(element.get(part, "") for part in ADDRESS_PARTS)


def _effect_of(element):
    """Two controls with the same effect are as good as one."""
    form = element.find_parent("form") if element.get("type") == "submit" else None
    return address_of(element), element.get("href"), form and address_of(form)


@lru_cache(maxsize=4)
def _parsed(html):
    page = parse(html)
    ids = [node.id for node in page.node.css("[id]")]
    assert len(ids) == len(set(ids)), f"ids repeat: { {one for one in ids if ids.count(one) > 1} }"
    assert not page.select("[style]"), "the CSP bars style"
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
        return _parsed(self.device.html)

    @property
    def text(self):
        return words(self.page)

    def select(self, css):
        return self.page.select(css)

    def one(self, css):
        found = self.select(css)
        assert len(found) == 1, f"{len(found)} elements match {css}"
        return found[0]

    def tappable(self, css=TAPPABLE):
        """What a finger could reach now: with a dialog open, only what is in it."""
        return (self.page.select_one("#dialog") or self.page).select(css)

    def find(self, target):
        """The one control that an "#id" or "[attribute]" selector, or a whole label, picks out."""
        if is_selector(target):
            found = self.tappable(target)
        else:
            found = [element for element in self.tappable() if label_of(element) == target]
        assert found, f"no “{target}” among {[label_of(element) for element in self.tappable()]}"
        assert len(set(map(_effect_of, found))) == 1, f"“{target}” could be any of {found}"
        return found[0]

    def control(self, action, *args):
        """The control made by `act(action, *args)`. The action may be given by its name."""
        found = self.tappable(control(action, *args))
        others = self.tappable("[data-action]") if not found else ()
        assert found, f"no {action}{args} among {[address_of(element) for element in others]}"
        return min(found, key=lambda element: element.has_attr("disabled"))

    def can(self, action, *args):
        return bool(self.tappable(control(action, *args) + ":not([disabled])"))

    def do(self, action, *args):
        """Tap the button, or submit the form, that calls this action with these arguments."""
        self.tap(self.control(action, *args))

    def tap(self, target):
        """Tap what `find` finds, or an element from `select`."""
        element = self.find(target) if isinstance(target, str) else target
        assert not element.has_attr("disabled"), f"{label_of(element)} is disabled"
        if element.has_attr("data-action"):
            self.shell.act(address_of(element))
        elif element.get("type") == "submit":
            self.shell.act(address_of(element.find_parent("form")))
        elif element["href"].startswith("#"):
            self.open(element["href"])
        self.wait(0)

    def type(self, name, text):
        [box] = self.tappable(f'[name="{name}"]')
        self.shell.typed(name, text, address_of(box) if box.get("data-action") else None)
        self.wait(0)

    def upload(self, name, content, css="input[type=file]"):
        content = content.encode() if isinstance(content, str) else content
        self.shell.act(address_of(self.tappable(css)[0]), [Upload(name, content)])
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
