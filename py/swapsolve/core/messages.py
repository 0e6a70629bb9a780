"""Words for people. A message is a value, and is put into the player's language when it is shown.

Mark a whole sentence, and give what varies by name: `_("Deleted {name}.", name=name)`.
"""

import re
from collections.abc import Callable, Iterable
from datetime import date
from gettext import NullTranslations
from typing import NamedTuple

from markupsafe import Markup, escape

from swapsolve.core.languages import SOUND_CHANGES


class Habits(NamedTuple):
    """How a language writes numbers and dates, and which way it runs."""

    number: Callable[[float], str] = "{:,}".format
    day: Callable[[date], str] = date.isoformat
    is_right_to_left: bool = False


_catalogue = NullTranslations()
_habits = Habits()
_sound_changes: tuple[tuple[str, str, str], ...] = ()
#: Tags and opening marks, which are not spoken.
_SILENT = r"(?:<[^>]*>|[«“(¿¡])*"


def use_habits(habits: Habits) -> None:
    global _habits
    _habits = habits


def is_right_to_left() -> bool:
    return _habits.is_right_to_left


def use_catalogue(catalogue: NullTranslations) -> None:
    global _catalogue, _sound_changes
    _catalogue = catalogue
    _sound_changes = SOUND_CHANGES.get(catalogue.info().get("language", ""), ())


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
        shown = self._shown()
        return _fitted(self._template(), shown).format_map(shown)

    def __html__(self) -> str:
        if not self.arguments:
            return escape(self._template())
        # Left to itself, `format` would escape any HTML that does not come as Markup.
        nodes = {
            name: escape(one) for name, one in self.arguments.items() if hasattr(one, "__html__")
        }
        shown = self._shown() | nodes
        return Markup.format(escape(_fitted(self._template(), shown)), **shown)

    def __repr__(self) -> str:
        return f"Message({self.phrase.text!r}, {self.arguments!r})"

    # So that values which hold a message can be compared and cached.
    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Message):
            return NotImplemented
        return self.phrase == other.phrase and self.arguments == other.arguments

    def __hash__(self) -> int:
        return hash(self.phrase)

    def _shown(self) -> dict[str, object]:
        return {name: _shown(value) for name, value in self.arguments.items()}

    def _template(self) -> str:
        text, plural, context = self.phrase
        count = self.arguments.get("count")
        if plural and isinstance(count, int):
            if context:
                return _catalogue.npgettext(context, text, plural, count)
            return _catalogue.ngettext(text, plural, count)
        return _catalogue.pgettext(context, text) if context else _catalogue.gettext(text)


def _fitted(template: str, shown: dict[str, object]) -> str:
    """Change each word that the sound of the argument after it calls for."""
    for word, changed, start in _sound_changes:
        for name in re.findall(rf" {word} {{(\w+)}}", template):
            if re.match(f"(?i){_SILENT}(?:{start})", str(shown[name])):
                template = template.replace(f" {word} {{{name}}}", f" {changed} {{{name}}}")
    return template


class _Quantity(int):
    """Written the language's way where a phrase asks for separators, as in {most:,}."""

    def __format__(self, spec: str) -> str:
        return _habits.number(int(self)) if spec == "," else format(int(self), spec)


def _shown(value: object) -> object:
    if type(value) is int and abs(value) >= 1000:
        return _Quantity(value)
    if type(value) is date:
        return _habits.day(value)
    if _habits.is_right_to_left and (type(value) is str or (type(value) is int and value < 0)):
        # Kept apart, or the words around it would turn 5 − 2 into 2 − 5.
        return f"\N{FIRST STRONG ISOLATE}{value}\N{POP DIRECTIONAL ISOLATE}"
    return value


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


def quantity(number: float) -> str:
    """A total or an average, as the language writes it. Notation is the same in every language."""
    return _habits.number(number)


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
