"""A language in which every letter has an accent, so that English stands out on a page."""

import re
from contextlib import contextmanager
from functools import cache
from gettext import NullTranslations
from pathlib import Path
from string import ascii_letters

from swapsolve.core.messages import Habits, use_catalogue
from tests.support.driver import Driver, label_of

_LOWER = "åƀçðéƒĝĥîĵķļḿñöþǫŕšţûṽŵẋýž"
_LETTERS = _LOWER + _LOWER.upper()
_TO_MADE_UP = str.maketrans(ascii_letters, _LETTERS)
_TO_ENGLISH = str.maketrans(_LETTERS, ascii_letters)
_PLACEHOLDER = re.compile(r"(\{[^{}]*\})")
_WORD = re.compile(r"[^\W\d_]{2,}")
#: The product's name, a link, or a long code.
_NOT_WORDS = re.compile(r"Swap & Solve|\S*(?:://|#/)\S*|(?<!\S)(?=\S*\d)[!-~]{24,}")
#: Four words in a row. Fewer may be a name that was offered, such as "My class".
SENTENCE = re.compile(rf"(?:[{_LETTERS}’]+,? ){{3}}[{_LETTERS}]+")

STYLES = {
    path.name: re.sub(r"/\*.*?\*/", "", path.read_text("utf-8"), flags=re.S)
    for path in (Path(__file__).parents[2] / "css").rglob("*.css")
}
#: The attributes that are shown or spoken, some of them by a style's attr().
_SAID = {
    *("alt", "aria-description", "aria-label", "aria-placeholder", "aria-roledescription"),
    *("aria-valuetext", "label", "placeholder", "title"),
    *re.findall(r"content:[^;]*?attr\(([\w-]+)", "".join(STYLES.values())),
}


@cache
def made_up(text):
    parts = _PLACEHOLDER.split(text)
    parts[::2] = [part.translate(_TO_MADE_UP) for part in parts[::2]]
    return "".join(parts)


class _Catalogue(NullTranslations):
    def gettext(self, message):
        return made_up(message)

    def pgettext(self, context, message):
        return made_up(message)

    def ngettext(self, singular, plural, count):
        return made_up(singular if count == 1 else plural)

    def npgettext(self, context, singular, plural, count):
        return self.ngettext(singular, plural, count)


@contextmanager
def made_up_language():
    use_catalogue(_Catalogue())
    try:
        yield
    finally:
        use_catalogue(NullTranslations())


def words_in(text):
    return _WORD.findall(text)


def english_in(text):
    """Words with a plain letter in them. One all in capitals is notation or a code."""
    words = words_in(_NOT_WORDS.sub(" ", text))
    return {word for word in words if re.search("[a-z]", word) or word == "OK"}


def texts_of(page):
    """All that a page shows or says, except within an element marked translate="no"."""
    waiting = [page.node]
    while waiting:
        node = waiting.pop()
        if node.tag == "-text":
            yield node.text_content
        elif node.tag != "style" and (attributes := node.attributes).get("translate") != "no":
            yield from (attributes[name] or "" for name in _SAID & attributes.keys())
            if node.tag == "input" and attributes.get("type", "text") == "text":
                yield attributes.get("value") or ""
            waiting += node.iter(include_text=True)


class Listener(Driver):
    """A Driver that keeps every text that it meets. It still takes labels in English."""

    def __init__(self, link):
        self.texts = set()
        super().__init__(link)

    def find(self, target):
        labels = {label.translate(_TO_ENGLISH): label for label in map(label_of, self.tappable())}
        return super().find(labels.get(target, target))

    def _start(self, device, link):
        # The browser names the months, so these need no catalogue.
        device.set_language = lambda _language: Habits()

        # Every drawing, as one that says "Thinking" is gone by the end of the step.
        def show(*args, **named):
            type(device).show(device, *args, **named)
            self.texts.update(texts_of(self.page), [device.title])

        device.show = show
        super()._start(device, link)

    def heard(self):
        return self.texts | {*self.device.announced, *self.device.spoken}
