"""Starts the app in the page."""

import asyncio
from random import Random

from pyscript import document, window

from swapsolve.core.languages import ENGLISH
from swapsolve.web.browser.device import Browser
from swapsolve.web.browser.events import Events
from swapsolve.web.shell.problems import Loading
from swapsolve.web.shell.shell import Shell

browser = Browser()
shell = Shell(browser, Random())


async def start() -> None:
    browser.on_change = shell.app.redraw
    Events(shell).listen()
    # Before the first screen, so that it is never seen in English first.
    if (language := shell.app.language.of(shell.app.preferences.language)) != ENGLISH:
        arrived: asyncio.Future[bool] = asyncio.Future()
        browser.load_pack(language, arrived.set_result)
        await arrived
    shell.start(window.location.hash)
    # The loader stays up while the first screen's pack comes.
    while isinstance(shell.screen, Loading) and not shell.screen.failed:
        await asyncio.sleep(0.01)
    document.documentElement.setAttribute("data-ready", "")
