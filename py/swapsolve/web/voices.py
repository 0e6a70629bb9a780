"""Picks the voice that reads aloud."""

from collections.abc import Sequence
from typing import NamedTuple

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
