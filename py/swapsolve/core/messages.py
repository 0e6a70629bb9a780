"""Words for people. A message is a value, and is put into the player's language when it is shown.

Mark a whole sentence, and give what varies by name: `_("Deleted {name}.", name=name)`.
"""

from collections.abc import Iterable
from gettext import NullTranslations
from typing import NamedTuple

from markupsafe import Markup, escape

_catalogue = NullTranslations()


def use_catalogue(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


class Phrase(NamedTuple):
    """An entry of the catalogue."""

    text: str
    plural: str = ""
    context: str = ""


class Message:
    """A phrase and its arguments. An argument may be another message or, on a page, HTML."""

    __slots__ = ("arguments", "phrase")

    def __init__(self, phrase: Phrase, arguments: dict[str, object]) -> None:
        self.phrase = phrase
        self.arguments = arguments

    def __str__(self) -> str:
        return self._template().format_map(self.arguments)

    def __html__(self) -> str:
        template = escape(self._template())
        # Left to itself, `format` would escape any HTML that does not come as Markup.
        nodes = {
            name: escape(one) for name, one in self.arguments.items() if hasattr(one, "__html__")
        }
        return Markup.format(template, **self.arguments | nodes) if self.arguments else template

    def __repr__(self) -> str:
        return f"Message({self.phrase.text!r}, {self.arguments!r})"

    # So that values which hold a message can be compared and cached.
    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Message):
            return NotImplemented
        return self.phrase == other.phrase and self.arguments == other.arguments

    def __hash__(self) -> int:
        return hash(self.phrase)

    def _template(self) -> str:
        text, plural, context = self.phrase
        count = self.arguments.get("count")
        if plural and isinstance(count, int):
            if context:
                return _catalogue.npgettext(context, text, plural, count)
            return _catalogue.ngettext(text, plural, count)
        return _catalogue.pgettext(context, text) if context else _catalogue.gettext(text)


#: A plain str is the same in every language: a name that someone typed, a number or an expression.
Words = Message | str


def _(text: str, /, **arguments: object) -> Message:
    return Message(Phrase(text), arguments)


def pgettext(context: str, text: str, /, **arguments: object) -> Message:
    """For words that mean different things in different places."""
    return Message(Phrase(text, context=context), arguments)


def ngettext(text: str, plural: str, count: int, /, **arguments: object) -> Message:
    """The phrase may show the number as {count}."""
    return Message(Phrase(text, plural), {"count": count, **arguments})


def npgettext(context: str, text: str, plural: str, count: int, /, **arguments: object) -> Message:
    return Message(Phrase(text, plural, context), {"count": count, **arguments})


def series(items: Iterable[Words]) -> Words:
    """Such as "Ada, Ben, Cy"."""
    return _joined(pgettext("list", "{first}, {second}"), list(items))


def listed(items: Iterable[Words]) -> Words:
    """Such as "Ada, Ben and Cy"."""
    return _ended_with(pgettext("list", "{first} and {second}"), list(items))


def alternatives(items: Iterable[Words]) -> Words:
    """Such as "Ada, Ben or Cy"."""
    return _ended_with(pgettext("list", "{first} or {second}"), list(items))


def sentences(*parts: Words | None) -> Words:
    """Whole sentences, one after another. Empty ones are left out."""
    return _joined(pgettext("sentences", "{first} {second}"), [part for part in parts if part])


def _ended_with(joint: Message, items: list[Words]) -> Words:
    return _joined(joint, [series(items[:-1]), items[-1]] if len(items) > 1 else items)


def _joined(joint: Message, items: list[Words]) -> Words:
    if len(items) < 2:
        return items[0] if items else ""
    # By halves, so that a list of a whole school nests only a few deep.
    half = len(items) // 2
    first, second = _joined(joint, items[:half]), _joined(joint, items[half:])
    return Message(joint.phrase, {"first": first, "second": second})
