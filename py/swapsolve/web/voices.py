"""Picks the voice that reads aloud, and puts text into words that it can say."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from swapsolve.core.messages import Words, pgettext

_SIGNS = {
    "+": pgettext("spoken", "plus"),
    "−": pgettext("spoken", "minus"),
    "×": pgettext("spoken", "times"),
    "÷": pgettext("spoken", "divided by"),
    "=": pgettext("spoken", "equals"),
    "■": pgettext("shape", "square"),
    "▲": pgettext("shape", "triangle"),
    "●": pgettext("shape", "circle"),
}
_UNSAID = str.maketrans("", "", "✓\N{FIRST STRONG ISOLATE}\N{POP DIRECTIONAL ISOLATE}")
_NEGATIVE = re.compile("(?<![0-9a-z)!])−([0-9a-z■▲●]+)")

#: Apple's joke voices, by the last part of their ids.
_NOVELTIES = """
    albert badnews bahh bells boing bubbles cellos deranged fred goodnews hysterical jester junior
    kathy organ princess ralph superstar trinoids whisper wobble zarvox
""".split()  # noqa: SIM905


class Voice(NamedTuple):
    id: str
    language: str
    is_local: bool
    is_default: bool


def best_voice(voices: Sequence[Voice], language: str, home: str) -> Voice | None:
    """A voice for `language`, as it is spoken in the locale `home` if there is one.

    Never one that needs the network, which would send the text to another host.
    """
    # Safari calls every voice the default.
    has_default = sum(voice.is_default for voice in voices) == 1

    def merit(voice: Voice) -> tuple[bool, ...]:
        return (
            voice.id.rpartition(".")[2].replace(" ", "").lower() not in _NOVELTIES,
            has_default and voice.is_default,
            ".eloquence." not in voice.id,  # They sound like robots.
            _parts(voice.language) == _parts(home),
        )

    wanted = _parts(language)[0]
    usable = [voice for voice in voices if voice.is_local and _parts(voice.language)[0] == wanted]
    return max(usable, key=merit, default=None)


def _parts(tag: str) -> list[str]:
    return tag.lower().replace("_", "-").split("-")


def for_the_voice(text: Words) -> str:
    """With signs and shapes as words, since voices skip them or call ■ a "black square"."""
    plain = _NEGATIVE.sub(_negative, str(text).translate(_UNSAID))
    # A pause, or "x = 3 2 moves" has a thirty-two in it.
    plain = re.sub(r"(?<=\d) (?=\d)", ", ", plain)
    return " ".join(
        plain.translate({ord(key): f" {word} " for key, word in _SIGNS.items()}).split()
    )


def _negative(found: re.Match[str]) -> str:
    return str(pgettext("spoken", "negative {number}", number=found[1])).translate(_UNSAID)
