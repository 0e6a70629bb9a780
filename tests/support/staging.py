"""Puts a scene up in the real page, and measures what does not fit."""

from tests.support.browser import SIZES, run_python
from tests.support.scenes import SCENES

_APP = "from swapsolve.web.browser.main import shell; app = shell.app; "
#: As a first visit would leave it, but with Python and its worker still running.
_START_AFRESH = """
import js, random
from swapsolve.web.browser.main import browser, shell
shell.screen.forget()
shell.app.language.take_up("en")
jobs = shell.app.jobs
js.localStorage.clear()
js.sessionStorage.clear()
shell.__init__(browser, random.Random(1))
shell.app.jobs = jobs
browser.set_link({link!r}, replace=True)
shell.start({link!r})
"""
_IS_IDLE = (
    _APP + "import js; from swapsolve.web.shell.problems import Loading; "
    "app.link == js.location.hash and not app.jobs.busy and not isinstance(shell.screen, Loading)"
)

#: The same choice as Driver.find: a selector or a whole label, only within an open dialog.
_FIND = """label => {
  const scope = document.querySelector("#dialog") ?? document.querySelector("#app");
  const options = [...scope.querySelectorAll("a[href], button:not(:disabled)")];
  const words = (element) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), parts = [];
    while (walker.nextNode()) parts.push(walker.currentNode.data);
    return element.ariaLabel ?? parts.join(" ").trim().replace(/\\s+/g, " ");
  };
  const found = label.startsWith("css:") ? scope.querySelector(label.slice(4))
    : /^[#[][a-z]/.test(label) ? scope.querySelector(label)
    : options.find((one) => words(one) === label);
  if (found?.closest("details")) found.closest("details").open = true;
  return found;
}"""

_MISFITS = """() => {
  const root = document.documentElement, found = [];
  const main = document.querySelector("#main"), dialog = document.querySelector("#dialog");
  for (const box of [root, main, dialog]) {
    if (box && box.scrollWidth > box.clientWidth + 1)
      found.push(`${box.id || "page"} is ${box.scrollWidth - box.clientWidth}px too wide`);
  }
  return found;
}"""


def stage(page, name):
    """Play a scene's steps on a device with no progress, and with the same deals every time."""
    link, *steps = SCENES[name]
    page.set_viewport_size(viewport("laptop"))
    run_python(page, _START_AFRESH.format(link=link))
    for step in steps:
        settle(page)
        if isinstance(step, tuple):
            page.fill(f'[name="{step[0]}"]', step[1])
        else:
            page.wait_for_function(_FIND, arg=step).as_element().click()
    settle(page)


def settle(page):
    """Wait until the link has opened, the worker has answered and nothing is sliding."""
    page.wait_for_function("code => swapsolve.python.runPython(code)", arg=_IS_IDLE, polling=30)
    page.evaluate(
        """() => document.getAnimations()
          .filter((one) => one.effect.getComputedTiming().endTime < Infinity)
          .forEach((one) => one.finish())"""
    )


def set_language(page, language):
    """Redraw what is on the page in another language."""
    run_python(page, _APP + f"shell.run(lambda: app.set_preference('language', {language!r}))")
    page.wait_for_selector(f"html[lang={language}]", state="attached")
    settle(page)


def viewport(size):
    return dict(zip(("width", "height"), SIZES[size], strict=True))


def set_text_size(page, percent):
    """As a browser's own text-size setting does it."""
    sizes = {"fontSizes": {"standard": 16 * percent // 100}}
    page.context.new_cdp_session(page).send("Page.setFontSizes", sizes)


def misfits(page):
    """What makes the page scroll sideways."""
    return page.evaluate(_MISFITS)
