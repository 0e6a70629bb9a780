"""What the page shows before Python is up, in every language: the loader, and home behind it."""

import gettext
import io
import json
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from babel import Locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from htpy import Node, button, div, fragment, h2, i, label, p, pre, progress, section, span

from swapsolve.core.messages import Message, _, use_catalogue
from swapsolve.site.checkout import PACKAGE, ROOT
from swapsolve.web.home import first_paint

#: Holds a catalogue for each language but English, such as es.po.
LOCALES = PACKAGE / "locales"


def oldest_browsers() -> dict[str, str]:
    """The one list of them, which the bundler and the tests read too."""
    queries = json.loads((ROOT / "package.json").read_bytes())["browserslist"]
    return dict(query.split(" >= ") for query in queries)


def compiled_catalogue(source: Path) -> bytes:
    compiled = io.BytesIO()
    with source.open("rb") as file:
        write_mo(compiled, read_po(file))
    return compiled.getvalue()


def _troubles() -> dict[str, tuple[Message, Message]]:
    """By the kinds that js/page/ reports."""
    oldest = oldest_browsers()
    return {
        "old": (
            _("This browser is too old for the game"),
            _(
                "Update it, or open this page in Chrome or Edge {chrome}, Firefox {firefox}, "
                "Safari {safari}, or anything newer.",
                chrome=oldest["chrome"],
                firefox=oldest["firefox"],
                safari=oldest["safari"],
            ),
        ),
        "blocked": (
            _("This browser cannot run the game"),
            _(
                "The game needs WebAssembly, which is switched off here. Try another browser, turn "
                "off Lockdown Mode for this page, or ask whoever looks after this device."
            ),
        ),
        "missing": (
            _("Part of the game is missing"),
            _(
                "It could not be loaded. Check your connection and try again. If it keeps "
                "happening, tell whoever gave you the game."
            ),
        ),
        "damaged": (
            _("Part of the game is cut off or damaged"),
            _("Try again. If it keeps happening, ask for a new copy of the game."),
        ),
        "slow": (
            _("Loading is taking too long"),
            _("You can keep waiting. Or check your connection, close other tabs and try again."),
        ),
        "crashed": (
            _("The game could not start"),
            _("Close other tabs and try again, or try another browser."),
        ),
    }


def _loader() -> Node:
    return section("#loader", aria_label=_("Loading"))[
        div(".loader-pieces", aria_hidden="true")[i, i, i, i],
        label(".loader-progress")[span[_("Setting the table…")], progress(max=1, value=0)],
        div(role="alert")[
            (
                div(".loader-trouble", data_for=kind)[h2[heading], p[advice]]
                for kind, (heading, advice) in _troubles().items()
            )
        ],
        div(".loader-retry")[
            p[_("Your saved games are safe.")], button(type="button")[_("Try again")], pre
        ],
    ]


class FirstWords(NamedTuple):
    #: HTML, in English.
    home: str
    loader: str
    #: HTML, in all languages at once, as choosing one takes a script.
    no_script: str
    #: JSON, for js/page/language.js.
    languages: str


def first_words() -> FirstWords:
    catalogues = {"en": gettext.NullTranslations()} | {
        path.stem.replace("_", "-"): gettext.GNUTranslations(io.BytesIO(compiled_catalogue(path)))
        for path in sorted(LOCALES.glob("*.po"))
    }
    homes = _in_each(catalogues, first_paint)
    loaders = _in_each(catalogues, lambda: str(_loader()))
    advice = _("The game needs JavaScript. Switch it on, then load this page again.")
    no_script = [
        p(lang=code, dir="auto")[text]
        for code, text in _in_each(catalogues, advice.__str__).items()
    ]

    # The languages share nearly all their tags, so each tag or text is listed once.
    parts: dict[str, int] = {}

    def numbered(html: str) -> list[int]:
        return [parts.setdefault(part, len(parts)) for part in re.findall("<[^>]*>|[^<]+", html)]

    others = {
        code: {
            "direction": Locale.parse(code, sep="-").text_direction,
            "home": numbered(homes[code]),
            "loader": numbered(loaders[code]),
        }
        for code in catalogues
        if code != "en"
    }
    table = {"parts": list(parts), "languages": {"en": {"direction": "ltr"}, **others}}
    # An escaped slash cannot end the <script> that holds this.
    languages = json.dumps(table, ensure_ascii=False, separators=(",", ":")).replace("</", "<\\/")
    return FirstWords(homes["en"], loaders["en"], str(fragment[no_script]), languages)


def _in_each(
    catalogues: Mapping[str, gettext.NullTranslations], draw: Callable[[], str]
) -> dict[str, str]:
    drawn = {}
    try:
        for code, catalogue in catalogues.items():
            use_catalogue(catalogue)
            drawn[code] = draw()
    finally:
        use_catalogue(catalogues["en"])
    return drawn
