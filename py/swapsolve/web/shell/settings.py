"""Settings, as a page and as a dialog over any game."""

from htpy import Node, div

from swapsolve.web.shell.preferences import CLOCK_SCALES, THEMES, Preferences
from swapsolve.web.shell.screen import Screen
from swapsolve.web.ui.controls import act, choices, switch


class Settings(Screen):
    title = "Settings"

    def view(self) -> Node:
        return div(".panel.narrow")[
            settings_view(self.app.preferences, self.app.device.can_speak())
        ]


def settings_view(preferences: Preferences, can_speak: bool) -> Node:
    def flag(label: str, name: str, note: str) -> Node:
        return switch(label, getattr(preferences, name), act("flip_preference", name), note=note)

    voice = "Uses a voice on this device." if can_speak else "This device has no voice of its own."
    return div(".stack")[
        div[
            flag("Sounds", "sounds", "Quiet ones."),
            flag("Read aloud", "read_aloud", voice),
            flag("Letters for shapes", "letters", "Cards read like algebra."),
            flag("Letter keys", "shortcuts", "Such as U for undo."),
        ],
        choices("Colours", THEMES, preferences.theme, "choose_theme"),
        choices("Clocks", CLOCK_SCALES, preferences.clock_scale, "choose_clocks"),
    ]
