"""The main flows of both games, for any browser and any way of getting the game to it."""

import json
import time
from abc import ABC, abstractmethod

from tests.support.driver import Driver

PATIENCE_SECONDS = 180
DEAL = "#/shapes?row=SCTTCSS&equations=SC=S,CS=C,TT=C,CT=S,SS=C"
ROW_AFTER_FIRST_MOVE = "STTCSS"

_STARTED = "[data-ready], [data-trouble]:not([data-trouble=slow])"
_SLIDING = """document.getAnimations().some((animation) =>
    animation.playState === "running" && animation.effect.getComputedTiming().endTime < 2000)"""
#: What a player who always doubts does next: the first of these that is on the table.
_DOUBTER = [
    "#give-up",
    "[data-action=side]",
    "[data-action=begin]",
    "[data-challenge=never]:not([aria-disabled])",
]


def eventually(attempt, what):
    """The first true result of `attempt`."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := attempt()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.1)
    return result


class Tab(ABC):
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
        self._wait_ready()

    def reload(self):
        self.refresh()
        self._wait_ready()

    def _wait_ready(self):
        eventually(lambda: self.has(_STARTED), "the game to start")
        assert self.has("[data-ready]"), self.text("#loader")

    def wait_until(self, expression):
        return eventually(lambda: self.evaluate(expression), expression)

    def tap(self, selector):
        """Click once nothing slides, and slowly enough not to make a double tap."""
        time.sleep(0.4)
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
    for card in ("[aria-label='square, card 1']", "[aria-label='circle, card 2']", "#equation-0"):
        tab.tap(card)
    eventually(lambda: tab.row() == ROW_AFTER_FIRST_MOVE, "the first move")


def win_by_hints(tab):
    eventually(lambda: tab.has("#ending") or tab.tap("#tool-hint"), "the hints to win")
    assert "You won!" in tab.text("#ending")
    assert len(tab.row()) == 1


def play_shape_exchange(tab, url):
    """A move by hand, a reload, and the rest by hints, which the worker gives."""
    tab.open(url + DEAL)
    make_first_move(tab)
    tab.reload()
    assert tab.row() == ROW_AFTER_FIRST_MOVE
    win_by_hints(tab)


def play_a_shake(tab, url):
    """Against the computer, on a seeded roll, to a verdict that outlasts a reload."""
    saved = json.dumps(Driver("#/equations", seed=1).device.storage.items)
    tab.open(url + "#/settings")
    tab.evaluate(f"(localStorage.clear(), Object.assign(localStorage, {saved}), 0)")
    tab.reload()
    tab.open(url + "#/equations")
    tab.tap("[data-zone=resources] button:has([data-face='7'])")
    tab.tap("#hand-in")

    def take_a_step():
        if step := next(filter(tab.has, _DOUBTER), None):
            tab.tap(step)
        return tab.has("#verdict")

    eventually(take_a_step, "the verdict")
    verdict = tab.text("#verdict")
    assert "Right." in verdict
    tab.reload()
    assert tab.text("#verdict") == verdict
