"""Starts the app in the page."""

from random import Random

from js import document, location
from swapsolve.web.browser.device import Browser
from swapsolve.web.browser.events import Events
from swapsolve.web.shell.shell import Shell

browser = Browser()
shell = Shell(browser, Random())


def start() -> None:
    browser.on_offline_change = shell.app.redraw
    Events(shell).listen()
    shell.start(location.hash)
    document.documentElement.setAttribute("data-ready", "")
