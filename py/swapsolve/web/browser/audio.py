"""Quiet tones, and speech by a voice that lives on the device."""

from collections.abc import Callable
from functools import cache, cached_property

from pyscript import document, window

from swapsolve.play.host import Sound
from swapsolve.web.browser.bridge import Js, listen
from swapsolve.web.voices import Voice, best_voice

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
    return window.AudioContext.new()


def play(sound: Sound) -> None:
    if not hasattr(window, "AudioContext"):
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


class Speech:
    """Chrome has no voices at first. `on_change` is called when they come."""

    def __init__(self, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        #: What was to be said before any voice had come.
        self._unsaid = ""
        self._voices: dict[Voice, Js] = {}

    @cached_property
    def _synthesis(self) -> Js:
        if synthesis := getattr(window, "speechSynthesis", None):
            listen(synthesis, "voiceschanged", self._voices_changed)
        return synthesis

    def voice(self) -> Js | None:
        if self._synthesis and not self._voices:
            self._voices = {
                Voice(voice.voiceURI, voice.lang, voice.localService, voice.default): voice
                for voice in self._synthesis.getVoices()
            }
        language, home = document.documentElement.lang, window.navigator.language
        best = best_voice(list(self._voices), language, home)
        return self._voices[best] if best else None

    def speak(self, text: str) -> None:
        voice = self.voice()
        self._unsaid = "" if self._voices else text
        if voice:
            utterance = window.SpeechSynthesisUtterance.new(text)
            utterance.voice, utterance.lang, utterance.rate = voice, voice.lang, 0.95
            self._synthesis.cancel()
            self._synthesis.speak(utterance)

    def _voices_changed(self, _event: Js) -> None:
        self._voices = {}
        if self._unsaid:
            self.speak(self._unsaid)
        self._on_change()
