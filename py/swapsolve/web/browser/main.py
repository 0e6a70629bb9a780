"""Starts the app in the page."""

from random import Random

from js import document, location
from swapsolve.web.app import App
from swapsolve.web.browser.device import Browser
from swapsolve.web.browser.events import Events

browser = Browser()
app = App(browser, Random())


def start() -> None:
    browser.on_offline_change = app.redraw
    Events(app).listen()
    app.start(location.hash)
    document.documentElement.setAttribute("data-ready", "")
