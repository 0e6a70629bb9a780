"""The main flows of both games, for any browser and any way of getting the game to it."""

import json
import time
from abc import ABC, abstractmethod

from tests.support.match_table import cube_button, table_with
from tests.support.matches import fixed_deal

PATIENCE_SECONDS = 180
DEAL = "#/shapes?row=SCTT&equations=SC=S,CS=C,TT=C,CT=S,SS=C"
ROW_AFTER_FIRST_MOVE = "STT"

_STARTED = "[data-ready], [data-trouble]:not([data-trouble=slow])"
_SLIDING = """document.getAnimations().some((animation) =>
    animation.playState === "running" && animation.effect.getComputedTiming().endTime < 2000)"""


def eventually(attempt, what):
    """The first true result of `attempt`."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := attempt()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.1)
    return result


class Tab(ABC):
    #: WebDriver counts quick clicks as a double tap, whose second half the game drops.
    seconds_between_taps = 0.35

    @abstractmethod
    def evaluate(self, expression): ...

    @abstractmethod
    def navigate(self, url): ...

    @abstractmethod
    def refresh(self): ...

    @abstractmethod
    def click(self, selector): ...

    def open(self, url):
        self.navigate(url)
        # Firefox can come back from that with the old page still up.
        self.wait_until(f"location.href.startsWith({json.dumps(url.partition('#')[0])})")
        self._wait_ready()
        self.wait_until("!document.getElementById('loading')")

    def reload(self):
        self.refresh()
        self._wait_ready()

    def _wait_ready(self):
        eventually(lambda: self.has(_STARTED), "the game to start")
        assert self.has("[data-ready]"), self.text("#loader")

    def wait_until(self, expression):
        return eventually(lambda: self.evaluate(expression), expression)

    def tap(self, *selectors):
        """Click each once nothing slides."""
        for selector in selectors:
            time.sleep(self.seconds_between_taps)
            self.wait_until(f"!{_SLIDING}")
            self.click(selector)

    def has(self, selector):
        return self.evaluate(f"Boolean(document.querySelector({json.dumps(selector)}))")

    def text(self, selector="#app"):
        return self.evaluate(f"document.querySelector({json.dumps(selector)}).innerText")

    def row(self):
        cards = "[...document.querySelectorAll('[data-zone=row] [data-shape]')]"
        return self.evaluate(f"{cards}.map((card) => card.dataset.shape).join('')")


class ChromiumTab(Tab):
    seconds_between_taps = 0

    def __init__(self, page):
        self._page = page

    def evaluate(self, expression):
        return self._page.evaluate(f"() => {expression}")

    def navigate(self, url):
        self._page.goto(url)

    def refresh(self):
        self._page.reload()

    def click(self, selector):
        self._page.click(selector)


def make_first_move(tab):
    """In DEAL, swap the first two cards for a square."""
    tab.tap("[aria-label^='square, card 1']", "[aria-label^='circle, card 2']", "#equation-0")
    eventually(lambda: tab.row() == ROW_AFTER_FIRST_MOVE, "the first move")


def win_by_hints(tab):
    eventually(lambda: len(tab.row()) == 1 or tab.tap("#tool-hint"), "the hints to win")
    eventually(lambda: tab.has("#ending"), "the ending")
    assert "You won!" in tab.text("#ending")


def play_shape_exchange(tab, url):
    """A move by hand, a reload, and the rest by hints, which the worker gives."""
    tab.open(url + DEAL)
    make_first_move(tab)
    tab.reload()
    assert tab.row() == ROW_AFTER_FIRST_MOVE
    win_by_hints(tab)


def play_a_shake(tab, url):
    """Ada sets 5, Ben and Ada require 2 and +, and Ben calls Now, takes a hint and writes 2+3."""
    saved = json.dumps(table_with(fixed_deal()).device.storage.items)
    tab.open(url + "#/settings")
    tab.evaluate(f"(localStorage.clear(), Object.assign(localStorage, {saved}), 0)")
    tab.reload()
    tab.open(url + "#/equations")
    tab.tap(cube_button("5"), "#hand-in")
    tab.tap(cube_button("2"), "#to-required", cube_button("+"), "#to-required")
    tab.tap("#call-now", "[data-action=begin]", "[data-action=hint]")
    eventually(lambda: tab.has("#hint-way-on"), "a hint")
    tab.tap("[data-action=close_hint]", *map(cube_button, "2+3"), "#hand-in")
    tab.reload()
    assert "Right." in tab.text("#verdict")
