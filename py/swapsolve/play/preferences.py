"""The settings that hold across the games."""

from typing import NamedTuple

from swapsolve.core.languages import LANGUAGES
from swapsolve.core.messages import _
from swapsolve.storage.profile import Profile, Setting

THEMES = {"auto": _("Like the device"), "light": _("Light"), "dark": _("Dark")}
#: How many times longer every clock runs; 0 is no clocks.
CLOCK_SCALES = {1: _("Normal"), 2: _("Twice as long"), 4: _("Four times"), 0: _("Off")}


class Preferences(NamedTuple):
    theme: str = "auto"
    sounds: bool = False
    read_aloud: bool = False
    #: Show shapes as letters.
    letters: bool = False
    clock_scale: int = 1
    #: Single-key shortcuts can get in the way of speech input, so they can be turned off.
    shortcuts: bool = True
    #: Empty for the browser's.
    language: str = ""

    @classmethod
    def of(cls, profile: Profile) -> "Preferences":
        saved = cls(
            *(profile.setting(Setting(*default)) for default in cls._field_defaults.items())
        )
        return saved._replace(
            theme=saved.theme if saved.theme in THEMES else "auto",
            language=saved.language if saved.language in LANGUAGES else "",
            clock_scale=saved.clock_scale if saved.clock_scale in CLOCK_SCALES else 1,
        )
