"""Starts the app in the page."""

from random import Random

from js import document, location
from swapsolve.web.browser.device import Browser
from swapsolve.web.browser.events import Events
from swapsolve.web.shell.app import App

browser = Browser()
app = App(browser, Random())


def start() -> None:
    browser.on_offline_change = app.redraw
    Events(app).listen()
    app.start(location.hash)
    document.documentElement.setAttribute("data-ready", "")
