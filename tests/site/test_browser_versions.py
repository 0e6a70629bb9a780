"""The oldest browsers in package.json have all that the site uses, by MDN's compatibility data."""

import re

import pytest

from swapsolve.site.checkout import PACKAGE, ROOT
from swapsolve.site.loader import oldest_browsers
from swapsolve.site.node import Tools
from swapsolve.site.page import stylesheet
from tests.support import compatibility
from tests.support.compatibility import too_new_in_css, too_new_in_javascript, too_new_in_python

pytestmark = pytest.mark.slow
OLDEST = oldest_browsers()

#: Features that some of those browsers lack, and how the game does without each.
OPTIONAL = {
    "css.at-rules.page": "The print dialog's own margins are used.",
    "css.properties.align-content.safe": "Things start at the top or side, and stay in reach.",
    "css.properties.align-items.safe": "Likewise.",
    "css.properties.align-self.safe": "Likewise.",
    "css.properties.justify-content.safe": "Likewise.",
    "css.properties.-webkit-tap-highlight-color": "They have no highlight to hide.",
    "css.properties.break-after.avoid": "A printed heading may end a page.",
    "css.properties.cursor.pointer": "An iPhone has no pointer.",
    "css.properties.font-family.ui-monospace": "The next font in the list is used.",
    "css.properties.forced-color-adjust": "Safari has no forced colours.",
    "css.properties.resize": "A text box keeps its size.",
    "css.properties.text-wrap": "Lines are filled one by one, and not evened out.",
    "api.Window.beforeinstallprompt_event": "There is no Install button.",
    "api.Window.appinstalled_event": "Likewise.",
    "api.ServiceWorkerRegistration.sync": "Not used: the name is that of PyScript's worker.sync.",
    "api.Navigator.canShare": "Device.platform says so.",
    "api.Navigator.share": "Likewise.",
}
#: Pyodide or PyScript looks for each before using it, or uses it only for C games.
GUARDED_IN_THE_RUNTIME = {
    "api.AbortSignal.any_static",
    "api.Document.exitPointerLock",
    "api.Document.pointerLockElement",
    "api.Navigator.getBattery",
    "api.Navigator.getUserMedia",
    "api.Navigator.vibrate",
    "api.Window.orientation",
    "api.Window.setImmediate",
    "javascript.builtins.Error.stackTraceLimit",
    "javascript.builtins.Promise.withResolvers",
    "javascript.builtins.Symbol.asyncDispose",
    "javascript.builtins.Symbol.dispose",
}


def required(found):
    return {path: compatibility.lacking(path, OLDEST) for path in found - OPTIONAL.keys()}


def test_the_css():
    css = stylesheet(Tools(), (ROOT / "css").rglob("*.css")).decode()
    assert required(too_new_in_css(css, OLDEST)) == {}


def test_the_javascript():
    paths = [path for path in (ROOT / "js").rglob("*.js") if path.parent.name != "tools"]
    source = "\n".join(path.read_text("utf-8") for path in paths)
    # A Python proxy has a destroy(), as some far newer things have.
    assert required(too_new_in_javascript(source, OLDEST, ours={"destroy"})) == {}


def test_the_web_apis_that_python_calls():
    sources = {path: path.read_text("utf-8") for path in (PACKAGE / "web").rglob("*.py")}
    defined = r"(?:def |class |self\.(?=\w+ =)|^    (?=\w+: ))(\w+)"
    ours = re.findall(defined, "\n".join(sources.values()), re.MULTILINE)
    found = set()
    for path in (PACKAGE / "web/browser").glob("*.py"):
        found |= too_new_in_python(sources[path], OLDEST, ours)
    assert required(found) == {}


def test_pyodide_and_pyscript():
    source = "".join(Tools().bundle(name).decode() for name in ("pyodide", "pyscript", "worker"))
    assert required(compatibility.too_new_on_globals(source, OLDEST) - GUARDED_IN_THE_RUNTIME) == {}


@pytest.mark.parametrize(
    "name", ["BigInt-to-i64-integration", "exception-handling", "reference-types"]
)
def test_the_webassembly_that_pyodide_needs(name):
    assert compatibility.lacking(f"webassembly.{name}", OLDEST) == []


@pytest.mark.parametrize(
    ("check", "source"),
    [
        (too_new_in_css, "a { color: light-dark(red, blue) }"),
        (too_new_in_css, "@media print { a:popover-open { top: 0 } }"),
        (too_new_in_css, "a { justify-content: safe center }"),
        (too_new_in_css, "a { field-sizing: content }"),
        (too_new_in_css, "a { top: calc(1px + 1rcap) }"),
        (too_new_in_css, "@starting-style { a { top: 0 } }"),
        (too_new_in_javascript, "Promise.withResolvers()"),
        (too_new_in_javascript, "cards.isSubsetOf(deck)"),
        (too_new_in_python, "window.requestIdleCallback(draw)"),
        (too_new_in_python, "card.checkVisibility()"),
        (too_new_in_python, 'listen(row, "scrollend", draw)'),
    ],
)
def test_the_check_finds_a_feature_that_is_too_new(check, source):
    assert check(source, {"chrome": "112", "firefox": "121", "safari": "16.4"})


def test_the_manual_names_the_same_versions():
    claim = "Chrome or Edge {chrome}, Firefox {firefox} or Safari {safari}".format(**OLDEST)
    assert claim in " ".join((ROOT / "docs/hosting.md").read_text("utf-8").split())
