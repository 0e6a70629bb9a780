"""Quiet tones, and speech by a voice that lives on the device."""

from functools import cache

import js
from swapsolve.web.browser.bridge import Js
from swapsolve.web.device import Sound

#: Each sound's notes, in hertz.
NOTES: dict[Sound, tuple[int, ...]] = {
    "tap": (520,),
    "move": (440, 587),
    "wrong": (247, 208),
    "win": (523, 659, 784, 1047),
    "tick": (880,),
}
_NOTE_SECONDS = 0.09
_VOLUME = 0.06


@cache
def _context() -> Js:
    return js.AudioContext.new()


def play(sound: Sound) -> None:
    if not hasattr(js, "AudioContext"):
        return
    context = _context()
    context.resume()
    for place, pitch in enumerate(NOTES[sound]):
        start = context.currentTime + place * _NOTE_SECONDS
        end = start + 2 * _NOTE_SECONDS
        tone, loudness = context.createOscillator(), context.createGain()
        tone.frequency.value = pitch
        loudness.gain.setValueAtTime(_VOLUME, start)
        loudness.gain.exponentialRampToValueAtTime(0.001, end)
        tone.connect(loudness).connect(context.destination)
        tone.start(start)
        tone.stop(end)


def local_voice() -> Js | None:
    """An English voice that needs no network. Any other would send the text to another host."""
    if not hasattr(js, "speechSynthesis"):
        return None
    voices = [
        voice
        for voice in js.speechSynthesis.getVoices()
        if voice.localService and voice.lang.lower().startswith("en")
    ]
    return max(voices, key=lambda voice: bool(voice.default), default=None)


def speak(text: str) -> None:
    if (voice := local_voice()) is None:
        return
    utterance = js.SpeechSynthesisUtterance.new(text)
    utterance.voice, utterance.rate = voice, 0.95
    js.speechSynthesis.cancel()
    js.speechSynthesis.speak(utterance)
